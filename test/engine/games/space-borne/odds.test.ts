import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { openTarget } from '../../../../engine/content/targets';
import { clone } from '../../../../engine/core/data';
import { makeMove } from '../../../../engine/core/moves';
import { stream } from '../../../../engine/core/random';
import { openTable, tableAt } from '../../../../engine/core/table';
import { velocityOf } from '../../../../engine/games/space-borne/flight/flick';
import { simulatedFlick } from '../../../../engine/games/space-borne/flight/hands';
import { Estimate, RESULTS } from '../../../../engine/games/space-borne/flight/odds';
import { filesOf, scenarioOf } from '../../../support/files';

const PLAIN = parse(readFileSync('scenarios/space-borne/playtests/plain.scenario.yaml', 'utf8'));

/** Red is at 401, due north of 301, 201, 101 and the centre. */
function tableWith({ pins = {}, given = {}, ...more } = {}) {
  const galaxy = { ...PLAIN.galaxy, tiles: { ...PLAIN.galaxy.tiles, ...pins } };
  const files = filesOf({ '/a.scenario.yaml': { ...PLAIN, galaxy, given: { ...PLAIN.given, ...given }, ...more } });
  const { scenario, problems } = openTarget(files, { path: '/a.scenario.yaml' });
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return openTable(scenario);
}

function estimated(table, to, skill = 'average', move = 'flick') {
  const estimate = new Estimate({ table, player: 'red', move, skill }, velocityOf(table, 'red', { to }));
  while (!estimate.done) estimate.refine();
  return estimate;
}

/** Read from the log and the position, and so not by the means under test. */
function simulated(table, to, skill, flicks) {
  const [aimed, random] = [velocityOf(table, 'red', { to }), stream(1, to)];
  const shares = { recon: 0, hazard: 0, damage: 0, fall: 0, back: 0 };
  for (let flick = 0; flick < flicks; flick++) {
    const copy = tableAt(table.scenario, clone(table.state), []);
    makeMove(copy, { name: 'flick', arg: { velocity: simulatedFlick(table, 'red', aimed, skill, random) } });
    const logged = (type) => copy.events.some((event) => event.type === type);
    const fall = copy.events[0].shown.fell && !logged('back');
    const site = table.scenario.tiles.get(copy.state.tiles[copy.state.ships.red.site]);
    // A ship may bounce off a hazard and then fall, which counts as both.
    const battle = copy.events.some(({ text }) => text.includes('must battle'));
    const hazard = battle || (!logged('back') && site?.type === 'hazard');
    const results = { recon: logged('recon'), hazard, damage: logged('damage'), fall, back: logged('back') };
    for (const result of RESULTS) shares[result] += Number(results[result]) / flicks;
  }
  return shares;
}

const STUCK = { pins: { 201: 'large-asteroids' }, given: { 'red.at': 201 } };

const MINED = {
  tokens: { mine: { abilities: [{ when: 'rest-here', effect: [{ damage: 2 }] }] } },
  given: { 'mine.at': 201 },
};

test.each([
  ['a token that does damage', 'damage', MINED, 201, 'novice'],
  ['open space', 'recon', {}, 207, 'expert'],
  ['a hazard', 'hazard', { pins: { 201: 'space-storm' } }, 201, 'average'],
  ['the rim', 'fall', {}, 506, 'novice'],
  ['a solid in the way', 'hazard', { pins: { 201: 'mother-ship' } }, 206, 'novice'],
  ['asteroids that hold the ship', 'back', STUCK, 104, 'novice'],
  ['a blind flick with a handicap', 'fall', { mode: 'pro', given: { stage: 2, 'red.at': 201 } }, 204, 'average'],
])('the odds match many simulated flicks: %s', (_, result, content, to, skill) => {
  const table = tableWith(content);
  const before = clone(table.state);
  const [{ odds }, shares] = [estimated(table, to, skill), simulated(table, to, skill, 4000)];
  for (const each of RESULTS) expect(Math.abs(odds[each] - shares[each]), each).toBeLessThan(0.03);
  expect(odds[result]).toBeGreaterThan(0.05);
  expect(odds[result]).toBeLessThan(0.95);
  expect(table.state).toEqual(before);
});

test('at the recon limit there is no chance of one, unless a modifier raises it', () => {
  const given = { 'red.recons': 2 };
  const [rules, abilities] = [{ 'recon-limit': 2 }, [{ modify: { rule: 'recon-limit', to: 3 } }]];
  expect(estimated(tableWith({ given, rules }), 207).odds.recon).toBe(0);
  expect(estimated(tableWith({ given, rules, abilities }), 207).odds).toEqual(estimated(tableWith(), 207).odds);
});

test('a card that could step in is not played, and the order of the decks does not show in the odds', () => {
  const cards = { ...PLAIN.cards, brake: { deck: 'bonus', play: { before: 'rest' }, effect: ['cancel'] } };
  const table = tableWith({ cards, given: { 'red.bonus': ['brake'] } });
  expect(estimated(table, 310).odds).toEqual(estimated(tableWith(), 310).odds);
  const { odds } = estimated(table, 310);
  for (const [name, pile] of Object.entries(table.state.piles)) if (name.startsWith('decks.')) pile.reverse();
  expect(estimated(table, 310).odds).toEqual(odds);
});

test('a roll counts by its chances, whatever the seed has in store', () => {
  const effect = parse('[{ roll: { sides: 2 } }, { if: { fact: die, is: 1 }, then: [cancel] }]');
  const { odds } = estimated(tableWith({ abilities: [{ before: 'rest', effect }] }), 201);
  expect(Math.abs(odds.back - 0.5)).toBeLessThan(0.07);
});

test('a drift that goes too far is sent back', () => {
  const table = tableWith({ given: { 'red.fuel': 0, 'red.reserve': 0 } });
  expect(estimated(table, 207, 'expert', 'drift').odds.back).toBe(1);
});

test('an aim that is refused, or on which content loops, has the reason and no odds', () => {
  const table = tableWith({ mode: 'pro' });
  makeMove(table, { name: 'flick', arg: { to: 201 } });
  expect(estimated(table, 401).obstacle).toContain('Reverse course first');
  const abilities = ['rest', 'repair'].map((when) => ({ when, effect: [{ damage: 1 }, { repair: 1 }] }));
  expect(estimated(tableWith({ abilities }), 201).obstacle).toContain('does not stop');
});

const UNANNOUNCED = { before: 'actions-end', effect: ['cancel'] };

test.each([[[]], [[UNANNOUNCED]]])(
  'damage is of the flick, and not of what comes once it has ended the turn: %j',
  (more) => {
    const content = {
      game: 'space-borne',
      variant: 'family',
      players: 2,
      galaxy: { fill: 'open' },
      abilities: [{ when: 'turn-end', effect: [{ damage: 1 }] }, ...more],
      given: { turn: 'red', 'red.at': 201, 'red.magic-crystals': 0 },
    };
    const table = openTable(scenarioOf(content));
    makeMove(table, { name: 'choose', arg: 'red' });
    const { odds } = estimated(table, 0, 'expert');
    expect([odds.fall > 0.9, odds.damage]).toEqual([true, 0]);
    const { shields } = table.state.ships.red;
    makeMove(table, { name: 'flick', arg: { to: 0 } });
    expect(table.state.ships.red.shields).toBe(shields - 1);
  },
);

test('damage counts on a drift that goes too far, and not in a battle that the last fuel loses', () => {
  const adrift = tableWith({ given: { 'red.fuel': 0, 'red.reserve': 0, bases: [424] } });
  const { odds } = estimated(adrift, 201, 'expert', 'drift');
  expect([odds.back > 0.9, odds.damage]).toEqual([true, 1]);
  const lastFuel = tableWith({ pins: { 201: 'mother-ship' }, given: { 'red.fuel': 1, 'red.reserve': 0 } });
  const atBattle = estimated(lastFuel, 201, 'expert').odds;
  expect([atBattle.hazard > 0.9, atBattle.damage]).toEqual([true, 0]);
});
