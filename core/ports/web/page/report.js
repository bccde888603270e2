// The card that holds progress, and then the answers or the error.

import { create, element, write } from "./dom.js";

/** @param {string} name what the input is called */
export function showWorking(name) {
  showSolution(name, {});
  write("title", "Solving…");
  write("work", "reading");
  element("progress").removeAttribute("value");
  element("working").hidden = false;
}

/** @param {Progress} progress */
export function showProgress({ stage, share }) {
  write("work", stage);
  element("progress", HTMLProgressElement).value = share;
}

/** @type {(name: string, solution: Solution) => void} */
export const showSolution = (name, solution) => {
  const run = solution.puzzle && solution;
  write("title", run?.title ?? "This input was refused");
  write("about", run ? `${name}: ${run.size}` : name);
  for (const id of /** @type {const} */ (["answer1", "meaning1", "answer2", "meaning2"])) {
    write(id, run?.[id]);
  }
  element("answers").hidden = !run;
  const notes = solution.notes?.trimEnd().split("\n") ?? [];
  element("notes").replaceChildren(...notes.map((note) => create("li", `Note: ${note}`)));
  showFault(solution);
};

/** Something broke that is not the input's text. @param {Error} error */
export function showFailure(error) {
  write("title", "The solver stopped");
  showFault({
    cause: error.message,
    help: "give a readable file, in a browser that has WebAssembly with SIMD",
  });
}

/** @param {Fault} fault */
function showFault(fault) {
  for (const id of /** @type {const} */ (["cause", "place", "before", "culprit", "after"])) {
    write(id, fault[id]);
  }
  write("help", fault.help && `Help: ${fault.help}`);
  element("place").hidden = element("excerpt").hidden = !fault.place;
  element("error").hidden = !fault.cause;
  element("working").hidden = true;
}
