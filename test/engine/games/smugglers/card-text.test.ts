import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { problemsIn } from '../../../support/files';

const PACKS = ['base', 'black-market/black-market', 'starter/my-expansion'];

function verdictOn(key, piece) {
  const pack = { game: 'smugglers', packs: ['orrery:smugglers/black-market/black-market.pack.yaml'] };
  const problems = problemsIn({ '/a.pack.yaml': { ...pack, [key]: { probe: piece } } }).filter(
    ({ file, code }) => file === '/a.pack.yaml' && code !== 'unused',
  );
  if (problems.some(({ code }) => code === 'text-mismatch')) return 'mismatch';
  return problems.map(({ message }) => message).join(' ') || 'agrees';
}

const pieces = PACKS.flatMap((name) => {
  const pack = parse(readFileSync(`scenarios/smugglers/${name}.pack.yaml`, 'utf8'));
  return ['cards', 'tiles', 'tokens', 'planets', 'verdicts'].flatMap((key) =>
    Object.entries(pack[key] ?? {})
      .filter(([, { text }]) => text)
      .map(([id, piece]) => ({ key, id, piece })),
  );
});

test.each(pieces)('$id says what it does, and no number in its text can be wrong unseen', ({ key, piece }) => {
  expect(verdictOn(key, piece)).toBe('agrees');
  for (const { 0: number, index } of piece.text.matchAll(/\d+/g)) {
    const text = `${piece.text.slice(0, index)}${Number(number) + 5}${piece.text.slice(index + number.length)}`;
    expect(verdictOn(key, { ...piece, text }), text).toBe('mismatch');
  }
});

const event = (text, step) => ({ deck: 'destiny', tags: ['event'], text, effect: [step] });
const equipment = (text, rule, by) => ({
  deck: 'destiny',
  tags: ['equipment'],
  text,
  abilities: [{ modify: { rule, by } }],
});

const STEPS = [
  ['Collect 2 credits.', { 'gain-credits': 2 }],
  ['Pay a fine of 2 credits.', { 'lose-credits': 2 }],
  ['Your Bounty rises by 2.', { 'gain-bounty': 2 }],
  ['Reduce your Bounty by 2.', { 'lose-bounty': 2 }],
  ['Take 2 damage.', { damage: 2 }],
  ['Patch up 2 Hull.', { repair: 2 }],
  ['Gain 2 movement.', { 'gain-movement': 2 }],
  ['Lose all contraband.', 'confiscate'],
  ['Discard a Friend.', 'discard-friend'],
  ['Discard one Equipment.', 'discard-equipment'],
  ['Gain 2 Ore.', { add: { 'you.ore': 2 } }],
  ['Lose 2 Lasers.', { add: { 'you.lasers': -2 } }],
  ['Warp to Koroth.', { warp: { to: 'koroth' } }],
  ['Warp to Brix.', { warp: { to: 'brix' } }],
  ['Jump to C-041.', { warp: { to: 'C-041' } }],
];

test.each(STEPS)('"%s" agrees with its own step, and with no other', (text, own) => {
  expect(verdictOn('cards', event(text, own))).toBe('agrees');
  const fooled = STEPS.filter(([, step]) => step !== own && verdictOn('cards', event(text, step)) === 'agrees');
  expect(fooled).toEqual([]);
});

test.each([
  ['Gain 200 credits.', { 'lose-credits': 200 }],
  ['Gain 200 credits.', { 'gain-bounty': 200 }],
  ['Lose 500 Bounty.', { 'gain-bounty': 500 }],
  ['Repair 1 Hull.', { damage: 1 }],
  ['Discard a Friend.', 'discard-equipment'],
  ['Each player takes 1 damage.', { damage: 1 }],
  ['Fight an enemy with 3 Engines and 1 Laser.', { fight: { engines: 1, lasers: 3 } }],
])('"%s" is a mismatch for %j', (text, step) => {
  expect(verdictOn('cards', event(text, step))).toBe('mismatch');
});

test.each([
  ['Lasers +2.', 'lasers-bonus', 2],
  ['Engines -1.', 'engines-bonus', -1],
  ['You have 1 more movement.', 'movement-bonus', 1],
  ['Availability rolls +1.', 'availability-bonus', 1],
  ['Upgrades cost 20 credits less.', 'upgrade-markup', -20],
  ['You buy goods for 10 credits less each.', 'buy-markup', -10],
  ['Goods cost 10 credits more.', 'buy-markup', 10],
  ['You sell goods for 10 credits more.', 'sale-bonus', 10],
])('"%s" agrees with its setting, but not with the opposite change or another setting', (text, rule, by) => {
  expect(verdictOn('cards', equipment(text, rule, by))).toBe('agrees');
  expect(verdictOn('cards', equipment(text, rule, -by))).toBe('mismatch');
  expect(verdictOn('cards', equipment(text, 'shields-bonus', by))).not.toBe('agrees');
});

test.each([
  ['Gain 1,000 credits.', { 'gain-credits': 1000 }, { 'gain-credits': 100 }],
  ['+2,500 credits.', { 'gain-credits': 2500 }, { 'gain-credits': 500 }],
  ['Your Bounty rises by 10,000.', { 'gain-bounty': 10_000 }, { 'gain-bounty': 10 }],
  [
    'Fight a ship with 3 Engines and 2 Lasers.',
    { fight: { engines: 3, lasers: 2 } },
    { fight: { engines: 2, lasers: 3 } },
  ],
])('"%s" agrees with %j and not with %j', (text, right, wrong) => {
  expect([right, wrong].map((step) => verdictOn('cards', event(text, step)))).toEqual(['agrees', 'mismatch']);
});
