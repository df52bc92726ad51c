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
      "no-restricted-syntax": [
        "error",
        { selector: "TemplateLiteral TemplateLiteral", message: "The build's minifier cannot read nested templates." },
      ],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  // esbuild minifies the editor, and fills in these names.
  {
    files: ["editor/**"],
    languageOptions: { globals: { BUILD: "readonly", DOWNLOADS: "readonly" } },
    rules: { "no-restricted-syntax": "off" },
  },
];
