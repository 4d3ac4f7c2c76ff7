import { expect, test } from 'vitest';
import { range } from '../../../../engine/core/data';
import { pendingDecision } from '../../../../engine/core/run';
import { openTable } from '../../../../engine/core/table';
import { botFor } from '../../../../engine/lab/bots/bots';
import { playOut } from '../../../../engine/lab/bots/play-out';
import { scenarioOf } from '../../../support/files';

/** How many of ten games end by the goal `own`, and how often each moment came. */
function play(own, more = {}) {
  const scenario = scenarioOf({
    players: 2,
    ...more,
    rules: { 'turn-limit': 6, ...more.rules },
    goals: { own, ...more.goals },
  });
  const moments = {};
  const witness = { happened: (moment) => (moments[moment] = (moments[moment] ?? 0) + 1), used: () => undefined };
  const games = range(10).map((seed) => playOut(scenario, seed, 'average', { witness }));
  expect(games.flatMap(({ fault }) => fault ?? [])).toEqual([]);
  return { ended: games.filter(({ table }) => table.state.reason === 'own').length, moments };
}

const heating = (when) => ({ counters: { heat: {} }, abilities: [{ when, effect: [{ add: { heat: 1 } }] }] });
const HOT = { fact: 'heat', above: 0 };

test.each([
  ['an attack', { when: 'attack' }, {}],
  ['what an attack brings', { if: HOT }, heating('attack')],
  ['a refuelling', { when: 'refuel' }, {}],
  ['what a reload brings', { if: HOT }, heating('reload')],
])('bots do not lose by %s', (_, goal, more) => {
  expect(play({ outcome: 'drawn', ...goal }, more).ended).toBeGreaterThan(6);
  expect(play({ outcome: 'lost', ...goal }, more).ended).toBe(0);
});

test.each([
  ['at any time', { if: { at: { ring: 2 } } }],
  ['as a flick ends', { when: 'rest', if: { at: { ring: 2 } } }],
])('they keep off places that lose the game %s, and still fly', (_, goal) => {
  const { ended, moments } = play({ outcome: 'lost', ...goal });
  expect(ended).toBeLessThan(3);
  expect(moments.recon).toBeGreaterThan(20);
});

const pod = { supply: 4, abilities: [{ when: 'rest-here', effect: [{ remove: { token: 'pod', at: 'here' } }] }] };

test.each([
  [{ fact: 'tokens.pod.size', is: 0 }],
  [{ count: { token: 'pod' }, below: 1 }],
  [{ fact: 'supply.pod', is: 4 }],
])('they collect tokens for %j', (condition) => {
  const more = { tokens: { pod }, given: { 'tokens.pod': [503, 511, 518, 526] } };
  expect(play({ outcome: 'won', if: condition }, more).ended).toBeGreaterThan(8);
});

test('they land for a goal that waits for a landing, and do not stop beside the picture', () => {
  const more = {
    tiles: { beacon: { kind: 'moon' } },
    galaxy: { tiles: { 516: 'beacon' } },
    rules: { 'turn-limit': 2 },
  };
  expect(play({ outcome: 'won', when: 'land', if: { fact: 'event.at', is: 516 } }, more).ended).toBe(10);
});

test('they gather coordinate cards only while crystals can win', () => {
  const survival = { outcome: 'won', when: 'round-end', if: { fact: 'round', is: 3 } };
  const recons = (more) => play(survival, more).moments.recon ?? 0;
  expect(recons({ goals: { crystals: null } })).toBeLessThan(recons() / 4);
  const counting = { goals: { crystals: null }, ...heating('deliver') };
  expect(recons(counting)).toBeGreaterThan(recons() / 2);
});

test('a lasting card is judged by what it does each turn', () => {
  const plays = (step) => {
    const scenario = scenarioOf({
      players: 2,
      counters: { doom: {} },
      cards: { pact: { deck: 'bonus', lasts: 'game-end', abilities: [{ when: 'turn-end', effect: [step] }] } },
      goals: { doomed: { outcome: 'lost', if: { fact: 'doom', above: 2 } } },
      given: { turn: 'red', 'red.pilot': 'ryder', 'red.hand': [], 'red.bonus': ['pact'] },
    });
    const table = openTable(scenario);
    return botFor(scenario, 'red', 'average', 1).choose(table, pendingDecision(table)).arg === 'pact';
  };
  expect([{ repair: 1 }, { damage: 1 }, { add: { doom: 1 } }].map(plays)).toEqual([true, false, false]);
});
