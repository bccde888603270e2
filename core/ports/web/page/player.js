// Play: how fast it goes, and how many ticks it has run up. The worker has the moment itself.

/** Ticks a second: 1, 2, 5, 10, and so on to 5,000,000,000. */
const SPEEDS = Array.from({ length: 30 }, (_, i) => [1, 2, 5][i % 3] * 10 ** Math.floor(i / 3));

/** A longer gap between two pictures, as in a hidden tab, counts as this many seconds. */
const MAX_GAP = 0.25;

export class Player {
  playing = false;
  /** The ticks that play has run up and not yet taken, with the part of one. */
  owed = 0;
  /** When play last ran up ticks. @type {number | undefined} */
  #clock;

  /** @param {number} speed */
  constructor(speed) {
    this.speed = speed;
  }

  pause() {
    [this.playing, this.owed, this.#clock] = [false, 0, undefined];
  }

  /** @param {1 | -1} direction */
  shift(direction) {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + direction] ?? this.speed;
  }

  /** @param {number} now in milliseconds */
  advance(now) {
    this.owed += Math.min((now - (this.#clock ?? now)) / 1000, MAX_GAP) * this.speed;
    this.#clock = now;
  }

  /** The whole ticks that are owed. */
  take() {
    const ticks = Math.floor(this.owed);
    this.owed -= ticks;
    return ticks;
  }
}
