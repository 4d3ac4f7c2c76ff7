// For each limit, files that pass it and files that come close to it, and the command to run on them.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { range } from '../../engine/core/data';
import { packOf } from '../support/big-pack';

const MB = 2 ** 20;
const GAME = 'game: space-borne\n';
const lines = (count, line) => range(count).map(line).join('\n');
const check = (name, text) => ({ args: ['check', name], files: { [name]: text } });
const pack = (text) => check('a.pack.yaml', `${GAME}${text}\n`);
const scenario = (text) => check('a.scenario.yaml', `${GAME}${text}\n`);
const sheet = (name, content) => ({
  args: ['import', name, '--game', 'space-borne', '--deck', 'bonus', '--out', 'a.pack.yaml'],
  files: { [name]: content },
});

const list = (count, entry = '1') => `notes: [${`${entry},`.repeat(count)}]`;
const nested = (depth) => `notes: ${'['.repeat(depth)}${']'.repeat(depth)}`;
const laughs = (levels) =>
  `x-0: &a0 [a]\n${lines(levels, (level) => `x-${level + 1}: &a${level + 1} [${Array(9).fill(`*a${level}`)}]`)}`;
/** A tag sends a file past the quick reader, to the library's. */
const TAGGED = 'name: !!str Tagged\n';

function chain(length, text = '') {
  const link = (at) => [`${at}.pack.yaml`, `${GAME}packs: [${at < length ? `./${at + 1}.pack.yaml` : ''}]\n${text}`];
  return { args: ['check', '0.pack.yaml'], files: Object.fromEntries(range(length + 1).map(link)) };
}

function playtest(content, step) {
  const text = `scenario: { game: space-borne, ${content} }\nplaytests: [{ name: One, steps: [${step}] }]\n`;
  return { ...check('a.playtest.yaml', text), args: ['test', 'a.playtest.yaml'] };
}

const campaign = (games) =>
  check(
    'a.campaign.yaml',
    `scenario: orrery:space-borne/standard\nplayers: [A, B, C, D]\ngames:\n${'  - { outcome: lost }\n'.repeat(games)}`,
  );

const query = (depth) => `{ tile: {}${depth > 0 ? `, where: { count: ${query(depth - 1)}, above: 0 }` : ''} }`;
const eachTile = (steps) => `[{ for-each: { tile: {} }, do: ${steps} }]`;
const atSetup = (effect) => pack(`abilities: [{ when: setup, effect: ${effect} }]`);
const ECHO = '{ deck: events, effect: [{ repair: 1 }], abilities: [{ when: repair, effect: [{ repair: 1 }] }] }';

const textRow = (number, ...cells) =>
  `<row r="${number}">${cells.map((cell, at) => `<c r="${'AB'[at]}${number}" t="str"><v>${cell}</v></c>`).join('')}</row>`;

function workbook(rows, tabs = 1) {
  const kind = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  const parts = {
    'xl/workbook.xml': `<workbook><sheets>${lines(tabs, (at) => `<sheet name="S${at}" r:id="r"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="r" Type="${kind}" Target="a.xml"/></Relationships>`,
    'xl/a.xml': `<worksheet><sheetData>${textRow(1, 'name', 'text')}${rows}</sheetData></worksheet>`,
  };
  const bytes = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return sheet('a.xlsx', zipSync(Object.fromEntries(bytes), { level: 1 }));
}

const farCell = (address, row) => `<row r="${row}"><c r="${address}${row}"><v>1</v></c></row>`;
const rows = (count) => sheet('a.csv', `name,text\n${lines(count, (at) => `Card ${at},Repair 1 shield.`)}`);

/** Each with the words by which its problem names the limit. */
export const PAST = {
  'a file of 5 MB': ['5 MB', () => pack(`notes: ${'a'.repeat(5 * MB)}`)],
  'brackets 100,000 deep': ['64 levels', () => pack(nested(100_000))],
  'blocks 65 deep': ['64 levels', () => pack(`notes:\n  ${'- '.repeat(65)}a`)],
  'a list of 2,500,000 values': ['1,000,000 values', () => pack(list(2_500_000))],
  '999,000 numbers and a tag': ['500,000 words and marks', () => pack(TAGGED + list(999_000))],
  '999,000 mappings and a slip': ['500,000 words and marks', () => pack(`${list(999_000, '{}')}]`)],
  'nine levels of aliases': ['1,000,000 values', () => pack(laughs(9))],
  '50,000 copies of a card': ['limit of 50,000', () => pack('cards: { many: { deck: bonus, count: 50000 } }')],
  '50,001 cards': ['limit of 50,000', () => pack(`cards:\n${lines(50_001, (at) => `  c${at}: { deck: bonus }`)}`)],
  '13 rings': ['limit of 12', () => scenario('galaxy: { rings: 13 }')],
  'packs 33 deep': ['limit of 32', () => chain(33)],
  'packs of 999,000 values each': ['1,100,000 values', () => chain(8, list(999_000))],
  'packs of 999,000 mappings each': ['1,100,000 values', () => chain(8, list(999_000, '{}'))],
  'a playtest and its scenario of 999,000 lists each': [
    '1,100,000 values',
    () => ({
      args: ['check', 'a.playtest.yaml'],
      files: {
        'a.playtest.yaml': `scenario: ./a.scenario.yaml\nplaytests: []\n${list(999_000, '[]')}`,
        'a.scenario.yaml': GAME + list(999_000, '[]'),
      },
    }),
  ],
  'a cycle of packs': ['a cycle', () => pack('packs: [./a.pack.yaml]')],
  'a loop in set-up': [
    '10,000 effect steps',
    () => pack('abilities: [{ when: setup, effect: [refuel] }, { when: refuel, effect: [refuel] }]'),
  ],
  'a loop in a move': [
    '10,000 effect steps',
    () => playtest(`cards: { echo: ${ECHO} }, given: { turn: red, red.hand: [echo], red.shields: 0 }`, 'play: echo'),
  ],
  'queries in queries': ['200,000', () => atSetup(`[{ if: { count: ${query(3)}, above: 0 }, then: [refuel] }]`)],
  'a query in loops': [
    '5,000,000',
    () => atSetup(eachTile(eachTile(`[{ if: { count: ${query(1)}, is: 0 }, else: [] }]`))),
  ],
  'an endless flick': ['20 seconds', () => playtest('rules: { friction: 0.01 }', 'flick: { velocity: [0, 2900] }')],
  'an infinite number': ['finite', () => pack('rules: { fuel: .inf }')],
  'a huge number': ['1,000,000', () => pack('cards: { a: { deck: bonus, effect: [{ repair: 1e300 }] } }')],
  'a campaign of 201 games': ['limit of 200', () => campaign(201)],
  'a CSV of 5 MB': ['5 MB', () => sheet('a.csv', `name\n${'a'.repeat(5 * MB)}`)],
  'a CSV of 1,000,000 rows': ['51,000 rows', () => sheet('a.csv', `name\n${'a\n'.repeat(1_000_000)}`)],
  'a CSV of 1,000,000 columns': ['200 columns', () => sheet('a.csv', `name,text\n${'a,'.repeat(1_000_000)}`)],
  'a workbook of 50 MB': ['50 MB', () => sheet('a.xlsx', Buffer.alloc(50 * MB + 1))],
  'a workbook that unpacks to 30 MB': ['30 MB', () => workbook(' '.repeat(30 * MB))],
  'a workbook of 201 sheets': ['200 sheets', () => workbook('', 201)],
  'a workbook with a far cell': ['5,000,000 cells', () => workbook(farCell('XFD', 1_048_576))],
};

/** Each ends with an answer, which need not be that all is well. */
export const NEAR = {
  'a text of 5 MB on a card': () =>
    pack(`cards: { a: { deck: bonus, effect: [refuel], text: ${'Repair 1 shield. '.repeat(300_000)} } }`),
  'brackets 64 deep': () => pack(nested(63)),
  '999,000 numbers': () => pack(list(999_000)),
  '999,000 mappings': () => pack(list(999_000, '{}')),
  '166,000 mappings and a tag': () => pack(TAGGED + list(166_000, '{}')),
  '499,000 stray brackets': () => pack(']'.repeat(499_000)),
  '499,000 stray commas': () => pack(list(499_000, '')),
  '160,000 documents': () => pack('---\n'.repeat(160_000)),
  '20,000 cards and a tag': () => check('a.pack.yaml', `${packOf(20_000)}notes: !!str tagged\n`),
  '499,000 unknown keys': () => pack(lines(499_000, (at) => `k${at.toString(36)}: 1`)),
  '999,000 wrong steps': () => pack(`cards: { a: { deck: bonus, effect: [${'1,'.repeat(999_000)}] } }`),
  'a playtest of 500,000 moves': () => playtest('seed: 1', 'end-turn,'.repeat(500_000)),
  'a card of 700,000 steps': () =>
    pack(`cards: { a: { deck: bonus, text: Refuel., effect: [${'refuel,'.repeat(700_000)}] } }`),
  '49,000 copies of a card': () => pack('cards: { many: { deck: bonus, count: 49000 } }'),
  '49,000 cards': () => pack(`cards:\n${lines(49_000, (at) => `  c${at}: { deck: bonus }`)}`),
  '20,000 cards with texts and effects': () => check('a.pack.yaml', packOf(20_000)),
  '12 rings': () => scenario('galaxy: { rings: 12 }'),
  'packs 32 deep': () => chain(32),
  'a folder of 4 packs, each of 999,000 numbers': () => ({
    args: ['check', '.'],
    files: Object.fromEntries(range(4).map((at) => [`${at}.pack.yaml`, GAME + list(999_000)])),
  }),
  '9,900 effect steps': () => atSetup(`[${'refuel,'.repeat(9900)}]`),
  'a campaign of 200 games': () => campaign(200),
  'a CSV of 20,000 cards': () => rows(20_000),
  'a workbook of 20,000 cards': () =>
    workbook(lines(20_000, (at) => textRow(at + 2, `Card ${at}`, 'Repair 1 shield.'))),
  'a workbook that unpacks to 29 MB': () => workbook(lines(290_000, (at) => textRow(at + 2, 'a', 'b'))),
  'a workbook of 4,990,000 cells': () => workbook(farCell('GR', 24_950)),
};

const TELL_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** Runs the built command under a heap of 512 MB. There is no `answer` if it crashed. */
export function runOn({ args, files }) {
  const cwd = mkdtempSync(join(tmpdir(), 'orrery-limit-'));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
    const { status, output } = spawnSync(
      process.execPath,
      ['--max-old-space-size=512', '--import', TELL_USAGE, resolve('dist/cli.js'), ...args, '--json'],
      { cwd, encoding: 'utf8', stdio: Array(4).fill('pipe'), maxBuffer: 100 * MB },
    );
    const [, stdout, stderr, told] = output;
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(told || '{}');
    const answer = stdout ? JSON.parse(stdout) : undefined;
    return { status, answer, stderr, seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
