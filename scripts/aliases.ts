export const alias = {
  // The `yaml` package's build for Node reads `process.env` at every token, which takes a fifth of a parse.
  yaml: './node_modules/yaml/browser/index.js',
  // For Node, fontkit's Unicode tables are read from a file in their own folder, which a bundle lacks.
  '#binary-trie': './node_modules/unicode-properties/binaryTrie.browser.js',
};
