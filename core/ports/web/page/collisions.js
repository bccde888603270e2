// The collisions that the core listed, looked up by tick.

export class Collisions {
  #captions;

  /** @param {Run} run */
  constructor({ ticks, places, captions }) {
    this.ticks = ticks;
    this.places = places;
    this.count = ticks.length;
    this.#captions = captions.split("\n");
  }

  /** How many have happened by the end of `tick`. @param {bigint} tick */
  upTo(tick) {
    let [low, high] = [0, this.count];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.ticks[middle] <= tick) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The exact place, and who collides. @param {number} index */
  caption(index) {
    return this.#captions[index].split("\t");
  }
}
