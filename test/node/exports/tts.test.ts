import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { formatOf, POKER, STICKER } from '../../../engine/cards/layout';
import { decode } from '../../../engine/content/files';
import { distinct, range } from '../../../engine/core/data';
import { readFromDisk } from '../../../node/disk';
import { versionOf } from '../../../node/exports';
import { lotsOf } from '../../../node/exports/lots';
import { folderAt } from '../../../node/exports/tts/address';
import { renderer } from '../../../node/exports/tts/raster';
import { gridFor } from '../../../node/exports/tts/sheets';
import { drawPicture } from '../../../webview/drawing/piece';
import { orrery } from '../../support/command';
import { folderWith } from '../../support/files';
import { JPEG, plainPng, turnedJpeg } from '../../support/pictures';
import { colourAt, packVersion, savedObject, ttsOf } from '../../support/tts';

const ONE = { cards: { a: { deck: 'bonus' } } };
const tint = (index) => [3 * index, 255 - 3 * index, 7];

/** Each card's picture is a colour of its own. */
function tinted(count, more = {}) {
  const cards = range(count).map((n) => [`c${n}`, { name: `${n}`, deck: 'bonus', art: `${n}.png`, ...more[n] }]);
  const files = Object.fromEntries(range(count).map((n) => [`/${n}.png`, decode(plainPng(tint(n)))]));
  return ttsOf({ cards: Object.fromEntries(cards) }, { files });
}

function expectOwnFaces({ cards, faceOf }) {
  const shown = cards.map((card) => colourAt(faceOf(card), 0.5, 0.5));
  expect(shown).toEqual(cards.map(({ Nickname }) => [...tint(Number(Nickname)), 255]));
}

const gridsOf = ({ CustomDeck }) => Object.values(CustomDeck).map(({ NumWidth, NumHeight }) => [NumWidth, NumHeight]);

test('70 cards fill one sheet, in slots from 0 row by row, and copies share a slot', async () => {
  const made = await tinted(70, { 1: { count: 3 } });
  const [deck] = made.piles;
  const [[key, sheet]] = Object.entries(deck.CustomDeck);
  expect(gridsOf(deck)).toEqual([[10, 7]]);
  expect(sheet).toMatchObject({ BackIsHidden: true, UniqueBack: false });
  expect(made.image(sheet.FaceURL)).toMatchObject({ width: 4090, height: 4004 });
  expect(deck.DeckIDs).toEqual([0, 1, 1, ...range(70).slice(1)].map((slot) => 100 * Number(key) + slot));
  expect(made.said).toBe('72 cards on 1 sheet');
  expectOwnFaces(made);
});

test('the 71st card starts a second sheet of the same deck', async () => {
  const made = await tinted(71);
  const [deck] = made.piles;
  expect([made.piles.length, deck.Name, deck.Nickname]).toEqual([1, 'DeckCustom', 'Bonus']);
  expect(gridsOf(deck).sort()).toEqual([
    [10, 7],
    [2, 2],
  ]);
  expect(deck.DeckIDs).toEqual(made.cards.map(({ CardID }) => CardID));
  expect(deck.DeckIDs.slice(69).map((id) => id % 100)).toEqual([69, 0]);
  expect(distinct(Object.values(deck.CustomDeck).map(({ BackURL }) => BackURL))).toHaveLength(1);
  expectOwnFaces(made);
});

test('a deck of one is a lone card, but two copies are a deck', async () => {
  const lone = await tinted(2, { 0: { count: 0 } });
  expect(lone.piles).toMatchObject([{ Name: 'Card', Nickname: '1', Hands: true, Transform: { rotZ: 180 } }]);
  expect(lone.text).not.toMatch(/DeckIDs|ContainedObjects/);
  expectOwnFaces(lone);
  expect((await tinted(1, { 0: { count: 2 } })).piles).toMatchObject([{ Name: 'DeckCustom', DeckIDs: { length: 2 } }]);
});

test.each([POKER, STICKER])('any number of $noun faces fits the limits of a sheet, in shape', (format) => {
  for (const count of range(71).slice(1)) {
    const { columns, rows, cell } = gridFor(count, format);
    expect([columns >= 2, columns <= 10, rows >= 2, rows <= 7, columns * rows >= count]).not.toContain(false);
    expect(Math.max(columns * cell.width, rows * cell.height)).toBeLessThanOrEqual(4096);
    expect(cell.width / cell.height).toBeCloseTo(format.width / format.height, 2);
  }
});

test("users' words stay text, on the sheet and in the tooltip", async () => {
  const name = '</script><b>&amp; "x"';
  const text = '=1+1 [b]x[/B] [FF0000]y[-] [url=z]z[/url] [[i]] [10] [Action]\n]]>\u0007';
  const square = '<rect width="63" height="88" fill="red"/>';
  const cards = { a: { deck: 'odd', name, text }, b: { deck: 'odd', text: `</text>${square}<text>` } };
  const made = await ttsOf({ decks: { odd: { name: '[sub]../Колода' } }, cards });
  expect(made.all.map(({ Nickname }) => Nickname)).toEqual(['[ sub ]../Колода', name, 'B']);
  expect(made.cards[0].Description).toBe(
    '=1+1 [ b ]x[ /B ] [ FF0000 ]y[ - ] [ url=z]z[ /url ] [[ i ]] [ 10 ] [Action]\n]]>',
  );
  expect(colourAt(made.faceOf(made.cards[1]), 0.01, 0.99)).toEqual([0xf6, 0xf2, 0xe8, 255]);
  expect(made.text).not.toMatch(/Lua|XmlUI/);
  expect([...made.content.keys()].filter((file) => !/^[a-z\d-]+\.(png|json)$/.test(file))).toEqual([]);
});

test('words are drawn in the card font, and what does not fit or has no glyph is a warning', async () => {
  const cards = { a: { deck: 'bonus', name: 'Ж' }, b: { deck: 'bonus', name: 'Ω' }, c: { deck: 'bonus', name: '漢' } };
  const made = await ttsOf({ cards: { ...cards, d: { deck: 'bonus', text: 'word '.repeat(1000) } } });
  const bands = made.cards.slice(0, 3).map((card) => made.faceOf(card).data.toString('hex', 0, 4 * 630 * 140));
  expect(distinct(bands)).toHaveLength(3);
  expect(made.problems.map(({ code }) => code).sort()).toEqual(['missing-glyph', 'text-overflow']);
  expect(made.cards[3].Description).toMatch(/^(word ){399}word…$/);
});

test('an edit renames only the sheet that shows it, and keeps every GUID', async () => {
  const pack = (text) => ({ cards: { a: { deck: 'bonus', text }, b: { deck: 'events' } } });
  const [before, again, after] = [await ttsOf(pack('Old.')), await ttsOf(pack('Old.')), await ttsOf(pack('New.'))];
  expect(again.text).toBe(before.text);
  expect([...after.content.keys()].filter((file) => !before.content.has(file))).toEqual([
    expect.stringMatching(/^bonus-sheet-1-/),
  ]);
  expect(after.all.map(({ GUID }) => GUID)).toEqual(before.all.map(({ GUID }) => GUID));
  const changed = await ttsOf(pack('New.'), { against: await packVersion(pack('Old.')) });
  expect(changed.all).toMatchObject([{ Description: 'New.' }]);
});

test('against another version, a piece whose tooltip alone differs is exported again', async () => {
  const pack = (text, name) => ({ tiles: { comet: { text } }, tokens: { bell: { name, supply: 2 }, horn: {} } });
  const { all } = await ttsOf(pack('Duck.', 'Big'), { against: await packVersion(pack('Dodge.', 'Bell')) });
  const pieces = all.filter(({ Name }) => Name !== 'Bag');
  expect(pieces.map(({ Nickname }) => Nickname)).toEqual(['Comet', 'Big', 'Big']);
  expect(pieces[0].Description).toMatch(/^Duck\./);
});

test('hexes and discs are tokens, cut out along a clear margin, in bags', async () => {
  const tokens = { few: { supply: 3, text: 'Beeps.' }, one: {}, other: {} };
  const made = await ttsOf({ tiles: { reef: { kind: 'hazard', zones: { main: { radius: 150 } } } }, tokens });
  expect(made.piles.map(({ Name, Nickname, ContainedObjects }) => [Name, Nickname, ContainedObjects.length])).toEqual([
    ['Bag', 'Tiles', 1],
    ['Bag', 'Few', 3],
    ['Bag', 'Tokens', 2],
  ]);
  expect(made.problems).toMatchObject([{ code: 'cut-off' }]);
  const [hex, disc] = made.piles.map(({ ContainedObjects: [first] }) => first);
  expect(disc).toMatchObject({ Name: 'Custom_Token', Description: 'Beeps.' });
  // 90 mm across the flats, and 26 mm across.
  expect(hex.Transform.scaleX / disc.Transform.scaleX).toBeCloseTo(90 / Math.cos(Math.PI / 6) / 26, 1);
  const opacities = ({ CustomImage }, points) =>
    points.map(([x, y]) => colourAt(made.image(CustomImage.ImageURL), x, y)[3]);
  const points = [
    [0, 0.5],
    [0.05, 0.5],
    [0.95, 0.5],
    [0.999, 0.5],
    [0.13, 0.13],
    [0.5, 0.05],
  ];
  expect(opacities(hex, points)).toEqual([0, 255, 255, 0, 0, 0]);
  expect(opacities(disc, points)).toEqual([0, 255, 255, 0, 0, 255]);
});

test('squares and the board are tiles of one scale, and a resource lies face down', async () => {
  const made = await ttsOf({ game: 'sector-survey' }, { all: true, only: ['resources', 'board'] });
  expect(made.piles.map(({ Nickname }) => Nickname)).toEqual(['Resources', 'Red base', 'Blue base', 'Board']);
  const resources = made.piles[0].ContainedObjects;
  const board = made.piles.at(-1);
  expect(resources[0]).toMatchObject({ Name: 'Custom_Tile', HideWhenFaceDown: true, Transform: { rotZ: 180 } });
  const [back, ...others] = distinct(resources.map(({ CustomImage }) => CustomImage.ImageSecondaryURL));
  expect([made.image(back).width, others]).toEqual([250, []]);
  expect(board).toMatchObject({ Name: 'Custom_Tile', Transform: { rotZ: 0 } });
  expect(board.Transform.scaleX / resources[0].Transform.scaleX).toBeCloseTo(
    made.image(board.CustomImage.ImageURL).width / 250,
    1,
  );
  // At scale 1 a tile reaches one unit from its middle.
  expect(board.Transform.posZ - board.Transform.scaleZ).toBeGreaterThan(made.piles[0].Transform.posZ + 2);
});

test('a photo stands as its camera noted, and one that cannot be drawn is a warning', async () => {
  const photos = range(8).map((n) => turnedJpeg(n + 1));
  const files = Object.fromEntries(
    [...photos, JPEG.subarray(0, JPEG.indexOf('ffda', 0, 'hex'))].map((bytes, n) => [`/${n}.jpg`, decode(bytes)]),
  );
  const cards = Object.fromEntries(range(9).map((n) => [`c${n}`, { deck: 'bonus', art: `${n}.jpg` }]));
  const made = await ttsOf({ cards }, { files });
  const letter = ([red, green, blue]) => (red > 128 ? (green > 128 ? 'w' : 'r') : blue > 128 ? 'b' : 'g');
  const tops = made.cards
    .slice(0, 8)
    .map((card) => [0.2, 0.8].map((x) => letter(colourAt(made.faceOf(card), x, 0.3))).join(''));
  expect(tops).toEqual(['rg', 'gr', 'wb', 'bw', 'rb', 'br', 'wg', 'gw']);
  expect(made.problems).toMatchObject([{ code: 'art', message: expect.stringContaining('`8.jpg` is damaged') }]);
});

test.each([
  ['https://example.com', 'https://example.com/'],
  ['HTTPS://example.com/my game/é/', 'https://example.com/my%20game/%C3%A9/'],
  ['file:///c%3A/My%20Games/%C3%A9', 'file:///c:/My Games/é/'],
  ['file:///home/a%23b/100%25', 'file:///home/a%23b/100%25/'],
])('the folder %s is written %s', (url, written) => {
  expect(folderAt(url)).toBe(written);
});

test.each([
  '',
  'sheets',
  'C:\\sheets',
  'https://',
  'ftp://example.com',
  'https://example.com/?dl=1',
  'https://me:pw@example.com',
  'file:///100%',
])('the address "%s" is refused', (url) => {
  expect(() => folderAt(url)).toThrow(/^The address .* Give /);
});

test('an export of nothing, or of too much, is refused with a way out', async () => {
  await expect(ttsOf({})).rejects.toThrow('A pack gives only its own');
  await expect(ttsOf(ONE, { against: await packVersion(ONE) })).rejects.toThrow('No piece differs');
  await expect(ttsOf({ cards: { a: { deck: 'bonus', count: 10_001 } } })).rejects.toThrow('That is 10001 pieces');
});

test('an export can be cancelled', async () => {
  await expect(ttsOf(ONE, { pause: () => Promise.reject(new Error('Cancelled')) })).rejects.toThrow('Cancelled');
});

test.each([
  ['space-borne', 'coordinates,pilots,stickers', ['Coordinates', 'Pilots', 'Stickers']],
  ['firefly', 'grell,ships,contacts', ['Grell', 'Ships', 'Contacts']],
  ['smugglers', 'destiny,verdicts', ['Destiny', 'Verdicts']],
  ['sector-survey', 'cards,pieces', ['Technology', 'Pieces']],
  ['space-mercenaries', 'basic,tokens', ['Simple Move', 'Mine']],
])('the command exports %s, and each CardID shows its card', async (game, only, names) => {
  const [folder, path] = [folderWith({}), `orrery:${game}/base.pack.yaml`];
  const { status, json } = orrery(folder, 'export', path, '--as', 'tts', '--out', 'out', '--only', only, '--json');
  expect([status, json.problems]).toEqual([0, []]);
  const file = (suffix) => readFileSync(join(folder, 'out', `${game}-base.${suffix}`));
  const saved = savedObject(String(file('json')), (url) => readFileSync(fileURLToPath(url)));
  expect(PNG.sync.read(file('png'))).toMatchObject({ width: 256, height: 256 });
  expect(saved.piles.map(({ Nickname }) => Nickname)).toEqual(expect.arrayContaining(names));
  expect(distinct(saved.all.map(({ GUID }) => /^[\da-f]{6}$/.exec(GUID)[0]))).toHaveLength(saved.all.length);
  expect(distinct(saved.piles.map(({ Transform: { posX, posZ } }) => `${posX} ${posZ}`))).toHaveLength(
    saved.piles.length,
  );
  const named = distinct(saved.text.match(/file:[^"]+/g)).map((url) => url.split('/').at(-1));
  expect(readdirSync(join(folder, 'out')).sort()).toEqual([...named, `${game}-base.json`, `${game}-base.png`].sort());

  const { version } = await versionOf(async (each) => readFromDisk(each), path);
  const render = await renderer();
  const lots = lotsOf(version, { only: only.split(',') }).filter(({ key }) => formatOf(key));
  const wrong = lots.filter(({ key, piece, copies }) => {
    const cards = saved.cards.filter(({ Nickname }) => Nickname === piece.name);
    expect([cards.length, distinct(cards.map(({ CardID }) => CardID)).length]).toEqual([copies, 1]);
    const face = saved.faceOf(cards[0]);
    return !render(face, (svg) => drawPicture(svg, version.scenario, key, piece.id, { bleed: 0 })).data.equals(
      face.data,
    );
  });
  expect(wrong.map(({ piece }) => piece.id)).toEqual([]);
});

test('the command takes --url, refuses nonsense, and overwrites only with --force', () => {
  const folder = folderWith({ 'my.pack.yaml': JSON.stringify({ game: 'space-borne', ...ONE }) });
  const run = (...more) => orrery(folder, 'export', 'my.pack.yaml', '--as', 'tts', '--out', 'out', ...more);
  expect(run('--url', 'nonsense')).toMatchObject({ status: 1, stderr: expect.stringContaining('`nonsense` is not') });
  expect(readdirSync(folder)).toEqual(['my.pack.yaml']);
  expect(run().stdout).toBe('Wrote out: 1 card on 1 sheet.\n');
  expect(run().status).toBe(1);
  expect(run('--url', 'https://example.com/a', '--force').status).toBe(0);
  expect(readFileSync(join(folder, 'out/my.json'), 'utf8')).toContain(
    '"FaceURL": "https://example.com/a/bonus-sheet-1-',
  );
});
