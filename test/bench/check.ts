// Our whole check of a pack, against yaml-language-server's schema-only validation of the same text.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { checkFile } from '../../engine/content/check';
import type { Files } from '../../engine/content/files';
import { PACKAGE_ROOT, readFromDisk } from '../../node/disk';
import { packOf } from '../support/big-pack';

const PATH = '/bench.pack.yaml';
let edits = 0;

/** Gives the lines that it objects to. */
type Side = (text: string) => Promise<number[]>;

async function ours(text: string): Promise<number[]> {
  const files: Files = (path) => (path === PATH ? text : readFromDisk(path));
  return checkFile(files, PATH).flatMap(({ severity, span }) => (severity === 'info' ? [] : span.line));
}

function loadTheirs(): Side {
  const { getLanguageService, TextDocument }: typeof import('yaml-language-server') = require('yaml-language-server');
  // It can reach only the committed schemas: `fileURLToPath` refuses any other kind of address.
  const service = getLanguageService({
    schemaRequestService: async (uri) => readFileSync(fileURLToPath(uri), 'utf8'),
    workspaceContext: { resolveRelativePath: (path, base) => new URL(path, base).href },
  });
  const schema = pathToFileURL(join(PACKAGE_ROOT, 'schemas/space-borne/pack.schema.json')).href;
  service.configure({
    validate: true,
    customTags: [],
    yamlVersion: '1.2',
    schemas: [{ uri: schema, fileMatch: ['*.pack.yaml'] }],
  });
  return async function theirs(text) {
    const found = await service.doValidation(TextDocument.create(`file://${PATH}`, 'yaml', edits, text), false);
    return found.map(({ range }) => range.start.line + 1);
  };
}

/** A side is handed a text that it has not seen, so it cannot skip the parse. */
async function timed(side: Side, text: string, expected: number[] = []): Promise<number> {
  const edited = `${text}# ${++edits}\n`;
  const start = performance.now();
  const lines = await side(edited);
  const time = performance.now() - start;
  if (String(lines) !== String(expected))
    throw new Error(`${side.name}: problems on lines [${lines.slice(0, 9)}], not [${expected}].`);
  return time;
}

/** A slip as late in the pack as it can be shows that a side reads all of it. */
async function findsPlanted(side: Side, text: string, right: string, wrong: string): Promise<void> {
  const at = text.lastIndexOf(right);
  await timed(side, text.slice(0, at) + wrong + text.slice(at + right.length), [text.slice(0, at).split('\n').length]);
}

/** Medians in ms. The sides take turns to go first, so that neither always inherits the other's garbage. */
async function medians(text: string, sides: Side[], warmUps: number, rounds: number): Promise<number[]> {
  const times = new Map(sides.map((side): [Side, number[]] => [side, []]));
  for (const side of sides) await findsPlanted(side, text, '- repair:', '- repiar:');
  await findsPlanted(ours, text, 'Each player reloads', 'Each other player reloads');
  for (let round = 0; round < warmUps + rounds; round++) {
    for (const side of round % 2 ? sides.toReversed() : sides) times.get(side)?.push(await timed(side, text));
  }
  return [...times.values()].map((each) => each.slice(warmUps).sort((a, b) => a - b)[(rounds - 1) / 2]);
}

/** One tag is enough to send a whole file past the quick reader. */
function unusual(text: string): string {
  return `${text}notes: !!str tagged\n`;
}

async function compare(what: string, text: string, theirs: Side, warmUps: number, rounds: number): Promise<void> {
  const [our, their] = await medians(text, [ours, theirs], warmUps, rounds);
  console.log(
    `check of ${what}: ${our.toFixed(0)} ms, yaml-language-server ${their.toFixed(0)} ms, ${(our / their).toFixed(2)} times its time (aim: at most 1)`,
  );
}

async function growth(what: string, written: (text: string) => string): Promise<void> {
  const [small] = await medians(written(packOf(2000)), [ours], 4, 11);
  const [large] = await medians(written(packOf(20_000)), [ours], 0, 3);
  const peak = process.resourceUsage().maxRSS / 1024;
  console.log(
    `check of ${what}: ${large.toFixed(0)} ms, ${(large / small).toFixed(1)} times that of 2000 (aim: at most 15), peak memory ${peak.toFixed(0)} MB (aim: at most 1024)`,
  );
}

async function main(): Promise<void> {
  // Each in a process of its own, so that the memory is ours alone. They go first, as a child inherits its parent's peak.
  for (const part of ['everyday', 'unusual']) execFileSync(process.execPath, [__filename, part], { stdio: 'inherit' });
  const theirs = loadTheirs();
  await compare('200 cards', packOf(200), theirs, 15, 31);
  await compare('2000 cards', packOf(2000), theirs, 2, 11);
  await compare('200 cards in unusual YAML', unusual(packOf(200)), theirs, 15, 31);
  await compare('2000 cards in unusual YAML', unusual(packOf(2000)), theirs, 2, 11);
}

if (process.argv[2] === 'everyday') growth('20000 cards', (text) => text);
else if (process.argv[2] === 'unusual') growth('20000 cards in unusual YAML', unusual);
else main();
