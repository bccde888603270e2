// The page's end of a worker. Each input has its own, so a new one never waits for an old one.

import { embedded } from "./dom.js";

/** The most bytes in an input. The core's most particles take about half of it. */
const MAX_BYTES = 2 ** 29;

const workerUrl = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

export class Solver {
  #worker = new Worker(workerUrl);
  #onProgress;

  /** @param {(progress: Progress) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** @type {(input: Blob) => Promise<Solution>} */
  async solve(input) {
    if (input.size > MAX_BYTES) {
      return {
        cause: "over the limit of 512 MiB of input",
        help: "use the command line, or a smaller input",
      };
    }
    compiled ??= WebAssembly.compile(
      Uint8Array.from(atob(embedded("wasm")), (byte) => byte.charCodeAt(0)),
    );
    // In a page opened from disk, WebKit does not let a worker read a Blob.
    const question = { module: await compiled, input: await input.arrayBuffer() };
    return /** @type {Promise<Solution>} */ (this.#ask(question, [question.input]));
  }

  /** One question at a time. @type {(tick: bigint, moved: number) => Promise<Frame>} */
  frame(tick, moved) {
    return /** @type {Promise<Frame>} */ (this.#ask({ tick, moved }));
  }

  /** Stops the work. A question that is open stays unanswered. */
  close() {
    this.#worker.terminate();
    this.#worker.onmessage = null;
  }

  /** @type {(question: Question, transfer?: Transferable[]) => Promise<unknown>} */
  #ask(question, transfer = []) {
    return new Promise((resolve, reject) => {
      this.#worker.onerror = () => reject(new Error("the worker did not start"));
      this.#worker.onmessage = ({ data }) => {
        if (data.progress) this.#onProgress(data.progress);
        else if (data.failure) reject(new Error(data.failure));
        else resolve(data.reply);
      };
      this.#worker.postMessage(question, transfer);
    });
  }
}
