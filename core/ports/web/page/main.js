// Joins the parts: an input goes to a solver, and its solution to the report and the simulator.

import { listenToControls } from "./controls.js";
import { listenToGestures } from "./gestures.js";
import { listenToInput } from "./input.js";
import { showFailure, showProgress, showSolution, showWorking } from "./report.js";
import { Simulator } from "./simulator.js";
import { Solver } from "./solver.js";

/** @type {Solver | undefined} */
let activeSolver;
/** @type {Simulator | undefined} */
let activeSimulator;

/** Drops whatever the last input was doing. @type {(name: string, input: Blob) => Promise<void>} */
const solveAndShow = async (name, input) => {
  activeSolver?.close();
  activeSimulator?.close();
  activeSimulator = undefined;
  showWorking(name);
  activeSolver = new Solver(showProgress);
  const solver = activeSolver;
  const solution = await solver.solve(input);
  showSolution(name, solution);
  if (solution.puzzle) activeSimulator = new Simulator(solution, solver);
};

listenToControls(() => activeSimulator);
listenToGestures(() => activeSimulator);
listenToInput((name, input) => solveAndShow(name, input).catch(showFailure));
