// What a playtest cannot see: a seat's view, the log, and the rolls that come before the first step.
import { describe, expect, test } from 'vitest';
import { range } from '../../../../engine/core/data';
import { perform } from '../../../../engine/core/script';
import { openTable, viewFor } from '../../../../engine/core/table';
import { HIDDEN } from '../../../../engine/effects/program';
import { scenarioOf } from '../../../support/files';

const seated = {
  turn: 'red',
  'red.crew': ['cato-venn'],
  'red.ship': 'magpie',
  'red.at': 'homestead',
  'blue.crew': ['bram-holt'],
  'blue.ship': 'second-wind',
  'blue.at': 'kiln',
};

function played(steps, content = {}) {
  const given = { ...seated, 'decks.teague': ['seed-corn', 'wedding-party', 'new-settlers', 'steal-it-back'] };
  const table = openTable(
    scenarioOf({ game: 'firefly', players: 2, rules: { 'starting-jobs': 0 }, given, ...content }),
    [],
  );
  for (const step of steps) perform(table, step);
  return table;
}

const seenBy = (table, player) => JSON.stringify(viewFor(table, player).state);
const publicLog = (table) => table.events.map(({ text }) => text).join('\n');

describe('hidden cards', () => {
  const dealt = ['deal', 'draw', { take: 'seed-corn' }];

  test('FF-DEAL-1: a rival sees how many jobs are drawn and taken, but not which', () => {
    const table = played(dealt);
    expect(viewFor(table, 'blue').state.piles).toMatchObject({
      'red.hand': [HIDDEN],
      'red.considering': [HIDDEN, HIDDEN],
    });
    expect(viewFor(table, 'red').state.piles['red.hand']).toEqual(['seed-corn']);
    expect(seenBy(table, 'blue')).not.toMatch(/seed-corn|wedding-party|new-settlers/);
    expect(publicLog(table)).not.toMatch(/Seed Corn|Wedding Party|New Settlers/);
    expect(table.events.at(-1)).toMatchObject({ player: 'red', secret: 'Red accepts Seed Corn.' });
  });

  test('nobody sees into a deck', () => {
    const { piles } = viewFor(played(dealt), 'red').state;
    const decks = Object.entries(piles).flatMap(([name, cards]) => (name.startsWith('decks.') ? cards : []));
    expect(new Set(decks)).toEqual(new Set([HIDDEN]));
  });

  test('FF-WORK-6: discards and active jobs are public', () => {
    const table = played([...dealt, 'done', { work: 'seed-corn' }]);
    const { piles, ships } = viewFor(table, 'blue').state;
    expect(piles['discards.teague']).toEqual(['new-settlers', 'wedding-party']);
    expect(ships.red.jobs).toMatchObject([{ card: 'seed-corn' }]);
  });

  test.each([
    ['accepted', dealt],
    ['drawn by an effect', ['make-work']],
  ])('a job that is %s stays hidden while an ability asks about it', (_, steps) => {
    const abilities = [
      { when: 'acquire', optional: true, effect: [{ 'gain-money': 1 }] },
      { when: 'make-work', effect: [{ draw: { deck: 'teague' } }] },
    ];
    const table = played([...steps, { expect: { question: 'ability', 'red.hand': ['seed-corn'] } }], {
      cards: { 'cato-venn': { abilities } },
    });
    expect(seenBy(table, 'blue')).not.toContain('seed-corn');
    expect(publicLog(table)).not.toContain('Seed Corn');
  });

  test('FF-SET-7: starting jobs are face down until ships are placed, and then known to their player alone', () => {
    const table = openTable(scenarioOf({ game: 'firefly', players: 2, given: { ...seated, 'red.at': 'none' } }), []);
    const drawn = (player) => viewFor(table, player).state.piles['red.considering'];
    expect(drawn('red')).toEqual(Array(4).fill(HIDDEN));
    perform(table, { choose: 'tallow' });
    expect(drawn('red')).toEqual(table.state.piles['red.considering']);
    expect(drawn('blue')).toEqual(Array(4).fill(HIDDEN));
  });
});

test('FF-SET-3, FF-RULING-8: the highest roller picks first, and those who tie roll again', () => {
  const scenario = scenarioOf({ game: 'firefly', players: 3 });
  let ties = 0;
  for (const seed of range(30)) {
    const { events, state } = openTable(scenario, [], seed);
    const rolls = events.filter(({ type }) => type === 'roll');
    const face = ({ text }) => Number(text.match(/rolls (\d)/)[1]);
    let rivals = scenario.players;
    while (rivals.length > 1) {
      const round = rolls.splice(0, rivals.length);
      expect(round.map(({ player }) => player)).toEqual(rivals);
      rivals = round.filter((roll) => face(roll) === Math.max(...round.map(face))).map(({ player }) => player);
      if (rivals.length > 1) ties += 1;
    }
    expect([state.turn, state.first, rolls]).toEqual([rivals[0], rivals[0], []]);
  }
  expect(ties).toBeGreaterThan(0);
});
