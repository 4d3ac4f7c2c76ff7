// Writes the standalone validators and, with --all, the committed `schemas/`, reference pages and font metrics.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Ajv from 'ajv';
import standalone from 'ajv/dist/standalone';
import { definitionsOf } from '../engine/content/file-schemas';
import { FILE_KINDS } from '../engine/content/files';
import { LIMITS } from '../engine/core/limits';
import { GAMES } from '../engine/games';
import { fontFiles } from './font-metrics';
import { referenceFiles } from './reference';
import { schemaFiles } from './schema-files';

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** A webview may not compile code, so ajv does that here. */
function validatorsModule(schemas: Map<string, string>): string {
  const ajv = new Ajv({
    allErrors: true,
    strict: false,
    inlineRefs: false,
    messages: false,
    code: { source: true, esm: true },
  });
  // The validators hold a copy of each schema, and have no use for its prose.
  const bare = (key: string, value: unknown): unknown =>
    key === 'description' && typeof value === 'string' ? undefined : value;
  for (const [path, text] of schemas) ajv.addSchema(JSON.parse(text, bare), path);
  const exported: Record<string, string> = {};
  const table = [...GAMES].map(([game, definition]) => {
    const kinds = FILE_KINDS.filter((kind) => definitionsOf(definition)[kind]).map((kind) => {
      const name = `${game.replaceAll('-', '_')}_${kind}`;
      exported[name] = `schemas/${game}/${kind}.schema.json`;
      return `${kind}: ${name}`;
    });
    return `'${game}': { ${kinds.join(', ')} }`;
  });
  // Nothing reads an error's path in the schema, and those paths are a sixth of the code.
  const code = standalone(ajv, exported).replace(/schemaPath:"[^"]*",/g, '');
  // ajv copies its list of errors for each new one, which takes seconds when there are thousands.
  const capped = code.replace(
    /vErrors\.concat\(/g,
    `vErrors.length > ${10 * LIMITS.problems} ? vErrors : vErrors.concat(`,
  );
  if (capped === code) throw new Error('ajv no longer joins errors with `concat`. Find how it does, and cap that.');
  return `${capped}\nexport const validators = { ${table.join(', ')} };\n`;
}

const schemas = schemaFiles();
if (process.argv.includes('--all')) {
  for (const [path, text] of [...schemas, ...referenceFiles(), ...fontFiles()]) write(path, text);
}
write('engine/generated/validators.js', validatorsModule(schemas));
