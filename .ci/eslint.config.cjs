"use strict";

const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "max-len": ["error", 120], "no-var": "error", "prefer-const": "error" } },
  { files: ["src/language/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  // Any other script is part of a page.
  { ignores: ["src/language/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
];
