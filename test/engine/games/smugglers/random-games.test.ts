import { ok } from 'node:assert';
import { expect, test } from 'vitest';
import { pendingDecision } from '../../../../engine/core/run';
import { copiesIn } from '../../../../engine/effects/piles';
import { planetUnder } from '../../../../engine/games/smugglers/board';
import { PARTS, SYSTEMS } from '../../../../engine/games/smugglers/content';
import { OWN_TURN } from '../../../../engine/games/smugglers/destiny';
import { lab } from '../../../../engine/games/smugglers/lab';
import { keptBy, strength, systemsTotal } from '../../../../engine/games/smugglers/ship';
import { anyMove, botsChoosing, playCheckedGame } from '../../../support/any-game';
import { BLACK_MARKET, smugglers } from './tables';

const sorted = (ids) => ids.toSorted().join();

function checkShip(table, player) {
  const ship = table.state.ships[player];
  ok(table.scenario.grid.has(ship.at), 'a ship is on no sector');
  for (const key of [...PARTS, 'credits', 'bounty', 'run']) ok(Number.isInteger(ship[key]) && ship[key] >= 0, key);
  ok(SYSTEMS.every((system) => ship[system] <= 10) && systemsTotal(ship) <= 35 && ship.hull <= 4, 'over a limit');
  ok(ship.run > 0 || !ship.cargo.includes('brix-weapons'), 'Brix Weapons outlived their run');
}

/** What must hold whenever nothing is being resolved. */
function checkSettled(table, { id }) {
  const { state, scenario } = table;
  for (const player of scenario.players) {
    const ship = state.ships[player];
    ok(ship.hull > 0 && ship.lightspeed > 0, 'a wreck is still flying');
    ok(ship.cargo.length <= strength(table, player, 'pods'), 'more goods than Pods');
    ok(keptBy(table, player, 'equipment').length <= 4, 'a fifth Equipment');
  }
  ok(id !== 'planet' || planetUnder(table, state.turn), 'landed on nothing');
  const cards = [...Object.values(state.piles).flat(), ...state.lasting.flatMap(({ card }) => card ?? [])];
  ok(sorted(cards) === sorted(copiesIn(scenario.program, 'destiny')), 'a Destiny card was lost or made');
}

const watch = (table) => () => {
  const { state, scenario } = table;
  for (const player of scenario.players) checkShip(table, player);
  const deck = [...scenario.sites.values()].filter(({ fixed }) => !fixed).map(({ id }) => id);
  ok(sorted([...state.slots, ...state.planetDeck, ...state.planetDiscards]) === sorted(deck), 'a Planet card strayed');
  ok(state.slots.length === 6, 'a slot is empty');
  const decision = pendingDecision(table);
  if (decision && OWN_TURN.includes(decision.id)) checkSettled(table, decision);
};

const short = { 'round-limit': 20 };
/** So small that ships keep meeting, with every anomaly in reach. */
const CROWDED = {
  players: 4,
  packs: [BLACK_MARKET],
  rules: { ...short, 'new-lightspeed': 1, 'max-hull': 2, 'starting-credits': 4000, 'new-pods': 6, 'run-size': 2 },
  board: {
    planets: { 'A-043': null, 'M-043': null, 'G-043': 'brix', 'H-043': 'koroth' },
    tiles: { 'G-042': 'black-hole', 'F-043': 'nebula', 'G-045': null, 'G-044': 'wormhole-3' },
  },
};
const OTHER_READINGS = {
  'tie-winner': 'defender',
  exchanges: 3,
  'anomaly-limit': 2,
  'loss-keeps-cargo': true,
  'loss-clears-bounty': true,
  'run-retries': false,
  'missed-turns-count': false,
  'bribes-anywhere': true,
  'card-combat-ends-turn': false,
};

test.each([
  ['two players', { rules: short }],
  ['Black Market', { players: 3, packs: [BLACK_MARKET], rules: short }],
  ['a crowded board', CROWDED],
  ['the other readings', { ...CROWDED, rules: { ...CROWDED.rules, ...OTHER_READINGS } }],
])('random games keep every invariant: %s', (name, content) => {
  const scenario = smugglers(content);
  const choose = (table, random) => anyMove(table, random, { ...lab.randomWeights, meet: 12, attack: 6, discard: 1 });
  for (let game = 0; game < Number(process.env.GAMES ?? 4); game++) {
    expect(playCheckedGame(scenario, game, { name, choose, watch }).table.state.outcome).toBe('won');
  }
});

test.each([0, 1])('bot game %i keeps them too, as far as a delivery', (game) => {
  const scenario = smugglers({ players: 3, packs: [BLACK_MARKET] });
  const { table } = playCheckedGame(scenario, game, { choose: botsChoosing(scenario, game), watch });
  expect(table.state.reason).toBe('koroth-run');
});
