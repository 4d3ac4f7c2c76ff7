// Writes the standalone validators and, with --all, the committed `schemas/`, reference pages and font metrics.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fontFiles } from './font-metrics';
import { referenceFiles } from './reference';
import { schemaFiles } from './schema-files';
import { validatorsModule } from './validators';

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

if (process.argv.includes('--all')) {
  for (const [path, text] of [...schemaFiles(), ...referenceFiles(), ...fontFiles()]) write(path, text);
}
write('engine/generated/validators.js', validatorsModule());
