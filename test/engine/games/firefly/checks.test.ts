import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { completionsAt } from '../../../../engine/language/complete';
import { renameAt, withRenamed } from '../../../../engine/language/rename';
import { problemsIn } from '../../../support/files';
import { marked } from '../../language/support';

const PATH = '/a.scenario.yaml';
const problemsOf = (text) => problemsIn({ [PATH]: `game: firefly\n${text}\n` });
const card = (keys) => `cards: { odd: { ${keys} } }`;
const job = (keys) => card(`deck: teague, type: job, pay: 100, ${keys}`);
const nav = (keys) => card(`deck: border-nav, ${keys}`);
const sector = (keys) => `sectors: { far: { zone: border, at: [9, 9], adjacent: [kiln], ${keys} } }`;

test.each([
  ['players: 5', '5', /4/],
  ['players: [{ color: red }, { color: red }]', 'red', /Two seats are red/],
  ['story: null', 'story', /needs a story/],
  ['story: clear-the-det', 'clear-the-det', /Did you mean `clear-the-debt`/],
  ['cards: { ida-marsh: null }', 'cards', /`leaders` deck has 3 cards for 4 players/],
  ['contacts: { vera: {} }', 'vera', /Add `vera: { empty: nothing, hand: hand }` under `decks`/],
  ['sectors: { rim: { zone: border, at: [9, 9] } }', 'rim', /already means something as a place/],
  ['sectors: { kiln: { zone: rim } }', 'rim', /draws Nav cards from `rim-nav`/],
  ['sectors: { tallow: { at: [5, 3] } }', '[5, 3]', /`tallow` and `homestead` are drawn at one spot/],
  ['sectors: { kiln: { adjacent: [kiln] } }', 'kiln', /not adjacent to itself/],
  ['sectors: { kiln: { adjacent: [talow] } }', 'talow', /Did you mean `tallow`/],
  [sector('supply: misbehave'), 'misbehave', /has another use/],
  [sector('supply: grell'), 'grell', /has another use/],
  [sector('tags: [kiln]'), 'kiln', /both a tag and a sector/],
  [sector('tags: [planet]'), 'planet', /Write `planet: true`/],
  [card('deck: kiln'), 'kiln', /has `type` `crew`, `gear`, `upgrade` or `drive`. Give it one/],
  [card('deck: kiln, type: gear'), 'odd', /needs `price`/],
  [card('deck: kiln, type: gear, cost: { money: 5 }'), 'cost', /Did you mean `price`/],
  [card('deck: kiln, type: crew, lawman: true, price: 5'), 'price', /Lawmen are free/],
  [card('deck: drives, type: alert'), 'alert', /belongs to the `alerts` deck/],
  [card('deck: drives, type: job'), 'job', /belongs to a contact's deck/],
  ['cards: { deckhand-2: { deck: kiln, type: crew, price: 1 } }', 'deckhand-2', /a copy of `deckhand` goes by/],
  ['cards: { wren: { type: gear } }', 'wren', /`professions` does not go on this gear card/],
  ['cards: { magpie: { drive: wren } }', 'wren', /not of `type: drive`/],
  [nav('type: crew'), 'crew', /has no `type`/],
  [nav('needs: { tech: 1 }'), 'needs', /Put it in one of its `options`/],
  [nav('outcome: proceed'), 'proceed', /A Nav card ends in `keep-flying`/],
  [
    nav('options: { go: { test: { skill: tech, bribes: true, results: [{}] } } }'),
    'bribes',
    /Only a test of negotiate/,
  ],
  [nav('test: { skill: tech, results: [{ from: 5 }] }'), '5', /lowest totals/],
  [nav('test: { skill: tech, results: [{}, { from: 7 }, { from: 6 }] }'), '6', /higher `from`/],
  [card('deck: misbehave, split: true'), 'split', /two `steps`/],
  [job('kinds: [salvage]'), 'kinds', /needs a `site`/],
  [job('kinds: [salvage], site: kiln, keywords: [firearm]'), 'keywords', /Put it in `needs`/],
  [job('kinds: [shipping], site: kiln, drop-off: tallow'), 'kinds', /`load` of cargo/],
  [job('kinds: [shipping], site: kiln, load: { cargo: 1 }'), 'load', /needs a `drop-off`/],
  [job('kinds: [crime], site: kiln'), 'kinds', /needs Misbehave cards/],
  [job('kinds: [piracy], site: kiln'), 'site', /wherever a rival is/],
  [job('kinds: [salvage], site: kilm'), 'kilm', /Did you mean `kiln`/],
  [
    'stories: { clear-the-debt: { goals: [{ site: kiln, test: { skill: tech, results: [{ outcome: evade }] } }] } }',
    'evade',
    /Work ends in/,
  ],
  ['players: 2\ngiven: { green.money: 5 }', 'green.money', /Nobody plays green/],
])('%s is an error, at the words to change', (text, on, message) => {
  expect(problemsOf(text)).toMatchObject([{ file: PATH, on, message: expect.stringMatching(message) }]);
});

test('ships need sectors with no Cutter to start in', () => {
  const { sectors } = parse(readFileSync('scenarios/firefly/base.pack.yaml', 'utf8'));
  const overrun = Object.keys(sectors).map((id) => `${id}: { tags: [reaver-space] }`);
  expect(problemsOf(`sectors: { ${overrun.slice(3)} }`)).toMatchObject([
    { file: PATH, on: 'sectors', message: expect.stringMatching(/3 sectors with no Cutter, for 4 ships/) },
  ]);
});

test.each([
  ['sectors', 'long-dark'],
  ['contacts', 'olane'],
  ['stories', 'three-dry-wells'],
  ['cards', 'manifest-check'],
  ['cards', 'vaccine-crates'],
])('no wrong value in %s.%s makes the check itself fail', (key, id) => {
  const entry = parse(readFileSync('scenarios/firefly/base.pack.yaml', 'utf8'))[key][id];
  const spoilt = (value) => [
    ...[null, 'constructor', [null]],
    ...Object.entries(typeof value === 'object' ? value : {})
      .slice(0, Array.isArray(value) ? 1 : undefined)
      .flatMap(([at, inner]) => spoilt(inner).map((each) => Object.assign(structuredClone(value), { [at]: each }))),
  ];
  const problems = spoilt(entry).flatMap((each) => problemsIn({ [PATH]: { game: 'firefly', [key]: { [id]: each } } }));
  expect(problems.length).toBeGreaterThan(10);
  expect(problems.filter(({ message }) => /own fault|undefined|NaN/.test(message))).toEqual([]);
});

test.each([
  [job('needs: { keywords: [¦] }'), 'firearm'],
  [job('bonus: { profession: ¦ }'), 'pilot'],
  [card('deck: misbehave, ace: ¦'), 'long-rifle'],
  [sector('tags: [¦]'), 'reaver-space'],
  ['stories: { odd: { goals: [{ site: ¦ }] } }', 'haven'],
])('%s offers %s', (text, label) => {
  const { library, position } = marked({ [PATH]: `game: firefly\n${text}` });
  expect(completionsAt(library, position).items.map((item) => item.label)).toContain(label);
});

test.each(['far', 'vera', 'joe', 'saga'])('%s is renamed wherever it is named', (id) => {
  const text = `game: firefly
story: saga
sectors: { far: { zone: border, at: [9, 9], contact: vera, adjacent: [kiln] }, kiln: { adjacent: [far] } }
contacts: { vera: {} }
decks: { vera: { empty: nothing } }
stories: { saga: { goals: [{ site: far, needs: { solid: vera } }] } }
cards:
  joe: { deck: kiln, type: crew, price: 1 }
  ambush: { ace: joe, options: { fall-back: { effect: [{ lose-solid: { with: vera } }] } } }
  odd: { deck: vera, type: job, kinds: [salvage], site: far, pay: 1, opportunity: { site: far } }
`;
  const { library, position } = marked({ [PATH]: text.replace(`${id}:`, '¦$&') });
  const files = withRenamed(library.files, renameAt(library, position, 'zed').spans, 'zed');
  expect(files(PATH)).toBe(text.replaceAll(id, 'zed'));
});
