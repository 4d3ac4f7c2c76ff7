// Writes orrery-VERSION.vsix, or the file that is named. Everything is bundled, so it needs no dependencies.
import { createVSIX } from '@vscode/vsce';

void createVSIX({
  packagePath: process.argv[2],
  dependencies: false,
  allowMissingRepository: true,
  // An extension's page shows only pictures and links that are on the web, so the README would be broken there.
  readmePath: 'media/extension-page.md',
});
