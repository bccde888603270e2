// The events that the core listed: every collision, and then a derailment if there is one.

export class Events {
  #places;
  #captions;

  /** @param {Run} run */
  constructor({ ticks, places, captions, collisions }) {
    this.ticks = ticks;
    this.count = ticks.length;
    this.collisions = collisions;
    this.#places = places;
    this.#captions = captions.split("\n");
  }

  /** The place, as it is drawn. @type {(index: number) => Point} */
  point(index) {
    const places = this.#places;
    return [places[3 * index], places[3 * index + 1], places[3 * index + 2]];
  }

  /** The exact place, and who takes part. @param {number} index */
  caption(index) {
    return this.#captions[index].split("\t");
  }
}
