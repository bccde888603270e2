// One solved input on the screen: it sends steps to the worker, and draws the frames that come.

import { create, element, write } from "./dom.js";
import { Events } from "./events.js";
import { List } from "./list.js";
import { MapView } from "./map.js";
import { Player } from "./player.js";
import { showFailure } from "./report.js";
import { SwarmView } from "./swarm.js";
import { Timeline } from "./timeline.js";

const compact = new Intl.NumberFormat("en", { notation: "compact" });

export class Simulator {
  /** The latest to arrive. @type {Frame | undefined} */
  frame;
  #solver;
  #events;
  #timeline;
  #list;
  #limit;
  /** The steps that wait for the worker, which has some already if `#asking`. @type {Step[]} */
  #steps = [];
  #asking = false;
  #animation = 0;
  /** The tick of the view's close-up. @type {bigint | undefined} */
  #closeUp;
  #resizes = new ResizeObserver(() => this.repaint());

  /** @param {Run} run @param {import("./solver.js").Solver} solver */
  constructor(run, solver) {
    const events = new Events(run);
    /** @type {View} */
    this.view = run.puzzle === "carts" ? new MapView(run, events) : new SwarmView(events);
    this.player = new Player(this.view.speed);
    this.#timeline = new Timeline(run, (tick) => this.seek(tick));
    this.#solver = solver;
    this.#events = events;
    this.#list = new List(events, (index) => this.#chooseFromList(index));
    this.#limit = run.limit;

    const legend = this.view.legend.map(([ink, meaning]) => {
      const dot = create("i");
      dot.style.background = `var(--${ink})`;
      return create("span", dot, meaning);
    });
    element("legend").replaceChildren(...legend);
    write("focus", this.view.focusName);
    element("move").hidden = run.puzzle !== "carts";
    element("collisions").hidden = false;
    this.#resizes.observe(element("stage"));
    this.seek(0n);
  }

  close() {
    cancelAnimationFrame(this.#animation);
    this.#resizes.disconnect();
    element("collisions").hidden = element("simulator").inert = true;
  }

  /** Pauses, and takes steps. @param {Step[]} steps */
  go(...steps) {
    this.player.pause();
    this.#send(...steps);
  }

  /** Scrolls to the picture: on a phone, the other cards are above and below it. */
  reveal() {
    element("simulator").scrollIntoView({ block: "nearest" });
  }

  /** @param {bigint | string} tick a number, or what the user typed for one */
  seek(tick) {
    this.go({ Typed: String(tick) });
  }

  togglePlay() {
    const playing = !this.player.playing;
    if (playing && this.frame?.tick === this.#limit && !this.#asking) this.seek(0n);
    this.player.pause();
    this.player.playing = playing;
  }

  /** Call this after any change to the player or the view. */
  redraw() {
    this.#animation ||= requestAnimationFrame((now) => this.#animate(now));
  }

  /** Draws everything again, for a new size or new colours. */
  repaint() {
    this.#timeline.drawMarks();
    this.redraw();
  }

  /** @param {number} index */
  #chooseFromList(index) {
    this.go({ Choose: index });
    this.reveal();
  }

  /** @param {Step[]} steps */
  #send(...steps) {
    this.#steps.push(...steps);
    if (!this.#asking) this.#ask().catch(showFailure);
  }

  /** The steps that gather while the worker is busy share one frame. */
  async #ask() {
    this.#asking = true;
    while (this.#steps.length > 0) {
      element("stage").ariaBusy = String(!this.player.playing);
      this.frame = await this.#solver.frame(this.#steps.splice(0));
      if (this.frame.rests) this.player.pause();
      this.#aim(this.frame);
      this.redraw();
    }
    element("stage").ariaBusy = "false";
    this.#asking = false;
  }

  /** Closes in on what was chosen or picked out, until the playhead leaves. @param {Frame} frame */
  #aim({ tick, chosen, past, arrivals }) {
    // A derailment is shown however it was reached, as nothing comes after it.
    const event = chosen ?? (past > this.#events.collisions ? past - 1 : null);
    const since = BigInt(tick) - (this.#closeUp ?? BigInt(tick));
    if (event !== null || arrivals.length > 0) {
      this.#closeUp = BigInt(tick);
      this.view.closeUp(arrivals, event === null ? undefined : this.#events.point(event));
    } else if (since > this.view.linger || -since > this.view.linger) {
      this.#closeUp = undefined;
      this.view.release();
    }
  }

  /** Draws first and advances after, so the next frame has until the next picture to arrive. */
  #animate(/** @type {number} */ now) {
    const { player } = this;
    this.#animation = 0;
    if (this.frame) this.#draw(this.frame);
    if (!player.playing) return;
    player.advance(now);
    if (player.owed >= 1 && !this.#asking) this.#send({ Play: player.take() });
    this.redraw();
  }

  /** @param {Frame} frame */
  #draw(frame) {
    const { owed, playing, speed } = this.player;
    const phase = playing && this.#asking ? 1 : Math.min(owed, 1);
    const [scene, backdrop] = ["scene", "backdrop"].map((id) => element(id, HTMLCanvasElement));
    const { caption, isEmpty } = this.view.draw(frame, phase, scene, backdrop);
    write("caption", caption);
    element("lost").hidden = !isEmpty || frame.bodies.length === 0;
    this.#list.show(frame);
    // The slider must not be pulled back from under the user's hand by a frame that is late.
    if (playing || !this.#asking) this.#timeline.show(BigInt(frame.tick));
    write("tick", frame.tick);
    write("census", frame.census);
    write("status", frame.notice ?? frame.narration);
    element("status").classList.toggle("notice", frame.notice !== null);
    write("speed", compact.format(speed));
    write("verb", playing ? "Pause" : "Play");
    element("simulator").inert = false;
  }
}
