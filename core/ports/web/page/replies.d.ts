// What the worker is asked, and says. The Rust in `src/` writes it; its text is only ever shown.

/** Why an input, or one of its parts, has no answer. */
interface Fault {
  cause: string;
  help: string;
  /** Its line and its column, from 1. */
  at?: [number, number] | null;
  /** That line: before the culprit, the culprit, and after it. */
  excerpt?: [string, string, string] | null;
  /** Whether the text can be read as it stands. */
  isAmbiguous?: boolean;
}

interface Reading {
  /** The input as text, if `echo` asked for it. */
  text?: string | null;
  notes?: string[];
  fault?: Fault | null;
}

type Point = [number, number, number];

interface Answer {
  value: string;
  meaning: string;
  /** The tick that settles it, and on a map its place. */
  tick: string | null;
  at: [number, number] | null;
}

interface Solved extends Reading {
  title: string;
  size: string;
  answers: [Answer, Answer];
  /** Where the timeline ends, and the last tick that has a frame. */
  end: string;
  limit: string;
  /** For each event in order: its tick, its three coordinates, and "PLACE\tWHO\n". */
  ticks: BigUint64Array;
  places: Float64Array;
  captions: string;
  /** How many of the events are collisions. One more is a derailment. */
  collisions: number;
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
type Solution = Run | (Reading & { puzzle?: undefined });

/** A change of moment: see `Step` in `headon_std::story`. */
type Step =
  | "End"
  | "NextMove"
  | "NextEvent"
  | "PreviousEvent"
  | { Typed: string }
  | { Ticks: number }
  | { Play: number }
  | { Choose: number }
  | { PickOut: number[] };

interface Frame {
  tick: string;
  /** Whether some cart has yet to move in that tick. */
  isPartway: boolean;
  /** The carts or particles that are left: see `body` in `src/carts.rs` and `src/particles.rs`. */
  bodies: Float64Array;
  census: string;
  /** What is happening, and why the last step fell short, if it did. */
  narration: string;
  notice: string | null;
  /** Events before `past` have happened, and those from `fresh` on have only just. */
  fresh: number;
  past: number;
  /** The event that the user went to. */
  chosen: number | null;
  /** Its bodies, or else those that were picked out, as they were a tick before. */
  arrivals: Float64Array;
  /** Whether play has come to a tick at which it rests. */
  rests: boolean;
}

/** A known mistake that gives the user's answer, and where it goes astray. */
interface Suspect {
  part: number;
  words: string;
  rule: string;
  story: string;
  picture: string;
  tick: string;
  ids: number[];
}

interface Verdict {
  headline: string;
  suspects: Suspect[];
  remarks: string[];
}

interface Progress {
  stage: string;
  share: number;
}

/** The first question to a worker. */
interface Opening {
  module: WebAssembly.Module;
  bytes: ArrayBuffer;
  verbatim: boolean;
  echo: boolean;
  /** An answer of the user's, which asks for a verdict in place of a solution. */
  guess?: string;
}

type Question = Opening | Step[];
