import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { loadScenario } from '../../../engine/content/gate';
import { titled } from '../../../engine/core/words';
import { readFromDisk } from '../../../node/disk';
import { versionOf } from '../../../node/exports';
import { exportCsv } from '../../../node/exports/csv';
import { filesOf } from '../../support/files';
import { imported, PACK } from '../../support/sheets';

async function csvOf(pack, choices = {}) {
  const { version, problems } = await versionOf(async (path) => filesOf({ [PACK]: pack })(path), PACK);
  expect(problems).toEqual([]);
  return (await exportCsv(version, choices, async () => {})).content;
}

/** The pack's own cards as the game sees them. */
function cardsIn(pack) {
  const { assembled, ownCards } = loadScenario(filesOf({ [PACK]: pack }), PACK);
  const cards = ownCards.flatMap((id) =>
    assembled.content.cards[id] ? [[id, { name: titled(id), count: 1, ...assembled.content.cards[id] }]] : [],
  );
  return JSON.parse(JSON.stringify(Object.fromEntries(cards)));
}

async function expectRoundTrip(pack, game = 'space-borne') {
  const csv = await csvOf(pack);
  const fresh = await imported(csv, { game, deck: undefined });
  expect(fresh.errors).toEqual([]);
  expect(cardsIn(fresh.text)).toEqual(cardsIn(pack));
  expect((await imported(csv, { pack, game })).text).toBe(pack);
  return csv;
}

const packWith = (cards, more = {}) => JSON.stringify({ game: 'space-borne', ...more, cards });
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

const PACKS = readdirSync('scenarios', { recursive: true }).filter((name) => name.endsWith('.pack.yaml'));

test.each(PACKS)('%s comes back as the same cards, and changes nothing in its own pack', async (name) => {
  const pack = readFromDisk(`orrery:${name}`);
  await expectRoundTrip(pack, /^game: (.*)/m.exec(pack)[1]);
});

test('a formula is text in the sheet, and comes back unchanged', async () => {
  const texts = [
    '=1+1',
    '+1 shield',
    '-1 fuel',
    '@SUM(A1)',
    '\t=1',
    ' =1',
    "'=1",
    "''+2",
    "'Tis so",
    '=A1\n=A2',
    'a;=1',
    '</script>',
    '#N/A',
  ];
  const cards = texts.map((text, at) => [`c${at}`, { deck: 'bonus', text, tags: [text], 'x-note': text }]);
  const csv = await expectRoundTrip(
    packWith({ ...Object.fromEntries(cards), named: { name: '=HYPERLINK("a")', deck: 'bonus' } }),
  );
  expect(rowsOf(csv)[0]).toMatchObject({ text: "'=1+1", tags: "'=1+1", 'x-note': "'=1+1" });
  expect(
    rowsOf(csv)
      .flatMap(Object.values)
      .filter((cell) => /^\s*[=+\-@]/.test(cell)),
  ).toEqual([]);
  expect(csv).toContain('"a;=1"');
});

test("art, notes and a designer's own keys keep their types", async () => {
  const csv = await expectRoundTrip(
    packWith({
      a: {
        deck: 'bonus',
        art: 'art\\new.png',
        notes: 'Too strong?',
        'x-power': -3,
        'x-code': '007',
        'x-Mixed Case': [1, { b: true }],
      },
      b: { deck: 'bonus', name: 'null', text: 'none', 'x-power': '3', 'x-code': 'true', tags: ['a, b', '[c'] },
      constructor: { deck: 'bonus', text: 'Two\nlines.\n', tags: [] },
    }),
  );
  expect(csv.split('\r\n')[0]).toBe(
    '\uFEFFid,name,deck,count,text,art,notes,tags,x-power (yaml),x-code,x-Mixed Case (yaml)',
  );
});

test('a card with no copies, a card played by hand and a patch that removes keys all come back', async () => {
  await expectRoundTrip(
    packWith({
      curse: { deck: 'bonus', count: 0 },
      'by-hand': { deck: 'bonus', text: 'Repair 2 shields.' },
    }),
  );
  await expectRoundTrip(
    JSON.stringify({ game: 'smugglers', cards: { salvage: { effect: null }, calm: { flavor: null } } }),
    'smugglers',
  );
  await expectRoundTrip(
    JSON.stringify({ game: 'firefly', cards: { 'ida-marsh': { skills: { tech: null } } } }),
    'firefly',
  );
});

test('what the cards name travels with them, and nothing else does', async () => {
  const more = { decks: { relics: { hand: 'hand' } }, counters: { song: { per: 'player' }, spare: {} } };
  const pack = packWith({ horn: { deck: 'relics', effect: [{ add: { 'you.song': 1 } }] } }, more);
  const csv = await expectRoundTrip(pack);
  expect((await imported(csv)).defined).toEqual(['decks.relics', 'counters.song']);
  const own = pack.replace('"player"', '"player","max":3');
  expect((await imported(csv, { pack: own })).text).toBe(own);
});

test('a draft still follows its text after an export', async () => {
  const { text: pack } = await imported('name,text\nWrench,Repair 2 shields.');
  const csv = await expectRoundTrip(pack);
  expect((await imported(csv.replace('Repair 2', 'Repair 3'), { pack })).cards.wrench.effect).toEqual([{ repair: 3 }]);
});

test('a mapping that the pack remembers is not applied to its export', async () => {
  const { text } = await imported('Name,Text,Does\nA,Long ago.,Sing.', { map: { Text: 'flavor', Does: 'text' } });
  await expectRoundTrip(text);
});

test('a drafted outcome comes back, beside one that is stated', async () => {
  const sheet = 'name,text,outcome\nA,Lose 1 fuel. Full Stop.,\nB,Evade.,\nC,,Evade';
  const { text: pack } = await imported(sheet, { game: 'firefly', deck: 'border-nav' });
  const csv = await expectRoundTrip(pack, 'firefly');
  expect(await imported(csv, { pack, game: 'firefly', force: true })).toMatchObject({ text: pack, problems: [] });
});

test('the whole table, imported into a pack, writes only what was edited', async () => {
  const pack = 'game: smugglers\n';
  const csv = (await csvOf(pack, { all: true })).replace('calm,Calm,destiny,12', 'calm,Calm,destiny,9');
  expect(await imported(csv, { pack, game: 'smugglers', deck: undefined })).toMatchObject({
    text: 'game: smugglers\ncards:\n  calm: { count: 9 }\n',
    patched: ['calm'],
  });
});

test('any text comes back', async () => {
  const unit = fc.constantFrom(...'ab1 ,;"\'\n\t=+-@#:{}[]\\&*|é漢😀');
  const text = fc.string({ unit, minLength: 1, maxLength: 12 }).map((each) => `${each}.`);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(text, fc.string({ unit })), { minLength: 10, maxLength: 10 }), async (pairs) => {
      const cards = pairs.map(([text, own], at) => [`c${at}`, { deck: 'bonus', text, tags: [own], 'x-own': own }]);
      await expectRoundTrip(packWith(Object.fromEntries(cards)));
    }),
    { numRuns: 10 },
  );
});
