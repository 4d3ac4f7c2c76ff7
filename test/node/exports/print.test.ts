import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { widthOf } from '../../../engine/cards/font';
import { GAMES } from '../../../engine/games';
import { readFromDisk } from '../../../node/disk';
import { versionOf } from '../../../node/exports';
import { exportPdf } from '../../../node/exports/pdf';
import { folderWith } from '../../support/files';
import { near, pagesOf } from '../../support/pdf';

async function versionFrom(content, name = 'a.pack.yaml', files = {}) {
  const texts = { [`/${name}`]: JSON.stringify({ game: 'space-borne', ...content }), ...files };
  const { version, problems } = await versionOf(async (path) => texts[path] ?? readFromDisk(path), `/${name}`);
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return version;
}

const scenario = (content = {}) => versionFrom(content, 'a.scenario.yaml');
const made = async (version, choices = {}) => exportPdf(await version, choices, async () => {});

async function printed(version, choices) {
  const result = await made(version, choices);
  const pages = await pagesOf(result.content);
  return { ...result, pages, pieces: pages.flatMap((page) => page.pieces) };
}

/** Each card has a deck, and so a back, of its own. */
function numbered(count) {
  const numbers = Array.from({ length: count }, (_, number) => number);
  return versionFrom({
    decks: Object.fromEntries(numbers.map((number) => [`d${number}`, { name: `Deck ${number}` }])),
    cards: Object.fromEntries(numbers.map((number) => [`c${number}`, { deck: `d${number}`, name: `Card ${number}` }])),
  });
}

const sizeOf = ({ width, height }) => [width, height];
const circlesOn = ({ paths }) => paths.filter(({ points, width, height }) => points.length > 4 && width === height);

function expectPrintable({ width, height, pieces, paths }) {
  for (const { left, top, right, bottom } of [...pieces, ...paths]) {
    expect(Math.min(left, top, near(width - right), near(height - bottom))).toBeGreaterThanOrEqual(5);
  }
}

test.each([
  ['a4', [210, 297]],
  ['letter', [215.9, 279.4]],
])('nine cards of 63 by 88 mm fill a page of %s, with a crop mark at both ends of every cut', async (paper, size) => {
  const { pages, said } = await printed(numbered(10), { paper });
  const [page] = pages;
  expect([said, sizeOf(page)]).toEqual(['10 cards on 2 pages', size]);
  expect(page.pieces.map(({ lines }) => lines[0])).toEqual([...'012345678'].map((number) => `Card ${number}`));
  const [first, last] = [page.pieces[0], page.pieces[8]];
  for (const card of page.pieces) {
    expect([sizeOf(card), sizeOf(card.paths[0])]).toEqual([
      [63, 88],
      [63, 88],
    ]);
    for (const x of [card.left, card.right]) {
      const marks = page.paths.filter((mark) => mark.x === x && mark.height > 1.5);
      expect([marks.some(({ bottom }) => bottom < first.top), marks.some(({ top }) => top > last.bottom)]).toEqual([
        true,
        true,
      ]);
    }
    for (const y of [card.top, card.bottom]) {
      const marks = page.paths.filter((mark) => mark.y === y && mark.width > 1.5);
      expect([marks.some(({ right }) => right < first.left), marks.some(({ left }) => left > last.right)]).toEqual([
        true,
        true,
      ]);
    }
  }
  expectPrintable(page);
  expect(pages[1].footer).toBe('Page 2 of 2 · Deck 9 · a.pack.yaml');
  expect(page.lines.at(-1)).toMatch(/at 100%\. This is 50 mm:$/);
  expect(page.paths.filter(({ width, height }) => width + height === 50)).toHaveLength(1);
});

test.each([
  ['bridge', [57, 88]],
  ['mini', [44, 67]],
  ['tarot', [70, 120]],
])('a %s card has its size, and a sticker keeps its own', async (cardSize, size) => {
  const pack = versionFrom({ cards: { a: { deck: 'bonus' } }, stickers: { b: { text: 'Hello.' } } });
  const { pieces } = await printed(pack, { cardSize });
  expect(pieces.map((piece) => sizeOf(piece).sort((a, b) => a - b))).toEqual([size, [44, 63]]);
});

test('bleed runs past the cut, which stays where the marks are', async () => {
  const [page] = (await printed(numbered(8), { bleed: 3 })).pages;
  expect(page.pieces.map(sizeOf)).toEqual(Array(8).fill([94, 69]));
  const [first] = page.pieces;
  // The first path is the clip, and the card's ground fills it.
  expect(first.paths.filter((path) => `${sizeOf(path)}` === '94,69').length).toBeGreaterThan(1);
  const cuts = page.paths.filter(({ bottom }) => bottom < first.top).map(({ x }) => near(x - first.left));
  expect(cuts).toEqual([3, 91, 97, 185]);
  expectPrintable(page);
});

test.each([
  ['long-edge', 0, 'a4'],
  ['short-edge', 0, 'letter'],
  ['long-edge', 3, 'letter'],
  ['short-edge', 3, 'a4'],
])(
  'turned on its %s, with %d mm of bleed on %s, each back is behind its face and the same way up',
  async (backs, bleed, paper) => {
    const [front, back] = (await printed(numbered(5), { backs, bleed, paper, offset: [1.5, -0.5] })).pages;
    expect([front.pieces.length, back.pieces.length]).toEqual([5, 5]);
    for (const { x, y, up, lines } of front.pieces) {
      const behind = back.pieces.find((piece) => piece.lines.includes(lines[0].replace('Card', 'Deck')));
      const seen = backs === 'long-edge' ? [front.width - x, y, -up[0], up[1]] : [x, front.height - y, up[0], -up[1]];
      expect([behind.x - 1.5, behind.y + 0.5, ...behind.up].map(near)).toEqual(seen.map(near));
    }
  },
);

test('with backs, what has none gets a blank one, and a resource lies face down', async () => {
  const { pages } = await printed(scenario({ game: 'sector-survey' }), { backs: 'long-edge', only: ['resources'] });
  expect(pages.map(({ footer }) => footer.split(' · ')[1])).toEqual([
    'Resources',
    'Backs of Resources',
    'Key',
    'Blank back',
  ]);
  expect(pages[1].pieces.map(({ lines }) => lines.join())).toEqual(Array(24).fill('?'));
});

test.each([
  [90, 0],
  [70, 2],
])(
  'a hex is %d mm across the flats with %d mm of bleed, and its planet is the size that a flick meets',
  async (size, bleed) => {
    const table = scenario({ rules: { 'tile-size': size, 'planet-radius': 27 }, galaxy: { rings: 4 } });
    const { pages } = await printed(table, { only: ['tiles'], bleed });
    const sheets = pages.filter(({ footer }) => footer.includes('Tiles'));
    const hexes = sheets.flatMap(({ pieces }) => pieces);
    expect(hexes).toHaveLength(61);
    const planet = hexes.find(({ lines }) => lines.includes('Red Planet'));
    const { points } = planet.paths.at(-1);
    const sides = points.map(([x, y], at) => near(Math.hypot(x - points.at(at - 1)[0], y - points.at(at - 1)[1])));
    expect(sides).toEqual(Array(6).fill(near(size / Math.sqrt(3))));
    expect([Math.min(...sizeOf(planet.paths.at(-1))), Math.min(...sizeOf(planet))]).toEqual([size, size + 2 * bleed]);
    expect(planet.paths).toContainEqual(expect.objectContaining({ width: 54, height: 54, x: planet.x, y: planet.y }));
    for (const page of sheets) {
      expectPrintable(page);
      const apart = page.pieces.flatMap((a, at) =>
        page.pieces.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
      );
      expect(Math.min(...apart)).toBeGreaterThan(size + 2 * bleed);
    }
  },
);

test.each([
  ['a4', 4],
  ['letter', 3],
])('on %s the battle board is %d parts that make 200 by 700 mm, and no join crosses a hole', async (paper, count) => {
  const { pages } = await printed(scenario(), { only: ['board'], paper });
  const parts = pages.filter(({ footer }) => footer.includes('Battle board'));
  expect(parts).toHaveLength(count);
  const spans = parts.map(({ pieces: [board], paths: [window], lines }, at) => {
    // From the near end of the lane.
    const along = (x, y) => near((x - board.x) * board.up[0] + (y - board.y) * board.up[1] + 350);
    expect(sizeOf(board).sort()).toEqual([200, 700]);
    expect(sizeOf(window)).toContain(200);
    const across = (size) => board.paths.filter(({ width, height }) => width === size && height === size);
    for (const size of [24, 60, 90])
      expect(across(size).map(({ x, y }) => along(x, y))).toEqual([205, 295, 385, 475, 565, 655]);
    const launch = board.paths.find((path) => path.width + path.height === 200);
    expect(along(launch.x, launch.y)).toBe(50);
    const joins = lines.flatMap((line) => line.match(/join it to part (\d)/)?.[1] ?? []).map(Number);
    expect(joins.sort()).toEqual([at, at + 2].filter((part) => part >= 1 && part <= count));
    expectPrintable({ ...parts[at], pieces: [] });
    return [along(window.left, window.top), along(window.right, window.bottom)].sort((a, b) => b - a);
  });
  expect([...spans.map(([far]) => far), 0]).toEqual([700, ...spans.map(([, close]) => close)]);
  for (const [far] of spans)
    for (const hole of [205, 295, 385, 475, 565, 655]) expect(Math.abs(far - hole)).toBeGreaterThan(12);
});

test('a ship and a solid token are cut at the radius that a flick uses', async () => {
  const tokens = { whale: { zones: { main: { radius: 25, solid: true, offset: [5, 0] } } } };
  const [page] = (await printed(scenario({ rules: { 'ship-radius': 11.5 }, tokens }), { only: ['board', 'tokens'] }))
    .pages;
  const ships = page.pieces.filter(({ width }) => width === 23);
  expect(ships.map(({ lines }) => lines.join())).toEqual(['R', 'B', 'G', 'Y']);
  expect(circlesOn(page.pieces[0]).at(-1)).toMatchObject({ width: 50, x: page.pieces[0].x });
  expectPrintable(page);
});

test('a tile that is larger than a page is split, and a zone past its edge is a warning', async () => {
  const pack = versionFrom({
    rules: { 'tile-size': 300 },
    tiles: { rift: { kind: 'hazard', zones: { rim: { radius: 60, offset: [0, 100] } } } },
  });
  const { pages, problems } = await printed(pack);
  expect(pages.map(({ footer }) => footer.split(' · ')[1])).toEqual(
    [1, 2, 3, 4].map((part) => `Rift, part ${part} of 4`),
  );
  expect(problems).toMatchObject([{ code: 'cut-off', severity: 'warning', message: expect.stringContaining('`rim`') }]);
});

test('text stays text in three embedded fonts, with every accent', async () => {
  const [name, text, flavor] = [
    'Ωμέγα Жук',
    '</script>\n=1+1 &amp;\nŽluťoučký замо́к\noffice AVATAR',
    'Việt Ελλάδα привет',
  ];
  const { pages, problems } = await printed(versionFrom({ cards: { a: { deck: 'bonus', name, text, flavor } } }));
  expect(pages[0].pieces[0].lines).toEqual([name, ...text.split('\n'), flavor, 'Bonus']);
  expect(problems).toEqual([]);
  expect(pages[0].fonts.map((font) => [font.name.replace(/^[A-Z]{6}\+/, 'subset of '), font.missingFile])).toEqual(
    ['Bold', 'Regular', 'It'].map((style) => [`subset of SourceSans3-${style}`, false]),
  );
});

test('a line is as wide as the layout measured it', async () => {
  const text = 'AVATAR office To.';
  const { content } = await made(versionFrom({ cards: { a: { deck: 'bonus', text } } }));
  const page = await (await getDocument({ data: new Uint8Array(content) }).promise).getPage(1);
  const { width, height } = (await page.getTextContent()).items.find(({ str }) => str === text);
  expect(width / height).toBeCloseTo(widthOf(text, 'regular'), 2);
});

test('overflow and missing glyphs are warnings on a card, on a board and in the key', async () => {
  const cards = { a: { deck: 'bonus', name: 'Go 🚀', text: 'Many words. '.repeat(80) } };
  const tokens = { buoy: { text: 'Take 龍.' }, saga: { text: 'A line.\n'.repeat(100) } };
  const { problems } = await made(versionFrom({ cards, tokens }));
  expect(problems.map(({ code, message }) => [code, message.slice(0, 26)])).toEqual([
    ['missing-glyph', 'The font has no 🚀 (U+1F68'],
    ['text-overflow', 'The text does not fit on t'],
    ['missing-glyph', 'The font has no `龍`, in th'],
    ['text-overflow', 'The text of `Saga` is long'],
  ]);
  const map = await made(scenario({ game: 'firefly', sectors: { verity: { name: '真' } } }), { only: ['board'] });
  expect(map.problems).toMatchObject([{ code: 'missing-glyph', message: expect.stringContaining('`真`, on the map') }]);
});

test('a picture covers its space unstretched, and is stored once', async () => {
  const png = new PNG({ width: 40, height: 40 });
  const files = { '/a.png': `data:image/png;base64,${PNG.sync.write(png, { colorType: 2 }).toString('base64')}` };
  const card = { deck: 'bonus', text: 'Hello.', art: './a.png' };
  const pack = versionFrom({ cards: { a: card, b: card, c: { ...card, art: './none.png' } } }, 'a.pack.yaml', files);
  const { pieces, content, problems } = await printed(pack);
  expect(pieces.map(({ pictures }) => pictures.map(sizeOf))).toEqual([[[63, 63]], [[63, 63]], []]);
  expect(
    Buffer.from(content)
      .toString('latin1')
      .match(/\/Subtype \/Image/g),
  ).toHaveLength(1);
  expect(problems.map(({ code }) => code)).toEqual(['art']);
});

test('against another version, only what differs is printed', async () => {
  const against = await scenario();
  const said = async (content) => (await made(scenario(content), { against })).said;
  await expect(said({})).rejects.toThrow('Nothing that is printed has changed since a.scenario.yaml');
  expect(await said({ rules: { 'launch-line': 60 } })).toBe('the battle board on 4 pages');
  expect(await said({ rules: { 'pirate-supply': 43 } })).toBe('3 counters on 1 page');
  const { pieces } = await printed(scenario({ pilots: { ryder: { text: 'New.' } } }), { against });
  expect(pieces.map(({ lines }) => lines)).toEqual([['Captain Ryder', 'New.', 'Pilot']]);
  const { pages } = await printed(scenario({ tiles: { comet: { text: 'Duck.' } } }), { against });
  expect(pages.map(({ lines }) => lines.slice(0, -2))).toEqual([['Comet', 'Duck.', 'Goes in ring 3.']]);
});

test('blank hexes come after the other tiles, where they can be skipped', async () => {
  const { pieces } = await printed(scenario(), { only: ['tiles'] });
  const blanks = pieces.filter(({ width }) => width > 50).map(({ lines }) => lines.includes('Open Space'));
  expect([blanks[0], blanks.at(-1), blanks.indexOf(true) - blanks.lastIndexOf(false)]).toEqual([false, true, 1]);
});

test('a pack prints its own pieces, and the board when asked', async () => {
  const pack = await versionFrom({ game: 'firefly', sectors: { verity: { name: 'Truth' } } });
  expect((await made(pack)).said).toBe('1 sector on 1 page');
  expect((await made(pack, { only: ['board'] })).said).toMatch(/ counters and the map on 3 pages$/);
  await expect(made(pack, { only: ['cards'] })).rejects.toThrow('a.pack.yaml has nothing of `cards` to print.');
});

test('copies cost little, the same files give the same bytes, and a ream is the most', async () => {
  const copies = (count) => made(versionFrom({ cards: { a: { deck: 'bonus', tags: ['red'], count } } }));
  const [one, many, again] = [await copies(1), await copies(900), await copies(900)];
  expect(many.said).toBe('900 cards on 100 pages');
  expect(many.content.length - one.content.length).toBeLessThan(900 * 200);
  expect(Buffer.compare(many.content, again.content)).toBe(0);
  const cards = Object.fromEntries([...'abcdef'].map((id) => [id, { deck: 'bonus', count: 900 }]));
  await expect(made(versionFrom({ cards }))).rejects.toThrow('To print 5400 cards would take more than 500 sheets.');
});

const TABLES = {
  'space-borne': ['91 tiles', 'Black Hole'],
  'sector-survey': ['24 resources', '11'],
  'space-mercenaries': ['64 tokens', 'f'],
  smugglers: ['12 planets', 'Koroth'],
  firefly: ['the map', 'Verity'],
};

test.each([...GAMES.keys()])('the built command prints %s, with no node_modules in reach', async (game) => {
  const folder = folderWith({});
  cpSync('dist', join(folder, 'dist'), {
    recursive: true,
    filter: (path) => /^dist$|(cli|hosts)\.js$|\.ttf$/.test(path),
  });
  cpSync(`scenarios/${game}`, join(folder, 'scenarios', game), { recursive: true });
  cpSync('package.json', join(folder, 'package.json'));
  const args = ['dist/cli.js', 'export', `orrery:${game}/standard`, '--as', 'pdf', '--out', 'a.pdf'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  expect([status, stderr, existsSync(join(folder, 'a.pdf'))]).toEqual([0, '', true]);
  const pages = await pagesOf(readFileSync(join(folder, 'a.pdf')));
  const [counted, onBoard] = TABLES[game];
  expect(stdout).toContain(counted);
  expect(stdout).toContain(`a key on ${pages.length} pages.`);
  const cards = pages.flatMap(({ pieces }) => pieces).filter((piece) => `${sizeOf(piece)}` === '63,88');
  expect(stdout).toContain(`: ${cards.length} cards`);
  expect(pages.findLast(({ footer }) => !footer.includes('Key')).pieces[0].lines).toContain(onBoard);
  for (const page of pages) expectPrintable(page.footer.includes(', part ') ? { ...page, pieces: [] } : page);
});
