// Seeded games of Space Borne on all sorts of table, with the properties that are its own.
import { ok, strictEqual } from 'node:assert';
import { chance, shuffled, stream } from '../../engine/core/random';
import { fleetsOf, supplyOf } from '../../engine/games/space-borne/battle/pirates';
import { spareFlags } from '../../engine/games/space-borne/flags';
import { exists } from '../../engine/games/space-borne/galaxy/galaxy';
import { anyMove, playCheckedGame } from './any-game';
import { scenarioOf } from './files';

const MODES = ['rookie', 'intermediate', 'pro'];
const VARIANTS = ['coop', 'semi-coop', 'family', 'coop', 'semi-coop', 'training', 'coop'];
const COLOURS = ['red', 'blue', 'green', 'yellow'];
const WAKE = { packs: ['orrery:leviathan-wake/leviathan-wake'], given: { 'whale.at': 310 } };
/** The only cards that an effect brings in from the box. */
const CONJURED = ['wild-coordinates'];
/** Scenarios are dear, so each serves this many seeds. */
const GAMES_A_SCENARIO = 10;

const tables = new Map();
function scenarioFor(number) {
  const index = Math.floor(number / GAMES_A_SCENARIO);
  if (!tables.has(index)) {
    const random = stream(index, 'table');
    const expansion = index % 4 === 3 ? WAKE : {};
    const { stickers, program } = scenarioOf(expansion);
    const sheet = shuffled([...stickers.keys()], index, 'stickers');
    const players = shuffled(COLOURS, index)
      .slice(0, 2 + Math.floor(random() * 3))
      .map((color) => ({ color, stickers: sheet.splice(0, Math.floor(random() * 7)) }));
    const variant = VARIANTS[index % VARIANTS.length];
    // Random play seldom finds a crystal or holds an event, so some tables make both easy.
    const generous = {
      'crystal-cards': 1,
      'event-cards': 12,
      'starting-bonus-cards': 3,
      'recon-distance': 2,
      'auto-deliver': true,
    };
    const rules = {
      'turn-limit': variant === 'training' ? 8 : program.rules['turn-limit'],
      ...(random() < 0.5 && generous),
    };
    tables.clear();
    tables.set(
      index,
      scenarioOf({
        ...expansion,
        mode: MODES[index % MODES.length],
        variant,
        players,
        rules,
        legacy: random() < 0.3 ? { general: players[1].color } : {},
      }),
    );
  }
  return tables.get(index);
}

/** A sum over every card, which changes if one is lost, made or swapped. */
const weights = new Map(CONJURED.map((card) => [card, 0]));
function cardsOn({ state }) {
  let total = 0;
  for (const pile of [...Object.values(state.piles), state.lasting.flatMap(({ card }) => card ?? [])]) {
    for (const card of pile) total += weights.get(card) ?? weights.set(card, chance(1, card) * 2 ** 32).get(card);
  }
  return total;
}

function checkTokens(table, before) {
  const { state, scenario } = table;
  for (const token of ['pirate', 'base', 'patrol']) ok(supplyOf(table, token) >= 0, `too many ${token}s`);
  ok(state.gone.pirate >= before.gone.pirate || before.now.beforeFlick, 'a lost pirate came back');
  ok(state.gone.base === 0 && state.gone.patrol === 0, 'a base or patrol left the game');
  ok(
    state.pirates.every((place, at) => at === 0 || state.pirates[at - 1] <= place),
    'the pirates are out of order',
  );
  for (const { place, size: count } of fleetsOf(table)) {
    ok(count >= 1 && count <= 3 && !state.bases.includes(place), `pirates on ${place}`);
  }
  for (const places of [state.bases, state.patrols]) strictEqual(new Set(places).size, places.length);
  const placed = [state.pirates, state.bases, state.patrols, ...Object.values(state.tokens)].flat();
  ok(
    placed.every((place) => exists(table, place)),
    'a token is on a missing tile',
  );
  for (const [id, places] of Object.entries(state.tokens)) ok(places.length <= scenario.program.tokens.get(id).supply);
  const crystals = [
    state.delivered,
    state.dropped,
    ...Object.values(state.ships).map(({ carrying }) => carrying),
  ].flat();
  strictEqual(new Set(crystals).size, crystals.length, 'a crystal exists twice');
  for (const [player, ship] of Object.entries(state.ships)) {
    const planted = Object.values(state.flags).reduce((total, flags) => total + flags[player], 0);
    const accounted = planted + ship.flags + ship.flagsDestroyed + spareFlags(table, player);
    // A controlled player's marker is the one flag that is not counted.
    ok(accounted === 10 || (accounted === 9 && scenario.variant === 'semi-coop'), `${player} has ${accounted} flags`);
    for (const key of ['shields', 'weapons', 'pilots', 'fuel', 'reserve', 'actions', 'magicCrystals', 'flags']) {
      ok(ship[key] >= 0, `${player}.${key}`);
    }
  }
}

function randomMove(table, random) {
  // Flicks make things happen, and stopping prevents them.
  return anyMove(table, random, { flick: 8, stop: 1, patrol: 1 });
}

export function playRandomGame(number) {
  const scenario = scenarioFor(number);
  const kind = `${scenario.mode} ${scenario.variant}`;
  const { moves, table } = playCheckedGame(scenario, number, {
    name: kind,
    choose: randomMove,
    // One game in 23 runs wholly on matter-js, which its twin never does.
    animated: number % 23 === 0,
    watch(table) {
      const [cards, before] = [cardsOn(table), { gone: { ...table.state.gone }, now: { ...table.state.now } }];
      return () => {
        strictEqual(cardsOn(table), cards, 'cards were lost or made');
        checkTokens(table, before);
      };
    },
  });
  return { moves, kind, ending: table.state.reason };
}
