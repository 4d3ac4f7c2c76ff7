// The notices that must travel with a bundle.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';
import type { Metafile } from 'esbuild';
import { distinct } from '../engine/core/data';

const read = (path: string): string => readFileSync(path, 'utf8');

/** Where Node would find a library that the one in this folder needs. */
function folderOf(name: string, from: string): string {
  const folder = join(from, 'node_modules', name);
  return existsSync(folder) || from === '.' ? folder : folderOf(name, dirname(from));
}

/** With all that they depend on, since a library may come with its dependencies already built into it. */
function librariesIn(bundles: Metafile[]): string[] {
  const inputs = bundles.flatMap((bundle) => Object.keys(bundle.inputs));
  const folders = new Set(
    inputs.flatMap((path) => /node_modules\/(.*\/node_modules\/)?(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  for (const folder of folders) {
    const { dependencies = {} } = JSON.parse(read(`${folder}/package.json`));
    for (const name of Object.keys(dependencies)) folders.add(folderOf(name, folder));
  }
  return [...folders];
}

function noticeOf(folder: string): string {
  const { name, license, author, repository } = JSON.parse(read(`${folder}/package.json`));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (file) return `${name}\n\n${read(`${folder}/${file}`)}`;
  const lines = [
    author && `By ${author.name ?? author}`,
    `Licence: ${license}, https://spdx.org/licenses/${license}.html`,
    `Source: ${repository?.url ?? repository}`,
  ];
  return `${name}\n\n${lines.filter(Boolean).join('\n')}\n`;
}

/** Our own licence, and that of each library in these bundles. */
export function licencesOf(bundles: Metafile[]): string {
  const notices = distinct(librariesIn(bundles).map(noticeOf)).sort();
  return [`Orrery\n\n${read('LICENSE')}`, ...notices].join(`\n${'-'.repeat(80)}\n\n`);
}
