// What the worker says. The Rust in `src/` writes the fields; text in them is only ever shown.

/** Why an input, or one of its parts, has no answer. */
interface Fault {
  cause?: string;
  help?: string;
  /** If the fault has a place: that, and its line in three pieces. */
  place?: string;
  before?: string;
  culprit?: string;
  after?: string;
  /** One to a line. */
  notes?: string;
}

interface Solved extends Fault {
  title: string;
  size: string;
  answer1: string;
  meaning1: string;
  answer2: string;
  meaning2: string;
  /** The last tick that has a frame. */
  limit: bigint;
  /** For each collision in order: its tick, its two or three coordinates, and "PLACE\tWHO\n". */
  ticks: BigUint64Array;
  places: Float64Array;
  captions: string;
}

interface SolvedSwarm extends Solved {
  puzzle: "particles";
}

interface SolvedMap extends Solved {
  puzzle: "carts";
  width: number;
  /** The lines in each cell, row by row: see `strokes` in `src/carts.rs`. */
  cells: Uint8Array;
}

type Run = SolvedSwarm | SolvedMap;
type Solution = Run | (Fault & { puzzle?: undefined });

interface Frame {
  /** The request: the frame is after `tick`, and after `moved` moves of the next one. */
  tick: bigint;
  moved: number;
  /**
   * Seven numbers each. A particle: its place, its next place and its role. A cart: its place, its
   * next place, its heading, its id, and 1 if it is among those that have moved.
   */
  bodies: Float64Array;
  status: string;
  /** The moves that the next tick has, and the crashes among those that are made. */
  moves: number;
  crashes: number;
}

interface Progress {
  stage: string;
  share: number;
}

type Question =
  { module: WebAssembly.Module; input: ArrayBuffer } | { tick: bigint; moved: number };
