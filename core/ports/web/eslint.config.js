import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // The user's text stays text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["page/*.js"],
    ignores: ["page/worker.js"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["page/worker.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  // These run in Node, and hand functions to the browser.
  { files: ["tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
