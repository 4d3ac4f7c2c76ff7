// Any change, anywhere in the bundled files.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { changed, spliceFor } from '../../../../engine/content/editing/changes';
import { spliced } from '../../../../engine/content/editing/edits';

const FILES = ['leviathan-wake/leviathan-wake.pack', 'space-borne/puzzle.scenario', 'space-borne/puzzle.playtest'];

const pathsIn = (value, path = []) =>
  Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) => {
    const here = [...path, Array.isArray(value) ? Number(key) : key];
    return [here, ...pathsIn(inner, here)];
  });

const word = fc.oneof(fc.constantFrom('a', 'x: y', '007', '#1', 'null', 'two\nlines', "it's", '- a', ''), fc.string());
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(word, fc.integer(), fc.boolean()),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b c', '401', 'if', 'true'), tie('value'), {
      maxKeys: 3,
      noNullPrototype: true,
    }),
  ),
}));

test.each(FILES)(
  'any value in %s can be replaced or removed, and no comment on its own line is lost',
  (name) => {
    const text = readFileSync(`scenarios/${name}.yaml`, 'utf8').replace(/[&*]twice/g, (mark) =>
      mark[0] === '*' ? '{ times: 2 }' : '',
    );
    const data = parse(text, { merge: true });
    const property = fc.property(
      fc.constantFrom(...pathsIn(data)),
      fc.option(value, { nil: undefined, freq: 3 }),
      (path, value) => {
        const after = spliced(text, spliceFor(text, [{ path, value }]));
        expect(JSON.parse(JSON.stringify(changed(data, { path, value })))).toEqual(parse(after, { merge: true }));
        expect(after.match(/^ *# .*/gm)).toEqual(text.match(/^ *# .*/gm));
      },
    );
    fc.assert(property, { numRuns: Number(process.env.RUNS ?? 100) });
  },
  600_000,
);
