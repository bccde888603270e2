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
  for (const part of [1, 2]) {
    write(`answer${part}`, run?.answers[part - 1].value);
    write(`meaning${part}`, run?.answers[part - 1].meaning);
  }
  element("answers").hidden = !run;
  const notes = solution.notes ?? [];
  element("notes").replaceChildren(...notes.map((note) => create("li", `Note: ${note}`)));
  showFault(solution.fault);
};

/** Something broke that is not the input's text. @param {Error} error */
export function showFailure(error) {
  write("title", "The solver stopped");
  showFault({
    cause: error.message,
    help: "give a readable file, in a browser that has WebAssembly with SIMD and memory to spare",
  });
}

/** @param {Fault | null | undefined} fault */
function showFault(fault) {
  const { cause, help, at, excerpt, isAmbiguous } = fault ?? {};
  write("cause", cause);
  write("help", help && `Help: ${help}`);
  write("place", at ? `line ${at[0]}, column ${at[1]}` : "");
  ["before", "culprit", "after"].forEach((id, index) => write(id, excerpt?.[index]));
  element("place").hidden = !at;
  element("excerpt").hidden = !excerpt;
  element("verbatim").hidden = !isAmbiguous;
  element("error").hidden = !fault;
  element("working").hidden = true;
}
