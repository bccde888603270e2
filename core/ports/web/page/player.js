// The playhead. Ticks pass 2^53, so they are BigInts, and the part of a tick is kept apart.

/** Ticks a second: 1, 2, 5, 10, and so on to 5,000,000,000. */
const SPEEDS = Array.from({ length: 30 }, (_, i) => [1, 2, 5][i % 3] * 10 ** Math.floor(i / 3));

/** The timeline of a run without collisions. */
const QUIET_TICKS = 100n;

/** More moves than any tick has. `carry` cuts it down. */
const ALL_MOVES = 2 ** 16;

/** @type {(a: bigint, b: bigint) => bigint} */
export const lesser = (a, b) => (a < b ? a : b);

export class Player {
  tick = 0n;
  /** How far play has gone toward the next tick, from 0 to 1. */
  phase = 0;
  /** How many moves of the next tick have been stepped through. */
  moved = 0;
  playing = false;

  /** @param {Run} run @param {number} speed */
  constructor({ ticks, limit }, speed) {
    const last = ticks.at(-1);
    /** Where the timeline ends: a little after the last collision. */
    this.end = lesser(last === undefined ? QUIET_TICKS : last + last / 20n + 5n, limit);
    this.limit = limit;
    this.speed = speed;
  }

  /** Pauses at a tick, or as near to it as the run goes. @param {bigint} tick */
  seek(tick) {
    this.tick = tick < 0n ? 0n : lesser(tick, this.limit);
    this.phase = 0;
    // The tick of a derailment has no end, but its moves until then can be shown.
    this.moved = tick > this.limit ? ALL_MOVES : 0;
    this.playing = false;
  }

  toggle() {
    const playing = !this.playing;
    this.seek(playing && this.tick === this.limit ? 0n : this.tick);
    this.playing = playing;
  }

  /** @param {1 | -1} direction */
  shift(direction) {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + direction] ?? this.speed;
  }

  /** Play pauses at the end of the timeline, and can go on from there. @param {number} seconds */
  advance(seconds) {
    const stop = this.tick < this.end ? this.end : this.limit;
    const ticks = this.phase + seconds * this.speed;
    this.tick += BigInt(Math.floor(ticks));
    this.phase = ticks % 1;
    if (this.tick >= stop) this.seek(stop);
  }

  stepMove() {
    const moved = this.moved + 1;
    this.seek(this.tick);
    this.moved = moved;
  }

  /** Takes a move past the last of a tick into the next one. @param {Frame} frame */
  carry({ tick, moves }) {
    if (tick !== this.tick || this.moved <= moves) return;
    if (tick === this.limit) {
      this.moved = moves;
    } else {
      this.tick += 1n;
      this.moved = moves === 0 ? 0 : this.moved - moves;
    }
  }
}
