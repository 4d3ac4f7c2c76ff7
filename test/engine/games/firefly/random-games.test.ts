import { deepStrictEqual, ok } from 'node:assert';
import { expect, test } from 'vitest';
import { distinct, range } from '../../../../engine/core/data';
import { pendingDecision } from '../../../../engine/core/run';
import { openTable } from '../../../../engine/core/table';
import { FREIGHT } from '../../../../engine/games/firefly/content';
import { lab } from '../../../../engine/games/firefly/lab';
import { crewLimit, isLeader } from '../../../../engine/games/firefly/ship/crew';
import { spacesFor, spacesIn } from '../../../../engine/games/firefly/ship/hold';
import { slotsOf } from '../../../../engine/games/firefly/ship/outfit';
import { cardOf, handOf, NONE, rule } from '../../../../engine/games/firefly/state';
import { anyMove, botsChoosing, playCheckedGame } from '../../../support/any-game';
import { problemsIn } from '../../../support/files';
import { firefly, PACKS, STORIES } from './tables';

const isCount = (value) => Number.isInteger(value) && value >= 0;

/** Every card, wherever it is. A starting drive comes with its ship, and is in no pile before that. */
function census(table) {
  const { piles, ships, bounties, alert, removed, facing } = table.state;
  const aboard = Object.values(ships).flatMap((ship) => [
    ship.model,
    ship.drive,
    ...ship.crew.map(({ card }) => card),
    ...ship.gear,
    ...ship.upgrades,
    ...ship.jobs.flatMap(({ card, challenge }) => [card, challenge]),
    ...ship.markers,
    ...ship.captives.map(({ crew }) => crew),
    ...distinct(ship.captives.map(({ bounty }) => bounty)),
  ]);
  const all = [...Object.values(piles).flat(), ...aboard, ...bounties, alert, ...removed, ...facing];
  return all.filter((card) => card !== NONE).sort();
}

function checkShip(table, player) {
  const ship = table.state.ships[player];
  for (const key of ['money', 'warrants', 'goals']) ok(isCount(ship[key]), `${key} is ${ship[key]}`);
  for (const kind of FREIGHT) {
    ok(isCount(ship.freight[kind]) && isCount(ship.stash[kind]), `${kind} is no count`);
    ok(ship.stash[kind] <= ship.freight[kind], `the stash has ${kind} that the ship has not`);
  }
  if (table.state.turnNumber === 0) return;
  ok(table.scenario.sectors.has(ship.at), 'a ship is in no sector');
  const leaders = ship.crew.filter((member) => isLeader(table, member));
  deepStrictEqual(leaders, ship.crew.slice(0, 1), 'a crew has one leader, who comes first');
  ok(leaders.length === 1 && distinct(ship.crew.map(({ id }) => id)).length === ship.crew.length, 'a crew is muddled');
  for (const gear of distinct(ship.crew.map((member) => member.gear)).filter((each) => each !== NONE)) {
    const carried = ship.crew.filter((member) => member.gear === gear).length;
    ok(carried <= ship.gear.filter((each) => each === gear).length, `${gear} is carried, and not aboard`);
  }
}

/** What must hold whenever nothing is being resolved. */
function checkAtRest(table) {
  const { state, scenario } = table;
  for (const player of scenario.players) {
    const ship = state.ships[player];
    ok(ship.crew.length <= crewLimit(table, player), 'too many crew');
    ok(ship.upgrades.length <= slotsOf(table, player), 'too many upgrades');
    ok(ship.jobs.length <= rule(table, 'active-job-limit', player), 'too many active jobs');
    ok(handOf(table, player).length <= rule(table, 'hand-limit', player), 'too many cards in hand');
    ok(spacesFor(ship.stash) <= spacesIn(table, player, 'stash'), 'the stash overflows');
    ok(spacesFor(ship.freight) - spacesFor(ship.stash) <= spacesIn(table, player, 'hold'), 'the hold overflows');
    ok(ship.warrants === 0 || !ship.solid.some((id) => scenario.contacts.get(id).alliance), 'solid with a warrant');
    ok(
      ship.markers.every((card) => ship.solid.includes(cardOf(table, card).deck)),
      'a marker outlived its solid status',
    );
    ok(ship.visit || state.piles[`${player}.considering`].length === 0, 'cards are considered with no visit');
  }
  ok(!state.now.attempt && !state.now.flight && state.facing.length === 0, 'something is still under way');
  ok(state.bounties.length <= rule(table, 'face-up-bounties'), 'too many bounties');
  ok(!scenario.reaverStarts.includes(state.corvette), 'the Corvette stopped where Reavers start');
}

/** A `watch` for one game. The cards in play are those of its first turn. */
function watching() {
  const cards = [];
  return (table) => () => {
    const { state, scenario } = table;
    for (const player of scenario.players) checkShip(table, player);
    ok(distinct(state.cutters).length === scenario.reaverStarts.length, 'Cutters share a sector, or one is lost');
    if (pendingDecision(table)?.id !== 'turn') return;
    checkAtRest(table);
    const now = census(table);
    if (cards.length === 0) cards.push(...now);
    const copies = (list, card) => list.filter((each) => each === card).length;
    if (now.join() === cards.join()) return;
    const strays = distinct([...cards, ...now]).filter((card) => copies(cards, card) !== copies(now, card));
    throw new Error(`cards were lost or made: ${strays}`);
  };
}

/** Each set of packs, with the numbers of players and the stories spread over them. */
const COMBINATIONS = range(16).map((bits) => {
  const packs = PACKS.filter((_, at) => bits & (1 << at));
  const content = { packs, players: 1 + ((bits + (bits >> 2)) % 4), story: STORIES[(bits ^ (bits >> 3)) % 2] };
  const names = packs.map((pack) => pack.split('/')[1]).join(', ') || 'no pack';
  return [`${names}; ${content.players} playing ${content.story}`, content, bits];
});

/** Set GAMES for a longer search. Each further game has another number of players, or the other story. */
function variants({ players, story, ...content }, bits) {
  return range(Number(process.env.GAMES ?? 1)).map((game) => [
    bits + 16 * game,
    {
      ...content,
      players: 1 + ((players - 1 + game) % 4),
      story: STORIES[(STORIES.indexOf(story) + (game >> 2)) % 2],
    },
  ]);
}

test.each(COMBINATIONS)('the packs have no problem together, and set-up deals no card twice: %s', (_, content) => {
  expect(problemsIn({ '/a.scenario.yaml': { format: 1, game: 'firefly', ...content } })).toEqual([]);
  const table = openTable(firefly(content));
  const cards = census(table);
  for (const card of distinct(cards))
    expect(cards.filter((each) => each === card)).toHaveLength(cardOf(table, card).count);
});

test.each(COMBINATIONS)('random games keep every invariant: %s', (name, content, bits) => {
  const choose = (table, random) => anyMove(table, random, lab.randomWeights);
  for (const [game, variant] of variants(content, bits)) {
    const scenario = firefly({ ...variant, rules: { 'turn-limit': 40 } });
    const { table } = playCheckedGame(scenario, game, { name, choose, watch: watching() });
    expect(table.state.reason).toBe('turn-limit');
  }
});

test.each(COMBINATIONS)('bot games keep them too, to the end of the story: %s', (name, content, bits) => {
  for (const [game, variant] of variants(content, bits)) {
    const scenario = firefly(variant);
    const { table } = playCheckedGame(scenario, game, {
      name,
      choose: botsChoosing(scenario, game),
      watch: watching(),
    });
    expect(table.state.reason).toBe('story-finished');
  }
});
