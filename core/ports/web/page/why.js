// "Got a different answer?": the known mistakes that give it, each with a way to its moment.

import { create, element, write } from "./dom.js";
import { Solver } from "./solver.js";

/** The form, for one solved input. */
export class Why {
  #field = element("guess", HTMLInputElement);
  /** A worker of its own, so that play goes on. @type {Solver | undefined} */
  #judge;
  #input;
  #simulator;

  /**
   * @param {import("./solver.js").Input} input
   * @param {Run} run
   * @param {import("./simulator.js").Simulator} simulator
   */
  constructor(input, run, simulator) {
    this.#input = input;
    this.#simulator = simulator;
    this.#field.placeholder = run.puzzle === "carts" ? "X,Y" : "A number";
    element("why").hidden = false;
    element("why").onsubmit = (event) => {
      event.preventDefault();
      if (this.#field.value.trim() === "") this.#field.focus();
      else this.#ask().catch((error) => this.#say(`The solver stopped: ${error.message}`));
    };
  }

  close() {
    this.#say("");
    this.#field.value = "";
    element("why").hidden = true;
  }

  /** Drops the last question, and what it found. @param {string} headline */
  #say(headline) {
    this.#judge?.close();
    write("verdict", headline);
    element("findings").replaceChildren();
  }

  async #ask() {
    this.#say("Working…");
    this.#judge = new Solver(({ stage, share }) => {
      write("verdict", `Working: ${stage}, ${Math.floor(100 * share)}%`);
    });
    const { headline, suspects, remarks } = await this.#judge.judge(this.#input, this.#field.value);
    this.#say(headline);
    element("findings").append(
      ...suspects.map((suspect) => this.#describe(suspect)),
      ...remarks.map((remark) => create("p", remark)),
    );
    if (suspects.length === 0) return;
    this.#visit(suspects[0]);
    // The keys then work at once, and a phone's keyboard makes way.
    this.#field.blur();
  }

  /** @param {Suspect} suspect */
  #describe(suspect) {
    const { part, words, story, picture, rule, tick } = suspect;
    const button = create("button", `Show tick ${tick}`);
    button.onclick = () => {
      this.#visit(suspect);
      this.#simulator.reveal();
    };
    const drawing = create("pre", picture);
    const columns = Math.max(...picture.split("\n").map((row) => row.length));
    drawing.style.setProperty("--columns", String(columns));
    const parts = [create("p", story), drawing, create("p", `The rule: ${rule}`), button];
    return create("article", create("h3", `Part ${part}: ${words}`), ...parts);
  }

  /** @param {Suspect} suspect */
  #visit({ tick, ids }) {
    this.#simulator.go({ Typed: tick }, { PickOut: ids });
  }
}
