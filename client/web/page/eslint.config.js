// For the page and its tests. `./run lint` runs ESLint from the top of the checkout.

import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
    {
        files: ["**/*.js"],
        extends: [js.configs.recommended],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
    {
        files: ["**/*.ts"],
        extends: [js.configs.recommended, typescript.configs.strictTypeChecked],
        languageOptions: { parserOptions: { projectService: true } },
        rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
    },
);
