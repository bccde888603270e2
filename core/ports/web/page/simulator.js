// One solved input on the screen: it asks for the frame at the playhead, and draws what comes.

import { Collisions } from "./collisions.js";
import { create, element, write } from "./dom.js";
import { List } from "./list.js";
import { MapView } from "./map.js";
import { Player } from "./player.js";
import { showFailure } from "./report.js";
import { SwarmView } from "./swarm.js";
import { Timeline } from "./timeline.js";

/** A longer gap between two pictures, as in a hidden tab, counts as this many seconds. */
const MAX_GAP = 0.25;

const compact = new Intl.NumberFormat("en", { notation: "compact" });

export class Simulator {
  /** The latest to arrive. @type {Frame | undefined} */
  frame;
  #solver;
  #collisions;
  #timeline;
  #list;
  #chosen = -1;
  #asking = false;
  #animation = 0;
  /** When the last picture of this spell of play was drawn. @type {number | undefined} */
  #played;
  #resizes = new ResizeObserver(() => {
    this.#timeline.drawMarks();
    this.update();
  });

  /** @param {Run} run @param {import("./solver.js").Solver} solver */
  constructor(run, solver) {
    const collisions = new Collisions(run);
    /** @type {View} */
    this.view = run.puzzle === "carts" ? new MapView(run, collisions) : new SwarmView(collisions);
    this.player = new Player(run, this.view.speed);
    this.#solver = solver;
    this.#collisions = collisions;
    this.#timeline = new Timeline(collisions, this.player.end, (tick) => this.seek(tick));
    this.#list = new List(collisions, (index) => this.#choose(index));

    const legend = this.view.legend.map(([colour, meaning]) => {
      const dot = create("i");
      dot.style.background = colour;
      return create("span", dot, meaning);
    });
    element("legend").replaceChildren(...legend);
    write("focus", this.view.focusName);
    element("move").hidden = run.puzzle !== "carts";
    element("collisions").hidden = false;
    this.#resizes.observe(element("stage"));
    this.update();
  }

  close() {
    cancelAnimationFrame(this.#animation);
    this.#resizes.disconnect();
    element("collisions").hidden = element("simulator").inert = true;
  }

  /** @param {bigint} tick */
  seek(tick) {
    this.player.seek(tick);
    this.update();
  }

  /** Goes to the next or the previous collision, in the list's order. @param {1 | -1} direction */
  jump(direction) {
    const { tick, moved } = this.player;
    const collisions = this.#collisions;
    let index = collisions.upTo(tick);
    if (moved === 0 && collisions.ticks[this.#chosen] === tick) index = this.#chosen + direction;
    else if (direction < 0) index = collisions.upTo(moved === 0 ? tick - 1n : tick) - 1;
    if (index >= 0 && index < collisions.count) this.#choose(index);
  }

  /** Call this after any change to the player or the view. */
  update() {
    const wasAsking = this.#asking;
    if (!wasAsking) this.#ask().catch(showFailure);
    // A jump is drawn when its frame arrives. Drawing the old one first would hold that up.
    if (wasAsking || !this.#asking || this.player.playing) this.#redraw();
  }

  /** @param {number} index */
  #choose(index) {
    this.#chosen = index;
    this.view.reveal(index);
    this.seek(this.#collisions.ticks[index]);
  }

  #redraw() {
    this.#animation ||= requestAnimationFrame((now) => this.#animate(now));
  }

  /** Asks until the frame is the playhead's. Ticks that pass in the meantime are skipped. */
  async #ask() {
    const player = this.player;
    this.#asking = true;
    if (this.frame) player.carry(this.frame);
    while (this.frame?.tick !== player.tick || this.frame.moved !== player.moved) {
      element("stage").ariaBusy = String(!player.playing);
      this.frame = await this.#solver.frame(player.tick, player.moved);
      element("stage").ariaBusy = "false";
      player.carry(this.frame);
      this.#redraw();
    }
    this.#asking = false;
  }

  /** Draws first and advances after, so the next frame has until the next picture to arrive. */
  #animate(/** @type {number} */ now) {
    this.#animation = 0;
    if (this.frame) this.#draw(this.frame);
    const playing = this.player.playing;
    if (playing) {
      this.player.advance(Math.min((now - (this.#played ?? now)) / 1000, MAX_GAP));
      this.update();
    }
    this.#played = this.player.playing ? now : undefined;
  }

  /** @param {Frame} frame */
  #draw(frame) {
    const { tick, phase, playing, speed } = this.player;
    const collisions = this.#collisions;
    const fresh = collisions.upTo(frame.moved > 0 ? frame.tick : frame.tick - 1n);
    const past = collisions.upTo(frame.tick) + frame.crashes;
    const moment = {
      frame,
      phase: frame.tick === tick ? phase : Number(playing && frame.tick < tick),
      fresh,
      past,
      chosen: this.#chosen >= fresh && this.#chosen < past ? this.#chosen : -1,
    };
    const [scene, backdrop] = ["scene", "backdrop"].map((id) => element(id, HTMLCanvasElement));
    this.view.draw(moment, scene, backdrop);
    this.#list.show(moment);
    this.#timeline.show(tick);
    write("tick", String(frame.tick));
    write("status", frame.status);
    write("speed", compact.format(speed));
    write("verb", playing ? "Pause" : "Play");
    element("simulator").inert = false;
  }
}
