// Our whole check of a pack, against yaml-language-server's schema-only validation of the same text.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { getLanguageService, TextDocument } from 'yaml-language-server';
import { PACKAGE_ROOT, readFromDisk } from '../../cli/disk';
import { checkFile } from '../../engine/content/check';
import { packOf } from '../support/big-pack';

const PATH = '/bench.pack.yaml';
let edits = 0;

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

/** Each side gives the lines that it objects to. Each is handed a text that it has not seen, so neither can skip the parse. */
const sides = {
  async ours(text) {
    const files = (path) => (path === PATH ? text : readFromDisk(path));
    return checkFile(files, PATH).flatMap(({ severity, span }) => (severity === 'info' ? [] : span.line));
  },
  async theirs(text) {
    const found = await service.doValidation(TextDocument.create(`file://${PATH}`, 'yaml', edits, text), false);
    return found.map(({ range }) => range.start.line + 1);
  },
};

async function timed(side, text, expected = []) {
  const edited = `${text}# ${++edits}\n`;
  const start = performance.now();
  const lines = await sides[side](edited);
  const time = performance.now() - start;
  if (String(lines) !== String(expected))
    throw new Error(`${side}: problems on lines [${lines.slice(0, 9)}], not [${expected}].`);
  return time;
}

/** A wrong verb in the last card that repairs shows that a side reads the whole pack, down to its effects. */
async function findsPlanted(side, text) {
  const at = text.lastIndexOf('- repair:');
  const planted = `${text.slice(0, at)}- repiar:${text.slice(at + '- repair:'.length)}`;
  await timed(side, planted, [text.slice(0, at).split('\n').length]);
}

/** Medians in ms. The sides take turns to go first, so that neither always inherits the other's garbage. */
async function medians(cards, names, warmUps, rounds) {
  const text = packOf(cards);
  const times = Object.fromEntries(names.map((name) => [name, []]));
  for (const name of names) await findsPlanted(name, text);
  for (let round = 0; round < warmUps + rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) times[name].push(await timed(name, text));
  }
  return names.map((name) => times[name].slice(warmUps).sort((a, b) => a - b)[(rounds - 1) / 2]);
}

async function compare(cards, warmUps, rounds) {
  const [ours, theirs] = await medians(cards, ['ours', 'theirs'], warmUps, rounds);
  console.log(
    `check of ${cards} cards: ${ours.toFixed(0)} ms, yaml-language-server ${theirs.toFixed(0)} ms, ${(ours / theirs).toFixed(2)} times its time (aim: at most 1)`,
  );
  return ours;
}

async function main() {
  await compare(200, 15, 31);
  const small = await compare(2000, 2, 11);
  const [large] = await medians(20_000, ['ours'], 0, 3);
  const peak = process.resourceUsage().maxRSS / 1024;
  console.log(
    `check of 20000 cards: ${large.toFixed(0)} ms, ${(large / small).toFixed(1)} times that of 2000 (aim: at most 15)`,
  );
  console.log(`peak memory of this whole run: ${peak.toFixed(0)} MB (aim: at most 1024)`);
}

main();
