// Joins the parts: an input goes to a solver, and its solution to the report and the simulator.

import { listenToControls } from "./controls.js";
import { listenToGestures } from "./gestures.js";
import { listenToInput } from "./input.js";
import { followTheme } from "./paint.js";
import { showFailure, showProgress, showSolution, showWorking } from "./report.js";
import { Simulator } from "./simulator.js";
import { Solver } from "./solver.js";
import { Why } from "./why.js";

/** @type {Solver | undefined} */
let activeSolver;
/** @type {Simulator | undefined} */
let activeSimulator;
/** @type {Why | undefined} */
let activeWhy;

/** Drops whatever the last input was doing. @param {import("./solver.js").Input} input */
async function solveAndShow(input) {
  activeSolver?.close();
  activeSimulator?.close();
  activeWhy?.close();
  activeSimulator = undefined;
  const name = input.verbatim ? `${input.name}, as it stands` : input.name;
  showWorking(name);
  activeSolver = new Solver(showProgress);
  const solver = activeSolver;
  const solution = await solver.solve(input);
  showSolution(name, solution);
  if (solution.puzzle) {
    activeSimulator = new Simulator(solution, solver);
    activeWhy = new Why(input, solution, activeSimulator);
  }
  return solution;
}

followTheme(() => activeSimulator?.repaint());
listenToControls(() => activeSimulator);
listenToGestures(() => activeSimulator);
listenToInput((input) => solveAndShow(input).catch((error) => void showFailure(error)));
