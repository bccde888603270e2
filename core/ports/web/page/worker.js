// Runs the core off the page's thread: it solves one input and then gives any number of frames,
// or else it judges one answer.

/** Milliseconds between reports of progress. */
const REPORT_EVERY = 50;

/** The arrays of a reply that are not of floats. @type {Record<string, Function | undefined>} */
const ARRAYS = { ticks: BigUint64Array, cells: Uint8Array };

/**
 * @type {{
 *   memory: WebAssembly.Memory,
 *   solve(length: number, verbatim: boolean, echo: boolean): number,
 *   step(story: number, length: number): void,
 *   why(length: number, verbatim: boolean, answerLength: number): void,
 * }}
 */
let core;
/** The address of the solved input, in the core's memory. */
let story = 0;
let reported = 0;

/** What the core is about to read, in order. @type {Uint8Array[]} */
const incoming = [];

/** Lines it up for the core, and returns its length. @param {ArrayBuffer | string} data */
function offer(data) {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : new Uint8Array(data);
  incoming.push(bytes);
  return bytes.length;
}

/** The arrays of the reply that is being written. @type {Record<string, ArrayBufferView>} */
let arrays = {};

/** Pointers arrive signed. @type {(start: number, length: number) => Uint8Array} */
const bytesAt = (start, length) => new Uint8Array(core.memory.buffer, start >>> 0, length);

/** @type {(start: number, length: number) => string} */
const textAt = (start, length) => new TextDecoder().decode(bytesAt(start, length));

/** What `src/boundary.rs` imports. @type {Record<string, (...numbers: number[]) => void>} */
const imports = {
  input(start) {
    const [bytes] = incoming.splice(0, 1);
    bytesAt(start, bytes.length).set(bytes);
  },
  array(name, nameLength, start, length) {
    const key = textAt(name, nameLength);
    const { buffer } = bytesAt(start, length).slice();
    arrays[key] = Reflect.construct(ARRAYS[key] ?? Float64Array, [buffer]);
  },
  reply(start, length) {
    const transfer = Object.values(arrays).map(({ buffer }) => buffer);
    postMessage({ ...JSON.parse(textAt(start, length)), ...arrays }, { transfer });
    arrays = {};
  },
  progress(stage, stageLength, share) {
    if (performance.now() - reported < REPORT_EVERY) return;
    reported = performance.now();
    postMessage({ progress: { stage: textAt(stage, stageLength), share } });
  },
};

/** @param {Question} question */
async function answer(question) {
  if (Array.isArray(question)) return core.step(story, offer(JSON.stringify(question)));
  const { module, bytes, verbatim, echo, guess } = question;
  const instance = await WebAssembly.instantiate(module, { worker: imports });
  core = /** @type {typeof core} */ (instance.exports);
  if (guess === undefined) story = core.solve(offer(bytes), verbatim, echo);
  else core.why(offer(bytes), verbatim, offer(guess));
}

onmessage = ({ data }) => answer(data).catch((error) => postMessage({ failure: String(error) }));
