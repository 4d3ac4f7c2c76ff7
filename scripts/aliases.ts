/** The `yaml` package's build for Node reads `process.env` at every token, which takes a fifth of a parse. */
export const alias = { yaml: './node_modules/yaml/browser/index.js' };
