import { expect, test } from 'vitest';
import { spliced } from '../../../engine/content/editing/edits';
import { textFor } from '../../../engine/content/editing/requests';
import { rewritesAt } from '../../../engine/language/rewrites';
import { filesOf } from '../../support/files';
import { marked, PACK } from './support';

const PATH = '/a.pack.yaml';
const WRITE = 'Write the text from the effect';
const CARDS = `${PACK}cards:
  mend: # mine
    deck: bonus

    effect:
      - repair: 2 # or 3
  # About the next.
  fill: { deck: bonus, effect: [refuel] }
`;

/** The file after each rewrite that is offered at the `¦`, by title. */
function offered(text, path = PATH) {
  const { library, position, texts } = marked({ [path]: text });
  const fixes = rewritesAt(library, position);
  return Object.fromEntries(fixes.map(({ title, file, splice }) => [title, spliced(texts[file], splice)]));
}
const at = (spot) => offered(CARDS.replace(spot.replace('¦', ''), spot));

test.each(['¦  mend', 'me¦nd', '# mi¦ne', 'bonus\n¦\n', '- rep¦air', '# or 3¦'])('%j is in the card', (spot) => {
  expect(at(spot)).toEqual({ [WRITE]: expect.stringMatching(/text: Repair 2 shields\..*fill:/s) });
});

test.each(['ga¦me', 'cards:¦', '¦  # About', 'the ne¦xt', '[refuel] }\n¦'])('%j is in no card', (spot) => {
  expect(at(spot)).toEqual({});
});

test('of two cards on a line, the one at the cursor is written', () => {
  const text = `${PACK}cards: { a: { deck: bonus, effect: [{ repair: 1 }] }, b: { deck: bonus,¦ effect: [refuel] } }\n`;
  expect(offered(text)[WRITE]).toMatch(/b: .*text: Refuel\./);
});

const ABILITY = 'abilities: [{ when: turn-start, effect: [refuel] }]';
test.each([
  ['tiles', 'kind: hazard, ring: 2, '],
  ['pilots', ''],
  ['stickers', ''],
  ['tokens', ''],
  ['powers', ''],
])('%s get a text, in a scenario too', (key, rest) => {
  expect(offered(`${PACK}${key}:\n  a¦b: { ${rest}${ABILITY} }\n`, '/a.scenario.yaml')[WRITE]).toMatch(
    /text:.*refuel/i,
  );
});

test('a text gets an effect, and a card that has both as they would be written gets nothing', () => {
  const card = (rest) => offered(`${PACK}cards:\n  a¦: { deck: bonus, text: Repair 2 shields.${rest} }\n`);
  expect(card('')).toEqual({ 'Draft the effect from the text': expect.stringContaining('repair: 2') });
  expect(card(', effect: [{ repair: 2 }]')).toEqual({});
});

test('an error in the card stops it, and one in another card does not', () => {
  expect(offered(CARDS.replace('repair', 'rep¦iar'))).toEqual({});
  expect(Object.keys(offered(CARDS.replace('refuel', 'refeul').replace('mend', 'me¦nd')))).toEqual([WRITE]);
});

test('a patch for a variant is written from only while that variant is in play', () => {
  const patch = ABILITY.replace('refuel', '{ repair: 4 }');
  const inVariant = (variant) =>
    offered(`${PACK}powers:\n  a: { ${ABILITY} }\nvariants:\n  ${variant}:\n    powers:\n      a: {¦ ${patch} }\n`);
  expect(inVariant('coop')[WRITE]).toMatch(/repair 4 shields/i);
  expect(inVariant('family')).toEqual({});
});

test("the proof sheet's request never replaces a text that was written since", () => {
  const ask = (text, id) => textFor(filesOf({ [PATH]: text }), PATH, { key: 'cards', id });
  const written = spliced(CARDS, ask(CARDS, 'mend').splice);
  expect(written).toContain('text: Repair 2 shields.');
  expect(() => ask(written.replace('Repair 2', 'Mend two'), 'mend')).toThrow('no longer applies');
  expect(() => ask(CARDS, 'gone')).toThrow('no longer applies');
});
