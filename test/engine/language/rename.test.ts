import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkFile } from '../../../engine/content/check';
import { runPlaytests } from '../../../engine/content/playtests';
import { referencesAt } from '../../../engine/language/mentions';
import { renameAt, withRenamed } from '../../../engine/language/rename';
import { filesOf } from '../../support/files';
import { inLeviathan, LEVIATHAN, marked, PACK } from './support';

function renamed(texts, id = 'new') {
  const { library, position } = marked(texts);
  const files = withRenamed(library.files, renameAt(library, position, id).spans, id);
  return Object.fromEntries(library.paths.map((path) => [path, files(path)]));
}

/** In these files `OLD` is what must change, and `old` what must stay. */
function expectRenamed(texts) {
  const spelt = (word) =>
    Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, text.replaceAll('OLD', word)]));
  expect(renamed(spelt('old'))).toEqual(marked(spelt('new')).texts);
}

test('with every id of Leviathan Wake renamed, its files check and its playtests pass', () => {
  const paths = Object.keys(LEVIATHAN);
  const [pack, scenario, playtests] = paths;
  const tables = ['counters', 'tokens', 'decks', 'tiles', 'cards', 'pilots', 'stickers', 'goals'];
  const ids = [pack, scenario].flatMap((path) =>
    tables.flatMap((key) =>
      Object.entries(parse(LEVIATHAN[path])[key] ?? {}).flatMap(([id, entry]) =>
        entry ? [[path, id, `\n  ${id}:`]] : [],
      ),
    ),
  );
  let texts = LEVIATHAN;
  for (const [path, id, written] of [...ids, [pack, 'scavenge', 'id: scavenge'], [pack, 'reef', 'as: reef']]) {
    const mark = written.replace(new RegExp(`${id}:?$`), '¦$&');
    texts = renamed({ ...texts, [path]: texts[path].replace(written, mark) }, `${id.toUpperCase()}_2`);
  }
  expect(ids.length).toBeGreaterThan(25);
  const files = filesOf(texts);
  expect(paths.flatMap((path) => checkFile(files, path)).filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(runPlaytests(files, playtests).filter(({ ok }) => !ok)).toEqual([]);
  // Nothing but those ids has changed.
  const undone = (text) => text.replace(/[A-Z-]+_2/g, (id) => id.slice(0, -2).toLowerCase());
  expect(paths.map((path) => undone(texts[path]))).toEqual(Object.values(LEVIATHAN));
});

test('a tile is renamed in pins, facts, answers and its pirate card, but not in words', () => {
  expectRenamed({
    '/a.pack.yaml': `${PACK}tiles:\n  ¦OLD: { kind: hazard, ring: 2, text: old } # old\ncards:\n  OLD: { deck: pirates }
  older: { deck: bonus, tags: [old], effect: [{ if: { at: OLD }, then: [{ warp: { to: "OLD" } }, { say: old }] }] }`,
    '/a.scenario.yaml': `\uFEFF${PACK}packs: [a.pack.yaml]\r\ngalaxy: { tiles: { 201: OLD } }\r\ngiven: { pirates.OLD: 1 }`,
    '/a.playtest.yaml': `scenario: a.scenario.yaml\nplaytests:\n- name: old\n  steps:\n  - flick: { to: OLD }\n  - choose: OLD
  - set: { decks.pirates: [OLD], pirates: { OLD: 1 }, bases: ['OLD'] }\n  - expect: { tiles.OLD: OLD }
- with: { tiles: { OLD: null }, cards: { OLD: { count: 2 } } }\n  steps: []`,
  });
});

test('a card and a counter with one id are two things', () => {
  expectRenamed({
    '/a.pack.yaml': `${PACK}counters: { OLD: { per: player } }
cards: { old: { deck: bonus, cost: { ¦OLD: 1 }, effect: [{ add: { you.OLD: 1 } }, { place: { card: old, in: you.bonus } },
  { if: { count: { player: any }, is: { fact: you.OLD } }, then: [{ set: { you.shields: { fact: you.OLD } } }] }] } }`,
  });
});

test('another pack with the same id is left alone, unless a scenario loads both', () => {
  const pack = (id) => `${PACK}cards: { ${id}: { deck: bonus } }`;
  const user = (id, packs) => `${PACK}packs: [${packs}]\ngiven: { red.bonus: [${id}] }`;
  const files = (other) => ({
    '/a.pack.yaml': pack('OLD'),
    '/a.scenario.yaml': user('¦OLD', 'a.pack.yaml'),
    '/b.pack.yaml': pack(other),
    '/b.scenario.yaml': user(other, 'b.pack.yaml'),
  });
  expectRenamed(files('old'));
  expectRenamed({ ...files('OLD'), '/both.scenario.yaml': user('OLD', 'a.pack.yaml, b.pack.yaml') });
});

test("a playtest's own card is not that of the next", () => {
  const playtest = (id) => `  - with: { cards: { ${id}: { deck: bonus } } }\n    steps: [{ play: ${id} }]\n`;
  const text = `scenario: { game: space-borne }\nplaytests:\n${playtest('old')}${playtest('OLD').replace('OLD', '¦OLD')}`;
  expectRenamed({ '/a.playtest.yaml': text });
});

test('a campaign follows a sticker, an ability and a pack that it unlocks', () => {
  const files = (sticker, ability) => ({
    '/a.pack.yaml': `${PACK}stickers:
  ${sticker}: { abilities: [{ id: ${ability}, when: activated, uses: once-a-campaign, effect: [refuel] }] }`,
    '/a.campaign.yaml': `scenario: { game: space-borne }\nplayers: [A, B]
unlocks: [{ if: { fact: round, is: 1 }, packs: [a.pack.yaml] }]
games: [{ outcome: won, general: A, sticker: ${sticker.replace('¦', '')}, used: [red/${`${sticker}/${ability}`.replace('¦', '')}] }]`,
  });
  expectRenamed(files('¦OLD', 'old'));
  expectRenamed(files('old', '¦OLD'));
});

test('a picked name is renamed only where it holds', () => {
  const effect = (name) =>
    `[{ pick: { player: other, as: ${name} } }, { damage: { who: ${name}, amount: { fact: ${name}.shields } } }]`;
  const mine = effect('OLD').replace('OLD.', '¦OLD.');
  expectRenamed({
    '/a.pack.yaml': `${PACK}cards:\n  a: { deck: bonus, effect: ${mine} }\n  b: { deck: bonus, effect: ${effect('old')} }`,
  });
});

test.each([
  ['pilot: ¦jack', 'x', /`jack` is bundled with Orrery/],
  ['¦crystals: null', 'x', /bundled/],
  ['fact: ¦you.shields', 'x', /one of Orrery's own names/],
  ['¦supply: 1', 'x', /Only an id that your files define/],
  ['¦breach:', 'barnacles', /already the id of a card in leviathan-wake.pack.yaml/],
  ['¦breach:', 'drop-tank', /already the id of a card in base.pack.yaml/],
  ['¦mine:', 'comet', /already the id of a tile/],
  ['¦pulsar:', 'planet', /already a word of the game/],
  ['  ¦whale:', 'there', /already a name in an effect/],
  ['as: ¦there', 'whale', /already the id of a token/],
  ['¦tilt:', 'scavenge', /already the id of an ability/],
  ['¦song:', 'shields', /That would break/],
  ['¦song:', 'a.b', /cannot be an id/],
  ['¦song:', '', /cannot be an id/],
  ['¦song:', '401', /YAML does not read/],
  ['¦song:', 'null', /YAML does not read/],
  ['¦song:', 'you', /a meaning of its own/],
])('at %j, %j is refused', (text, id, reason) => {
  const { library, position } = inLeviathan(text);
  expect(() => renameAt(library, position, id)).toThrow(reason);
});

test('a pirate card for a bundled tile keeps its id', () => {
  const texts = { '/a.pack.yaml': `${PACK}cards: { ¦secret-satellite: { deck: pirates } }` };
  expect(() => renamed(texts)).toThrow(/also named by the bundled base.pack.yaml/);
});

test('a rename waits until a file that may hold the id can be read', () => {
  const texts = {
    '/a.pack.yaml': `${PACK}cards: { ¦old: { deck: bonus } }`,
    '/a.scenario.yaml': `${PACK}packs: [a.pack.yaml]\ngiven: { red.hand: "x, red.bonus: [old] }`,
  };
  expect(() => renamed(texts)).toThrow(/Mend line 3 of a.scenario.yaml first/);
});

test('a playtest that relies on the shuffle is named', () => {
  const cards = [...'abcdef'].map((id) => `${id}: { deck: own }`).join(', ');
  const scenario = `${PACK}decks: { ¦own: {} }\ncards: { ${cards} }`;
  const playtests = (order) => `scenario: a.scenario.yaml\nplaytests:
  - { name: Order, steps: [{ expect: { decks.own: ${order} } }] }
  - { name: Size, steps: [{ expect: { decks.own.size: 6 } }] }`;
  const project = (order) => marked({ '/a.scenario.yaml': scenario, '/a.playtest.yaml': playtests(order) });
  const [{ difference }] = runPlaytests(project('[]').library.files, '/a.playtest.yaml');
  const { library, position } = project(JSON.stringify(parse(difference.actual)['decks.own']));
  expect(renameAt(library, position, 'other').upsets(library.files)).toEqual(['Order']);
});

test('references to a bundled id reach every file, and tell definitions from uses', () => {
  const { library, position } = marked({
    '/a.scenario.yaml': `${PACK}given: { red.bonus: [¦drop-tank] }`,
    '/b.pack.yaml': `${PACK}cards: { drop-tank: { count: 1 } }`,
  });
  expect(referencesAt(library, position).map(({ span, defines }) => [span.file, defines])).toEqual([
    ['/a.scenario.yaml', false],
    ['/b.pack.yaml', true],
    ['orrery:space-borne/base.pack.yaml', true],
  ]);
});

test('an id is renamed where a fact spells it with capitals and spaces', () => {
  const playtest = (id) => `scenario: ./a.scenario.yaml\nplaytests: [{ steps: [{ set: { red.bonus: [${id}] } }] }]`;
  const texts = (key, id) => ({
    '/a.scenario.yaml': `${PACK}cards: { ${key}: { deck: bonus } }\ngiven: { blue.bonus: [${id}] }`,
    '/a.playtest.yaml': playtest(id),
  });
  expect(renamed(texts('¦big-gun', 'Big Gun'))).toEqual(texts('new', 'new'));
});
