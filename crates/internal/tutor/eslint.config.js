import js from "@eslint/js";

export default [
  js.configs.recommended,
  // tsc knows the browser's names, Node's, and those that the page's scripts share.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script" } },
];
