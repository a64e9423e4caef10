// ESLint only reads files below the folder in which it runs, so run it from the top of the project.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["**/web/**/*.js", "docs/style/**/*.js", "**/browser/**/*.js"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["docs/tools/**/*.js", "**/browser/**/*.js"], languageOptions: { globals: globals.node } },
];
