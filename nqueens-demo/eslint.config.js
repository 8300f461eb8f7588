import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["assets/*.js"], languageOptions: { globals: globals.browser } },
  // Some of these scripts' functions run in the page.
  { files: ["e2e/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
