// A stand-in for Red Hat's YAML extension, which is on no package registry: the validation of its own
// yaml-language-server, shown as that extension shows it. It has no schema store, so it needs no network.
import { mkdtempSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { folderWith } from './files';

const require = createRequire(import.meta.url);
const pathOf = (name) => JSON.stringify(require.resolve(name));

const MAIN = `
const vscode = require('vscode');
const { getLanguageService } = require(${pathOf('yaml-language-server')});
const { TextDocument } = require(${pathOf('vscode-languageserver-textdocument')});

exports.activate = () => {
  const service = getLanguageService({ schemaRequestService: async () => '{}', workspaceContext: {} });
  service.configure({ validate: true, customTags: [], schemas: [] });
  const collection = vscode.languages.createDiagnosticCollection('yaml');
  async function validate(document) {
    if (document.languageId !== 'yaml') return;
    const copy = TextDocument.create(String(document.uri), 'yaml', document.version, document.getText());
    const found = await service.doValidation(copy, false);
    collection.set(document.uri, found.map(({ range: { start, end }, message, severity, source }) => {
      const range = new vscode.Range(start.line, start.character, end.line, end.character);
      return Object.assign(new vscode.Diagnostic(range, message, severity - 1), { source });
    }));
  }
  vscode.workspace.textDocuments.forEach(validate);
  vscode.workspace.onDidOpenTextDocument(validate);
  vscode.workspace.onDidChangeTextDocument(({ document }) => validate(document));
  vscode.workspace.onDidCloseTextDocument(({ uri }) => collection.delete(uri));
};
`;

/** The path of its .vsix. */
export async function redHatStandIn() {
  const manifest = {
    name: 'yaml-stand-in',
    publisher: 'test',
    version: '1.0.0',
    engines: { vscode: '^1.90.0' },
    main: 'main.js',
    files: ['main.js'],
    activationEvents: ['onLanguage:yaml'],
  };
  const cwd = folderWith({ 'package.json': JSON.stringify(manifest), 'main.js': MAIN });
  // The code-server launcher cannot take a path with a space in it.
  const packagePath = join(mkdtempSync(join(tmpdir(), 'orrery-yaml-')), 'stand-in.vsix');
  await createVSIX({ cwd, packagePath, dependencies: false, allowMissingRepository: true, skipLicense: true });
  return packagePath;
}
