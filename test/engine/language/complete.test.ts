import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completionsAt } from '../../../engine/language/complete';
import { hoverAt } from '../../../engine/language/hover';
import { definitionAt } from '../../../engine/language/mentions';
import { symbolsOf } from '../../../engine/language/symbols';
import { problemsIn } from '../../support/files';
import { LEVIATHAN, marked, PACK } from './support';

const OWN = `${PACK}counters: { song: { per: player } }\ntokens: { whale: {} }\n`;
const card = (lines) => ({
  '/a.pack.yaml': `${OWN}cards:\n  a:\n    deck: bonus\n    ${lines}\n  b: { deck: bonus }\n`,
});
const scenario = (lines) => ({ '/a.scenario.yaml': `${PACK}packs: [./a.pack.yaml]\n${lines}`, '/a.pack.yaml': OWN });
const steps = (lines) => ({
  '/a.playtest.yaml': `scenario: ./a.scenario.yaml\nplaytests:\n  - name: A\n    steps:\n      ${lines}\n`,
  ...scenario('players: 2\n'),
});

function offered(texts) {
  const { library, position } = marked(texts);
  return completionsAt(library, position)?.items.map(({ label }) => label) ?? [];
}

/** The file once a completion is taken, with these words typed at its stops. */
function taking(texts, label, ...typed) {
  const { library, position } = marked(texts);
  const { start, end, items } = completionsAt(library, position);
  const { snippet } = items.find((item) => item.label === label);
  const text = library.files(position.path);
  const filled = snippet.replace(
    /\$(\d)|\$\{(\d)[:|]([^}]*)\}/g,
    (_, a, b, usual) => typed[(a ?? b) - 1] ?? usual ?? '',
  );
  return text.slice(0, start) + filled + text.slice(end);
}

const CASES = [
  ['an empty file', { '/a.pack.yaml': '¦' }, ['game', 'cards'], ['seed']],
  ['the game', { '/a.scenario.yaml': 'game: ¦' }, ['space-borne'], []],
  ['a bare prefix at the top', scenario('mo¦\nseed: 3\n'), ['mode', 'galaxy'], ['seed', 'game']],
  ['a choice', scenario('mode: ¦\n'), ['rookie', 'pro'], ['coop']],
  ['a value right after its colon', scenario('mode:¦\n'), ['rookie'], []],
  ['a bare prefix in a card', card('te¦\n    count: 2'), ['text', 'effect'], ['deck', 'count', 'kind']],
  ['a blank line in a card', card('¦'), ['text'], ['deck']],
  ['a verb', card('effect:\n      - rep¦'), ['repair', 'if', 'cancel'], ['then', 'flick']],
  ['a verb with no dash yet', card('effect:\n      rep¦'), ['repair'], []],
  [
    'what goes beside a verb',
    card('effect:\n      - if: { at: planet }\n        ¦'),
    ['then', 'else'],
    ['do', 'repair'],
  ],
  ['a verb in flow style', card('effect: [{ repair: 1 }, ¦]'), ['draw', 'cancel'], []],
  ['an unclosed flow map', card('effect: [{ draw: { de¦'), ['deck', 'who'], ['repair']],
  ['a value in an unclosed flow map', card('effect:\n      - draw: { deck: ¦\n    count: 2'), ['bonus'], []],
  ['a card after a broken one', card('text: "open\n    effect: [{ draw: {\n  c:\n    deck: ¦'), ['bonus'], []],
  ['an open quote', card('effect:\n      - draw:\n          deck: "bo¦'), ['bonus'], []],
  ['a cost', card('cost: { ¦ }'), ['actions', 'song'], ['you.song', 'hand']],
  ['a fact', card('effect: [{ if: { fact: you.¦ } }]'), ['you.song', 'whale.at', 'you.hand.size'], ['question']],
  ['a fact to add to', card('effect: [{ add: { ¦ } }]'), ['you.song'], ['you.hand', 'pirates.']],
  ['a pile', card('effect: [{ move: { card: a, to: ¦ } }]'), ['you.hand', 'decks.bonus'], ['401', 'round']],
  ['a place', card('effect: [{ move: { token: whale, to: ¦ } }]'), ['here', 'whale', 'comet', '401'], ['you.hand']],
  ['a picked name', card('effect:\n      - pick: { tile: {}, as: there }\n      - warp: { to: ¦ }'), ['there'], []],
  ['a name picked later', card('effect:\n      - warp: { to: ¦ }\n      - pick: { tile: {}, as: x }'), ['you'], ['x']],
  ['a name in a loop', card('effect: [{ for-each: { player: any, as: p }, do: [{ add: { ¦ } }] }]'), ['p.song'], []],
  ['a roll', card('effect: [roll, { damage: { amount: { fact: ¦ } } }]'), ['die'], ['you', 'you.hand']],
  [
    'the data of an event',
    card('play: { before: damage }\n    effect: [{ if: { fact: ¦ } }]'),
    ['event.amount', 'event.player.shields'],
    ['event.at'],
  ],
  ['no event', card('effect: [{ if: { fact: ¦ } }]'), ['you'], ['event.player']],
  ['a moment', card('abilities: [{ when: ¦ }]'), ['land', 'activated'], ['drawn']],
  ['the value of a fact', card('effect: [{ if: { fact: you.hand, has: ¦ } }]'), ['b', 'black-coffee'], []],
  ['the value of a setting', card('abilities: [{ modify: { rule: goes-first, to: ¦ } }]'), ['true'], []],
  ['an id to patch', { '/a.pack.yaml': `${PACK}tiles:\n  ¦` }, ['new tile', 'comet'], []],
  ['no old id for a new entry', { '/a.pack.yaml': `${PACK}tiles:\n  co¦:\n    name:` }, [], ['comet']],
  ['a setting', scenario('rules:\n  hand¦'), ['hand-limit'], []],
  ['a place to pin', scenario('galaxy:\n  rings: 3\n  tiles:\n    ¦'), ['101', '318'], ['0', '401']],
  ['a tile to pin', scenario('galaxy: { tiles: { 301: co¦ } }'), ['comet'], ['301']],
  [
    'a given fact',
    scenario('players: 2\ngiven:\n  ¦'),
    ['red.song', 'pirates.'],
    ['green.song', 'you.song', 'outcome'],
  ],
  ['the rest of a fact', scenario('given:\n  pirates.¦'), ['pirates.comet', 'pirates.401'], []],
  ['a seat', scenario('players:\n  - { color: red, pilot: ¦ }\n  -\n'), ['jack'], []],
  ['a pack', { ...scenario(''), '/b/b.scenario.yaml': `${PACK}packs: [../¦]` }, ['../a.pack.yaml'], []],
  ['a scenario', { ...scenario(''), '/b.playtest.yaml': 'scenario: ¦' }, ['./a.scenario.yaml'], ['./a.pack.yaml']],
  ['a move', steps('- ¦'), ['flick', 'end-turn', 'expect'], ['by', 'damage']],
  ['who moves', steps('- { end-turn: true, by: ¦ }'), ['red', 'blue'], ['green']],
  ['a move to refuse', steps('- refuse: ¦'), ['stop', 'play'], ['expect']],
  ['an expected fact', steps('- expect: { red.at: 401, ¦'), ['outcome', 'red.hand.size'], ['red.at']],
  ['an entry of a list', steps('- set: { red.bonus: [black-coffee, ¦] }'), ['drop-tank'], ['jack']],
  ['the places of counts', steps('- set: { pirates: { ¦ } }'), ['comet', '401'], []],
  ['a rule', steps('- stop\n    covers: [SB-¦]'), ['SB-MAP-1'], []],
  ["a playtest's own card", steps('- play: ¦\n    with: { cards: { own: { deck: bonus } } }'), ['own'], []],
  ["another's card", steps('- play: ¦\n  - with: { cards: { own: { deck: bonus } } }'), ['drop-tank'], ['own']],
  [
    'what an alias brings in',
    { '/a.playtest.yaml': 'scenario: { game: space-borne }\nx-t: &t\n  mode: ¦\nplaytests:\n  - with: { <<: *t }' },
    ['pro'],
    [],
  ],
  [
    'a campaign',
    { ...scenario(''), '/a.campaign.yaml': 'scenario: ./a.scenario.yaml\ngames:\n  - { outcome: won, sticker: ¦' },
    ['thick-hull'],
    [],
  ],
];

test.each(CASES)('completes %s, with either line end and after a BOM', (_, texts, wanted, unwanted) => {
  for (const saved of [(text) => text, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`]) {
    const labels = offered(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, saved(text)])));
    expect(wanted.filter((label) => !labels.includes(label))).toEqual([]);
    expect(unwanted.filter((label) => labels.includes(label))).toEqual([]);
  }
});

test.each(['text: Repair the sh¦', 'count: 2 # de¦', 'text: |\n      de¦', 'notes: { de¦ }', 'name: ¦'])(
  'offers nothing in %j',
  (lines) => expect(offered(card(lines))).toEqual([]),
);

test.each([
  [card('effect:\n      - dr¦'), 'draw', ['bonus'], '      - draw: { deck: bonus }\n'],
  [card('effect:\n      ¦'), 'repair', [], '      - repair: 1\n'],
  [card('effect: ¦'), 'repair', [], 'effect: [{ repair: 1 }]'],
  [card('effect: [¦]'), 'refuel', [], 'effect: [refuel]'],
  [card('effect:\n      - ¦'), 'if', ['at: moon', 'refuel'], '- if: { at: moon }\n        then:\n          - refuel\n'],
  [card('effect: [¦]'), 'if', ['at: moon', 'refuel'], '[{ if: { at: moon }, then: [refuel] }]'],
  [card('effect:\n      - re¦load: 2'), 'repair', [], '- repair: 2\n'],
  [card('eff¦'), 'effect', ['refuel'], '    effect:\n      - refuel\n'],
  [scenario('mode:¦'), 'pro', [], 'mode: pro'],
  [scenario('given:\n  red.bonus: ¦'), 'drop-tank', [], 'red.bonus: [drop-tank]'],
  [steps('- ¦'), 'end-turn', [], '- end-turn\n'],
  [steps('- refuse: ¦'), 'attack', ['2'], 'refuse: { attack: 2 }'],
  [
    { '/a.pack.yaml': `${PACK}cards:\n  ¦` },
    'new card',
    ['fix', 'Fix', 'bonus', 'Repair 1 shield.', 'repair: 1'],
    '  fix:\n    name: Fix\n    deck: bonus\n    text: Repair 1 shield.\n    effect:\n      - repair: 1',
  ],
])('a snippet writes valid YAML: %#', (texts, label, typed, wanted) => {
  const text = taking(texts, label, ...typed);
  expect(text).toContain(wanted);
  const errors = problemsIn({ ...texts, [Object.keys(texts)[0]]: text });
  expect(errors.filter(({ code }) => ['syntax', 'schema', 'unknown-id'].includes(code))).toEqual([]);
});

test('however a file is mangled, what is offered replaces a word at the cursor, and nothing throws', () => {
  const junk = fc.constantFrom('', '{', '[', ': ', '"', '\n', '- ', '*a', 'null', '\t', '}', '\n  ', '<<: ', '[[', '3');
  const edit = fc.tuple(fc.nat(), fc.nat(30), junk);
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(LEVIATHAN)),
      fc.array(edit, { maxLength: 4 }),
      fc.nat(),
      (path, edits, at) => {
        let text = LEVIATHAN[path].slice(0, 4000);
        for (const [from, length, put] of edits) {
          text = text.slice(0, from % text.length) + put + text.slice((from % text.length) + length);
        }
        const offset = at % (text.length + 1);
        const { library, position } = marked({
          ...LEVIATHAN,
          [path]: `${text.slice(0, offset)}¦${text.slice(offset)}`,
        });
        const { start = offset, end = offset } = completionsAt(library, position) ?? {};
        expect(start <= offset && offset <= end).toBe(true);
        expect(text.slice(start, end)).not.toMatch(/\s/);
        hoverAt(library, position);
        definitionAt(library.files, position);
        symbolsOf(path, text);
      },
    ),
    { numRuns: 150 },
  );
});

test('aliases that multiply past the limit are left out', () => {
  const levels = Array.from({ length: 30 }, (_, n) => `x-${n + 1}: &a${n + 1} [{ may: *a${n} }, { may: *a${n} }]`);
  const text = `${PACK}x-0: &a0 [refuel]\n${levels.join('\n')}\ncards:\n  a: { effect: *a30, deck: ¦ }`;
  expect(offered({ '/a.pack.yaml': text })).toContain('bonus');
});
