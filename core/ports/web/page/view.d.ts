/** A picture of one puzzle. Its distances are CSS pixels, from the middle of the stage. */
interface View {
  /** Ticks a second, at first. */
  speed: number;
  /** A close-up lasts while the playhead stays within this many ticks of it. */
  linger: bigint;
  /** What the `f` key is called, and what the colours mean. */
  focusName: string;
  legend: [ink: import("./paint.js").Ink, meaning: string][];
  /** Where the chosen event was last drawn, if it is in sight. The keys zoom toward it. */
  selection: [number, number] | undefined;
  /** `phase` is how far to draw each body toward its next place, from 0 to 1. */
  draw(frame: Frame, phase: number, scene: HTMLCanvasElement, backdrop: HTMLCanvasElement): Sight;
  pan(dx: number, dy: number): void;
  /** What a plain drag does, if it does not pan. */
  turn?(dx: number, dy: number): void;
  zoom(factor: number, x: number, y: number): void;
  focus(frame: Frame): void;
  reset(): void;
  /** Answers a click. */
  pick?(frame: Frame, x: number, y: number): void;
  /** Closes in on a place, or else on the first of the bodies that arrive, with those in sight. */
  closeUp(arrivals: Float64Array, at?: Point): void;
  /** Goes back to the view before the close-up, unless the user has changed it since. */
  release(): void;
}

type Pen = CanvasRenderingContext2D;

/** What a picture is drawn with. `project` gives the pixel of a place, from the top left corner. */
interface Sheet<Place extends number[]> {
  pen: Pen;
  labels: import("./labels.js").Labels;
  project(...place: Place): [number, number];
}

type SwarmSheet = Sheet<Point>;
/** Places count in cells, each of `scale` pixels. */
type MapSheet = Sheet<[number, number]> & { scale: number };

/** What there is to say about a picture. */
interface Sight {
  caption: string;
  /** Whether it has no body and no event of this tick. */
  isEmpty: boolean;
}
