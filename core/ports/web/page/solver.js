// The page's end of a worker. Each input has its own, so a new one never waits for an old one.

import { embedded } from "./dom.js";

/** The most bytes in an input. The core's most particles take about half of it. */
const MAX_BYTES = 2 ** 29;

const workerUrl = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/**
 * `verbatim` takes an ambiguous text as it stands, and `echo` asks for the text back.
 * @typedef {{name: string, blob: Blob, verbatim: boolean, echo: boolean}} Input
 */

export class Solver {
  #worker = new Worker(workerUrl);
  #onProgress;

  /** @param {(progress: Progress) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** @type {(input: Input) => Promise<Solution>} */
  async solve(input) {
    if (input.blob.size <= MAX_BYTES) return /** @type {Promise<Solution>} */ (this.#open(input));
    const cause = "over the limit of 512 MiB of input";
    return { fault: { cause, help: "use the command line, or a smaller input" } };
  }

  /** Takes steps from the last frame, after `solve`. One call at a time. @param {Step[]} steps */
  frame(steps) {
    return /** @type {Promise<Frame>} */ (this.#ask(steps));
  }

  /** In place of `solve`. @type {(input: Input, guess: string) => Promise<Verdict>} */
  judge(input, guess) {
    return /** @type {Promise<Verdict>} */ (this.#open(input, guess));
  }

  /** Stops the work. A question that is open stays unanswered. */
  close() {
    this.#worker.terminate();
    this.#worker.onmessage = null;
  }

  /** @type {(input: Input, guess?: string) => Promise<unknown>} */
  async #open({ blob, verbatim, echo }, guess) {
    compiled ??= WebAssembly.compile(
      Uint8Array.from(atob(embedded("wasm")), (byte) => byte.charCodeAt(0)),
    );
    // In a page opened from disk, WebKit does not let a worker read a Blob.
    const bytes = await blob.arrayBuffer();
    return this.#ask({ module: await compiled, bytes, verbatim, echo, guess }, [bytes]);
  }

  /** @type {(question: Question, transfer?: Transferable[]) => Promise<unknown>} */
  #ask(question, transfer = []) {
    return new Promise((resolve, reject) => {
      this.#worker.onerror = () => reject(new Error("the worker did not start"));
      this.#worker.onmessage = ({ data }) => {
        if (data.progress) this.#onProgress(data.progress);
        else if (data.failure) reject(new Error(data.failure));
        else resolve(data);
      };
      this.#worker.postMessage(question, transfer);
    });
  }
}
