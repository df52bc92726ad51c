import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "site/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 120],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  // The editor's build fills in these names.
  {
    files: ["editor/**"],
    languageOptions: { globals: { BUILD: "readonly", DOWNLOADS: "readonly" } },
  },
];
