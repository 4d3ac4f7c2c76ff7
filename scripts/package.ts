// Writes orrery-VERSION.vsix. Everything is bundled, so it needs no dependencies.
import { createVSIX } from '@vscode/vsce';

// With no repository to link to, the README's links stay relative, and the manual is packed beside it.
void createVSIX({ dependencies: false, allowMissingRepository: true, rewriteRelativeLinks: false });
