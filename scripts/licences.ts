// The notices that must travel with a bundle.
import { readdirSync, readFileSync } from 'node:fs';
import type { Metafile } from 'esbuild';
import { distinct } from '../engine/core/data';

const read = (path: string): string => readFileSync(path, 'utf8');

/** Our own licence, and that of each library in these bundles. */
export function licencesOf(bundles: Metafile[]): string {
  const inputs = bundles.flatMap((bundle) => Object.keys(bundle.inputs));
  const folders = distinct(
    inputs.flatMap((path) => /node_modules\/(.*\/node_modules\/)?(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const texts = folders.sort().map((folder) => {
    const { name, license, repository } = JSON.parse(read(`${folder}/package.json`));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const text = file ? read(`${folder}/${file}`) : `Licence: ${license}. Source: ${repository?.url ?? repository}\n`;
    return `${name}\n\n${text}`;
  });
  return [`Orrery\n\n${read('LICENSE')}`, ...texts].join(`\n${'-'.repeat(80)}\n\n`);
}
