// The facts of the table as a whole.
import { distinct, type Json, type Mapping } from '../../core/data';
import { count, idOf, idsOf } from '../../core/fact-types';
import { LIMITS } from '../../core/limits';
import { PlayError } from '../../core/source';
import { currentMission } from './battle/mission';
import { fleetsOf, piratesOn, type Supplied, setPirates, supplyOf } from './battle/pirates';
import { flagsOn, setFlags, setRuler } from './flags';
import { secondsLeft } from './flight/fuel';
import { removeRings, washUpStranded } from './galaxy/black-hole';
import { exists, placeNamed, tileAt } from './galaxy/galaxy';
import { existing, type Family, FLAG, fact, gatherCrystals } from './ship-facts';
import type { SpaceTable } from './state';
import { restartTurn } from './turn';

function checkSupply(table: SpaceTable, token: Supplied): void {
  const short = -supplyOf(table, token);
  if (short > 0) {
    throw new PlayError(
      `The supply is ${short} short of that many ${token}s. Place fewer, or raise \`${token}-supply\`.`,
    );
  }
}

function placed(token: 'base' | 'patrol'): Family {
  return fact(
    `${token}s`,
    `The places with a ${token}.`,
    idsOf('place'),
    ({ state }) => state[`${token}s`],
    (table, places: Json[]) => {
      table.state[`${token}s`] = distinct(places.map((place) => existing(table, place)));
      checkSupply(table, token);
    },
  );
}

function supply(token: Supplied): Family {
  return fact(
    `supply.${token}s`,
    `How many ${token}s are in the supply.`,
    count(1000),
    (table) => supplyOf(table, token),
    (table, wanted: number) => {
      table.state.gone[token] += supplyOf(table, token) - wanted;
    },
  );
}

function crystals(name: 'delivered' | 'dropped', description: string): Family {
  return fact(
    name,
    description,
    idsOf('colour'),
    name === 'delivered' ? ({ state }) => state.delivered : ({ state }) => state.dropped,
    (table, list: Json) => {
      table.state[name] = gatherCrystals(table, list);
    },
  );
}

function setStage(table: SpaceTable, stage: number): void {
  if (stage > table.scenario.rings) {
    throw new PlayError(`At stage ${stage} no tile would be left. Choose an earlier stage.`);
  }
  table.state.stage = stage;
  table.state.gone.pirate += removeRings(table);
  washUpStranded(table);
}

const place = (table: SpaceTable, name: string = ''): number => placeNamed(table, name) ?? -1;

const BY_THE_RULES = { setting: 'Use `place`, `move` or `remove`, which keep to the rules.' };

const facts: Family[] = [
  fact(
    'turn',
    'Whose turn it is. Setting it gives that player a fresh turn.',
    idOf('player'),
    ({ state }) => state.turn,
    restartTurn,
  ),
  fact('mode', 'How hard the game is.', idOf('mode'), ({ scenario }) => scenario.mode),
  fact('variant', 'Which game is played.', idOf('variant'), ({ scenario }) => scenario.variant),
  fact(
    'stage',
    "The black hole's stage. Setting it takes tiles away or brings them back.",
    count(LIMITS.rings),
    ({ state }) => state.stage,
    setStage,
  ),
  fact('general', 'The General, once the game is over; or `none`.', idOf('player', true), ({ state }) => state.general),
  fact(
    'campaign.games',
    'Games of the campaign before this one.',
    count(),
    ({ scenario }) => scenario.legacy.games ?? 0,
  ),
  fact('campaign.wins', 'How many of those were won.', count(), ({ scenario }) => scenario.legacy.wins ?? 0),
  crystals('delivered', 'The crystals delivered.'),
  crystals('dropped', 'Crystals that went back to their planets.'),
  fact(
    'target',
    "The battle board's target, or `none`.",
    idOf('target', true),
    (table) => currentMission(table)?.target ?? 'none',
  ),
  fact(
    'enemy',
    'The enemy in the battle under way, or `none`.',
    { kind: 'text' },
    (table) => currentMission(table)?.enemy ?? 'none',
  ),
  fact(
    'helping',
    'The player being rescued or reinforced, or `none`.',
    idOf('player', true),
    (table) => currentMission(table)?.helping ?? 'none',
  ),
  fact('timer', 'Seconds left for whoever is flicking.', { kind: 'number', min: 0, max: 3600, whole: false }, (table) =>
    secondsLeft(table, currentMission(table)?.player ?? table.state.turn),
  ),
  fact('steadied', 'Whether the last flick was a simulation.', FLAG, ({ state }) => state.now.steadied),
  fact(
    'mission',
    "Family game: this turn's mission card, or `none`.",
    idOf('card', true),
    ({ state }) => state.now.voyage?.card ?? 'none',
  ),
  fact(
    'leg',
    'Family game: `destination`, `satellite`, `home`, `done` or `none`.',
    { kind: 'text' },
    ({ state }) => state.now.voyage?.leg ?? 'none',
  ),
  fact('tiles.PLACE', 'The tile at a place, or `none` once it is swallowed.', idOf('tile', true), (table, name) =>
    exists(table, place(table, name)) ? tileAt(table, place(table, name)).id : 'none',
  ),
  fact(
    'pirates',
    'How many pirates are on each place.',
    { kind: 'counts', of: 'place', max: 99 },
    (table) => Object.fromEntries(fleetsOf(table).map(({ place, size }) => [place, size])),
    (table, counts: Mapping) => {
      table.state.pirates = [];
      for (const [at, amount] of Object.entries(counts)) {
        setPirates(table, existing(table, Number(at)), amount as number);
      }
      checkSupply(table, 'pirate');
    },
  ),
  fact(
    'pirates.PLACE',
    'How many pirates are on one place.',
    count(99),
    (table, name) => piratesOn(table, place(table, name)),
    (table, amount: number, name) => {
      setPirates(table, existing(table, place(table, name)), amount);
      checkSupply(table, 'pirate');
    },
  ),
  placed('base'),
  placed('patrol'),
  supply('pirate'),
  supply('base'),
  supply('patrol'),
  fact(
    'flags.COLOUR.PLAYER',
    "Semi-coop: a player's flags on the planet of a colour.",
    count(99),
    (table, planet = '', player = '') => flagsOn(table, planet)[player] ?? 0,
    (table, amount: number, planet = '', player = '') => setFlags(table, planet, player, amount),
  ),
  fact(
    'ruler.COLOUR',
    'Semi-coop: who rules the planet of a colour, or `none`.',
    idOf('player', true),
    ({ state }, planet = '') => state.rulers[planet] ?? 'none',
    (table, player: string, planet = '') => setRuler(table, planet, player === 'none' ? undefined : player),
  ),
];

export const tableFacts: Family[] = facts.map((family) =>
  /^(pirates|bases|patrols)\b/.test(family.name) ? { ...family, offLimits: BY_THE_RULES } : family,
);
