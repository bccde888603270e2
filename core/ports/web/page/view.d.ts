/** A frame, and how it stands in the run. */
interface Moment {
  frame: Frame;
  /** How far to draw each body toward its next place, from 0 to 1. */
  phase: number;
  /** Collisions before `past` have happened, and those from `fresh` on have only just. */
  fresh: number;
  past: number;
  /** The collision that the user went to, or -1. */
  chosen: number;
}

/** A picture of one puzzle. Its distances are CSS pixels, from the middle of the stage. */
interface View {
  /** Ticks a second, at first. */
  speed: number;
  /** What the `f` key is called, and what the colours mean. */
  focusName: string;
  legend: [colour: string, meaning: string][];
  draw(moment: Moment, scene: HTMLCanvasElement, backdrop: HTMLCanvasElement): void;
  drag(dx: number, dy: number): void;
  zoom(factor: number, x: number, y: number): void;
  focus(frame: Frame): void;
  reset(): void;
  /** Answers a click. */
  pick?(frame: Frame, x: number, y: number): void;
  /** Brings a collision into sight. */
  reveal(index: number): void;
}
