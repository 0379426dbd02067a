"use strict";

const js = require("@eslint/js");
const globals = require("globals");

const forNode = ["src/language/**", "benches/**"];

module.exports = [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "max-len": ["error", 120], "no-var": "error", "prefer-const": "error" } },
  { files: forNode, languageOptions: { sourceType: "commonjs", globals: globals.node } },
  // Any other script is part of a page.
  { ignores: forNode, languageOptions: { sourceType: "script", globals: globals.browser } },
];
