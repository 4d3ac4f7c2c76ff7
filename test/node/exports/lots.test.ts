import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { CARD_FORMATS } from '../../../engine/cards/layout';
import { enginePath, readFromDisk } from '../../../node/disk';
import { versionOf } from '../../../node/exports';
import { lotsOf } from '../../../node/exports/lots';
import { warningsOn } from '../../../node/exports/warnings';
import { orrery } from '../../support/command';
import { folderWith } from '../../support/files';
import { plainPng } from '../../support/pictures';

const packOf = (text) => `game: space-borne\n${text}`;
const read = async (path) => readFromDisk(path);

async function version(text, more = {}, name = 'a.pack.yaml') {
  const folder = folderWith({ [name]: packOf(text), ...more });
  return (await versionOf(read, enginePath(join(folder, name)))).version;
}

const held = (...args) => lotsOf(...args).map(({ key, piece, copies }) => `${copies} ${key}.${piece.id}`);
const warned = (each, format) =>
  warningsOn(each, lotsOf(each, {}), format).map(({ code, span, message }) => `${span.line} ${code}: ${message}`);

const PACK = `cards:
  a: { deck: bonus, count: 3, text: Repair 1 shield., effect: [{ repair: 1 }] }
  none: { deck: bonus, count: 0 }
tiles:
  reef: { kind: hazard, ring: 2 }
`;

test('a pack gives its own pieces, and with `all` what a scenario gives', async () => {
  const pack = await version(PACK);
  expect(held(pack, {})).toEqual(['3 cards.a', '1 tiles.reef']);
  expect(held(pack, { all: true })).toEqual(held(await version(PACK, {}, 'a.scenario.yaml'), {}));
  expect(held(pack, { all: true }).length).toBeGreaterThan(50);
});

test('`only` takes decks and kinds, and names the choices for any other word', async () => {
  const pack = await version(PACK);
  expect([held(pack, { only: ['bonus'] }), held(pack, { only: ['tiles'] })]).toEqual([['3 cards.a'], ['1 tiles.reef']]);
  expect(() => lotsOf(pack, { only: ['bonsu'] })).toThrow(
    /no deck or kind of piece .*bonsu.* Choose from cards, tiles/,
  );
});

test('a card that a setting counts has that many copies', async () => {
  const table = await version('rules: { black-hole-cards: 2 }', {}, 'a.scenario.yaml');
  expect(held(table, {})).toContain('2 cards.black-hole');
});

test('a card that only an effect brings in has a copy for each player', async () => {
  expect(held(await version('', {}, 'a.scenario.yaml'), {})).toContain('4 cards.wild-coordinates');
});

test.each([
  ['nothing', PACK, []],
  ['the effect alone', PACK.replace('repair: 1', 'repair: 2'), []],
  ['the text', PACK.replace('1 shield', '2 shields'), ['3 cards.a']],
  ['a higher count', PACK.replace('count: 3', 'count: 5'), ['2 cards.a']],
  ['a lower count', PACK.replace('count: 3', 'count: 1'), []],
  ['a card that was left out', PACK.replace('count: 0', 'count: 2'), ['2 cards.none']],
  ['a new tile', `${PACK}  shoal: { kind: hazard, ring: 2 }`, ['1 tiles.shoal']],
])('against another version, %s changed', async (_, text, wanted) => {
  expect(held(await version(text), { against: await version(PACK) })).toEqual(wanted);
});

test('a card whose picture was redrawn has changed, and one whose picture moved has not', async () => {
  const drawn = (name, colour) => version(`cards: { a: { deck: bonus, art: ${name} } }`, { [name]: plainPng(colour) });
  const against = await drawn('a.png', [255, 0, 0]);
  expect(held(await drawn('a.png', [0, 0, 255]), { against })).toEqual(['1 cards.a']);
  expect(held(await drawn('art/b.png', [255, 0, 0]), { against })).toEqual([]);
});

test('a character that the font lacks is a warning on its line, and Greek, Cyrillic and accents are not', async () => {
  const pack = await version(`cards:
  a:
    deck: bonus
    name: Ωμέγα Привет Łódź Việt
    text: Gain 1 🚀.
    flavor: 星
`);
  expect(warned(pack)).toEqual([
    expect.stringMatching(/^6 missing-glyph: The font has no 🚀 \(U\+1F680\), in the text of/),
    expect.stringMatching(/^7 missing-glyph: The font has no 星 \(U\+661F\), in the flavor of/),
  ]);
});

test('text that fits a poker card overflows a mini one', async () => {
  const pack = await version(`cards: { a: { deck: bonus, text: ${'Some more words. '.repeat(45)} } }`);
  expect([warned(pack), warned(pack, CARD_FORMATS.mini)]).toEqual([[], [expect.stringContaining('text-overflow')]]);
});

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}
const GOOD = plainPng([1, 2, 3]);
const pngOf = (header, pixels) =>
  Buffer.concat([
    GOOD.subarray(0, 8),
    chunk('IHDR', Buffer.from(header, 'hex')),
    chunk('IDAT', deflateSync(pixels)),
    chunk('IEND', Buffer.alloc(0)),
  ]);

test.each([
  ['missing', {}, 'is missing'],
  ['text', { 'a.png': 'Not a picture' }, 'is not a PNG or a JPEG'],
  ['a folder', { 'a.png/inside': '' }, 'is not a file'],
  ['cut short', { 'a.png': GOOD.subarray(0, 60) }, 'is damaged'],
  ['the first bytes of a JPEG', { 'a.png': Buffer.from('ffd8ffe00010', 'hex') }, 'is damaged'],
  ['vast', { 'a.png': pngOf('0000ea600000ea600806000000', Buffer.alloc(9)) }, 'is 60000 by 60000 pixels'],
  ['more than it says', { 'a.png': pngOf('00000002000000020806000001', Buffer.alloc(1e7)) }, 'is damaged'],
])('a picture that is %s is a warning, and reaches no renderer', async (_, files, fault) => {
  const pack = await version('cards:\n  a: { deck: bonus, art: ./a.png }', files);
  expect([pack.art.size, warned(pack)]).toEqual([
    0,
    [expect.stringContaining(`3 art: The picture \`a.png\` ${fault}`)],
  ]);
});

test('a picture on the web is said to be so', async () => {
  const pack = await version('cards: { a: { deck: bonus, art: "https://example.com/a.png" } }');
  expect(warned(pack)).toEqual([expect.stringContaining('is on the web, and Orrery fetches nothing')]);
});

test("a picture's path starts from the file that names it", async () => {
  const table = await version(
    'packs: [./deep/b.pack.yaml]\ncards: { a: { count: 2 } }',
    { 'deep/b.pack.yaml': packOf("cards: { a: { deck: bonus, art: 'art\\a.png' } }"), 'deep/art/a.png': GOOD },
    'a.scenario.yaml',
  );
  expect([...table.art.values()]).toEqual([`data:image/png;base64,${GOOD.toString('base64')}`]);
});

test('`orrery check` warns of a missing picture', () => {
  const folder = folderWith({ 'a.pack.yaml': packOf('cards:\n  a: { deck: bonus, art: a.png }') });
  expect(orrery(folder, 'check', '.', '--json').json.problems).toMatchObject([
    { line: 3, code: 'art', severity: 'warning' },
  ]);
});
