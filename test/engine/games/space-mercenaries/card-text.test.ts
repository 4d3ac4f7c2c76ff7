import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { changed } from '../../../../engine/content/editing/changes';
import { verdictOf } from '../../../support/card-text';
import { problemsIn } from '../../../support/files';
import { SCRAPYARD } from './tables';

/** As a new piece, since only a file's own are checked. A token's text names it, so it is patched in place. */
function verdict(key, id, piece) {
  const pack = { game: 'space-mercenaries', packs: [SCRAPYARD], [key]: { [key === 'cards' ? 'trial' : id]: piece } };
  return verdictOf(problemsIn({ '/a.pack.yaml': pack }));
}

const PIECES = ['base', 'scrapyard'].flatMap((name) => {
  const pack = parse(readFileSync(`scenarios/space-mercenaries/${name}.pack.yaml`, 'utf8'));
  return ['cards', 'tokens', 'tiles', 'powers'].flatMap((key) =>
    Object.entries(pack[key] ?? {}).map(([id, piece]) => ({ key, id, piece })),
  );
});

function numbersIn(node, path) {
  if (typeof node === 'number') return [{ path, value: node + (node < 0 ? -1 : 1) }];
  if (typeof node !== 'object') return [];
  return Object.entries(node).flatMap(([key, inner]) =>
    numbersIn(inner, [...path, Array.isArray(node) ? Number(key) : key]),
  );
}

test.each(PIECES)(
  'the text of $id is verified, and disagrees once any number of its effect changes',
  ({ key, id, piece }) => {
    expect(verdict(key, id, piece)).toBe('agrees');
    for (const change of ['effect', 'abilities', 'cost'].flatMap((part) => numbersIn(piece[part], [part]))) {
      expect(verdict(key, id, changed(piece, change)), change.path.join('.')).toBe('mismatch');
    }
  },
);

const line = { pattern: 'straight-line', range: 2 };
const near = (token) => ({ deploy: { token, pattern: 'neighboring-square' } });
const action = (text, step) => verdict('cards', 'trial', { deck: 'shop', type: 'utility', text, effect: [step] });

/** True wordings, the step that they describe, and steps that they do not. */
const STEPS = [
  [
    [
      'Fire 2 squares in a straight line for 1 damage.',
      'Shoot up to two squares in a straight line, dealing 1 damage.',
    ],
    { fire: line },
    [{ fly: line }, { fire: { ...line, pattern: 'diagonal-line' } }, { fire: { ...line, through: ['asteroids'] } }],
  ],
  [
    ['Fly 2 squares in a straight line.', 'Move two squares in a straight line.'],
    { fly: line },
    [{ fire: line }, { jump: { range: 2 } }, { fly: { ...line, who: 'each-other' } }],
  ],
  [
    ['Jump to an empty square within 2 squares.', 'Teleport to an unoccupied square up to 2 squares away.'],
    { jump: { range: 2 } },
    [{ fly: line }],
  ],
  [
    ['Deploy a Mine on a neighboring square.', 'Place a Mine on a neighboring square.'],
    near('mine'),
    [near('energy-node'), { fire: line }],
  ],
  [
    ['Stop all damage for 2 slots.', 'Prevent all damage for two slots.'],
    { guard: 2 },
    [{ reflect: 2 }, { repair: 2 }],
  ],
  [['Stop all damage and reflect attacks for 1 slot.'], { reflect: 1 }, [{ guard: 1 }]],
  [['Gain 2 energy next turn.', 'Next turn, gain two energy.'], { 'save-energy': 2 }, [{ repair: 2 }]],
  [['Gain 2 energy.'], { 'gain-energy': 2 }, [{ 'save-energy': 2 }, { damage: 2 }]],
  [['Repair 1 shield.', 'Regain a shield.'], { repair: 1 }, [{ damage: 1 }, { guard: 1 }]],
  [['Mark an asteroid.'], 'mark-asteroid', [{ 'pull-asteroid': { pattern: 'row' } }]],
];

test.each(STEPS.flatMap(([texts, step]) => texts.map((text) => [text, step])))('"%s" is verified', (text, step) => {
  expect(action(text, step)).toBe('agrees');
});

test.each(STEPS.flatMap(([[text], , wrong]) => wrong.map((step) => [text, JSON.stringify(step)])))(
  '"%s" does not describe %s',
  (text, step) => {
    expect(action(text, JSON.parse(step))).toBe('mismatch');
  },
);

test.each([
  ['Gain 2 energy next turn.', { 'gain-energy': 2 }],
  ['Fire 2 squares in a straight line for 1 damage.', { repair: 1 }],
])('"%s" is not verified for another verb, though no mismatch is proved', (text, step) => {
  expect(['mismatch', 'unverified']).toContain(action(text, step));
});

test('damage in a clause of its own belongs to the shot, unless you take it', () => {
  expect(action('Fire 2 squares in a straight line. It deals 1 damage.', { fire: line })).toBe('agrees');
  expect(action('Fire 2 squares in a straight line. It deals 2 damage.', { fire: line })).toBe('mismatch');
  expect(action('Fire 2 squares in a straight line and take 1 damage.', { fire: line })).toBe('mismatch');
});

test("a wrong amount is set against the shot's damage, and not its range", () => {
  const cards = { missile: { text: 'Fire 4 squares in a straight line for 3 damage.' } };
  const [{ message }] = problemsIn({ '/a.pack.yaml': { game: 'space-mercenaries', cards } });
  expect(message).toBe('The text says 3 damage; the effect deals 2.');
});
