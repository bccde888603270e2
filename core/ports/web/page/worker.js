// Runs the core off the page's thread: one input, and then any number of frames.

/** Milliseconds between reports of progress. */
const REPORT_EVERY = 50;

const decoder = new TextDecoder();

/**
 * What a field's bytes become, in the order of `Kind` in `src/field.rs`.
 * @type {((bytes: ArrayBuffer) => unknown)[]}
 */
const KINDS = [
  (bytes) => decoder.decode(bytes),
  (bytes) => new Float64Array(bytes)[0],
  (bytes) => new BigUint64Array(bytes)[0],
  (bytes) => new Uint8Array(bytes),
  (bytes) => new Float64Array(bytes),
  (bytes) => new BigUint64Array(bytes),
];

/**
 * @type {{
 *   memory: WebAssembly.Memory,
 *   solve(length: number): number,
 *   frame(scene: number, tick: bigint, moved: number): void,
 * }}
 */
let core;
let scene = 0;
let reported = 0;

/** @type {Map<string, {kind: number, chunks: Uint8Array[]}>} */
const fields = new Map();

/** Pointers arrive signed. @type {(start: number, length: number) => Uint8Array} */
const memoryAt = (start, length) => new Uint8Array(core.memory.buffer, start >>> 0, length);

/** @type {(kind: number, name: number, nameLength: number, start: number, length: number) => void} */
const append = (kind, name, nameLength, start, length) => {
  const key = decoder.decode(memoryAt(name, nameLength));
  const field = fields.get(key) ?? { kind, chunks: [] };
  field.chunks.push(memoryAt(start, length).slice());
  fields.set(key, field);
};

/** @type {(stage: number, stageLength: number, share: number) => void} */
const progress = (stage, stageLength, share) => {
  if (performance.now() - reported < REPORT_EVERY) return;
  reported = performance.now();
  postMessage({ progress: { stage: decoder.decode(memoryAt(stage, stageLength)), share } });
};

/** Posts the fields that the core has written, and `extra`. @param {object} extra */
function reply(extra) {
  /** @type {ArrayBuffer[]} */
  const transfer = [];
  const entries = [...fields].map(([name, { kind, chunks }]) => {
    const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
    let offset = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, offset);
      offset += chunk.length;
    }
    transfer.push(bytes.buffer);
    return [name, KINDS[kind](bytes.buffer)];
  });
  fields.clear();
  postMessage({ reply: { ...Object.fromEntries(entries), ...extra } }, { transfer });
}

/** The bytes as they are, unless they start with a mark of UTF-16. @param {ArrayBuffer} input */
function utf8(input) {
  const bytes = new Uint8Array(input);
  const encoding = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[(bytes[0] << 8) | bytes[1]];
  return encoding ? new TextEncoder().encode(new TextDecoder(encoding).decode(bytes)) : bytes;
}

/** @param {Question} question */
async function answer(question) {
  if ("tick" in question) {
    core.frame(scene, question.tick, question.moved);
    reply(question);
    return;
  }
  const text = utf8(question.input);
  const input = (/** @type {number} */ start) => memoryAt(start, text.length).set(text);
  const imports = { worker: { input, append, progress } };
  const instance = await WebAssembly.instantiate(question.module, imports);
  core = /** @type {typeof core} */ (instance.exports);
  scene = core.solve(text.length);
  reply({});
}

onmessage = ({ data }) => answer(data).catch((error) => postMessage({ failure: String(error) }));
