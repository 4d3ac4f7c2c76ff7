// Space Borne's own verbs.

import { sure } from '../../core/data';
import { Maybe, PlaceName, Shape } from '../../core/schema';
import { counted, titled } from '../../core/words';
import { describePlace, describeUnits, forWhom } from '../../effects/english';
import { playersIn } from '../../effects/evaluate';
import { AmountFor, AWho, Bare } from '../../effects/grammar';
import { happen } from '../../effects/moments';
import { placeOf } from '../../effects/scope';
import { type Act, amountVerb, type ForPlayers, forPlayers } from '../../effects/verbs/for-players';
import type { Call, Flow, Verb, Verbs } from '../../effects/vocabulary';
import type { Serviced } from './actions';
import { destroyBase } from './battle/battle';
import { damage } from './battle/damage';
import { destroyPirates } from './battle/pirates';
import { COLOURS } from './content';
import { changeFlags, flagsOn, plantFlags } from './flags';
import { drain, gainFuel } from './flight/fuel';
import { flickVerbs } from './flight/verbs';
import { growBlackHole } from './galaxy/black-hole';
import { tileAt } from './galaxy/galaxy';
import type { Place } from './galaxy/hex';
import { onlyInFullGame, report, type SpaceTable, shipOf } from './state';

interface Arg extends ForPlayers {
  at?: number | string;
}

function service(name: 'repair' | 'reload' | 'refuel'): Act<SpaceTable> {
  return (table, player, amount) => happen<Serviced>(table, name, { player, amount, action: false });
}

/** `home` and the like mean each player's own. */
function placeFor(
  { table, scope }: Call<SpaceTable, unknown>,
  player: string,
  name: number | string,
): Place | undefined {
  return placeOf(table, name === 'home' ? { ...scope, you: player } : scope, name) as Place | undefined;
}

const who = Maybe(AWho);
const CAPPED = 'lost spent back maximum limit capacity at-most exceed size subject';

/** The player whose turn it is to lose a flag, and the planets where they have one. */
function flaggedPlanets({
  table,
  scope,
  arg,
  memo,
}: Call<SpaceTable, Arg>): [owner: string | undefined, planets: string[]] {
  const owner = playersIn(table, scope, arg.who)[memo];
  return [owner, COLOURS.filter((planet) => (flagsOn(table, planet)[owner ?? ''] ?? 0) > 0)];
}

function loseFlag(call: Call<SpaceTable, Arg>, planet?: string): Flow {
  const { table } = call;
  const [owner] = flaggedPlanets(call);
  if (owner === undefined) return undefined;
  const ship = shipOf(table, owner);
  if (planet || ship.flags > 0) {
    report(table, 'flags', undefined, owner, () => `loses a flag${planet ? ` on the ${planet} planet` : ''}.`);
  }
  if (planet) changeFlags(table, owner, planet, -1);
  else ship.flags = Math.max(0, ship.flags - 1);
  call.memo += 1;
  return 'again';
}

const removeFlag: Verb<SpaceTable, Arg> = {
  description: "Returns one of a player's scoring flags to the supply. In semi-coop you choose the planet.",
  schema: Bare('Whose flag.', { who }),
  reads: (arg) => forWhom(arg.who, 'lose a flag'),
  said: { by: ['remove|lose|return|discard flag'], unit: 'flag', also: 'any planet board supply belong choose' },
  ask(call) {
    const [owner = '', answers] = flaggedPlanets(call);
    return {
      id: 'flag',
      answers,
      label: (planet) => `${titled(planet)} planet`,
      prompt: () => `Take ${titled(owner)}'s flag from which planet?`,
    };
  },
  answer: (call, planet) => loseFlag(call, planet),
  run: (call) => loseFlag(call),
};

const takePilot: Verb<SpaceTable> = {
  description: 'Asks for any pilot card, and swaps yours with its holder.',
  schema: Bare('Takes nothing.'),
  reads: () => 'take any pilot',
  said: {
    by: ['gain|choose|swap pilot'],
    also: 'any swap holder hold owner other-player one-player they give if already old current',
    loose: true,
  },
  ask: ({ table }) => ({
    id: 'pilot',
    answers: [...table.scenario.pilots.keys()],
    label: (id) => sure(table.scenario.pilots.get(id), 'a pilot').name,
    prompt: () => 'Take which pilot?',
  }),
  answer({ table, scope }, pilot = ''): void {
    const ship = shipOf(table, scope.you);
    const holder = Object.values(table.state.ships).find((other) => other.pilot === pilot);
    if (holder) holder.pilot = ship.pilot;
    ship.pilot = pilot;
    report(table, 'pilot', undefined, scope.you, () => `takes ${table.scenario.pilots.get(pilot)?.name}.`);
  },
};

export const verbs: Verbs<SpaceTable> = {
  repair: amountVerb<SpaceTable>(
    'Regains shields, never above the maximum.',
    {
      by: ['repair|gain shield', '~for|give|back shield', 'repair #|damage', 'shield more|raise'],
      unit: 'shield',
      also: `${CAPPED} damage`,
    },
    (amount) => `repair ${describeUnits(amount, 'shields')}`,
    service('repair'),
  ),
  reload: amountVerb<SpaceTable>(
    'Regains weapons, never above the maximum.',
    {
      by: ['reload|gain weapon', '~for|give|back weapon', 'reload #', 'weapon more|raise'],
      unit: 'weapon',
      also: CAPPED,
    },
    (amount) => `reload ${describeUnits(amount, 'weapons')}`,
    service('reload'),
  ),
  damage: amountVerb<SpaceTable>(
    'Loses shields. Below 0 the ship is Lost in Space.',
    {
      by: ['suffer|pay damage', 'damage #', 'lose|lower|remove shield', '~cost shield'],
      unit: 'damage|shield',
      does: 'deals',
      also: 'hit',
    },
    (amount) => `take ${describeUnits(amount, 'damage')}`,
    (table, player, amount) => damage(table, player, amount),
  ),
  'gain-actions': {
    useless: ({ table }) => onlyInFullGame(table)?.why,
    ...amountVerb<SpaceTable>(
      "More actions this turn or, out of turn, in that player's next.",
      {
        by: ['gain|give action', '~for|have action', 'action more'],
        unit: 'action',
        also: 'this-turn perform use spend next turn next-turn deck:bonus',
        permits: 'take perform use make',
      },
      (amount) => `gain ${describeUnits(amount, 'actions')}`,
      (table, player, amount) => {
        shipOf(table, player).actions += amount;
        report(table, 'actions', undefined, player, () => `gains ${counted(amount, 'action')}.`);
      },
    ),
  },
  'gain-fuel': amountVerb<SpaceTable>(
    "Seconds for the main tank, up to its size; or for the mission's own timer, if it has one.",
    {
      by: ['gain|fill|put|give|raise second|fuel', '~for|have second', 'second more'],
      unit: 'second|fuel',
      also: `${CAPPED} tank main timer worth`,
    },
    (amount) => `gain ${describeUnits(amount, 'seconds of fuel')}`,
    (table, player, amount) => gainFuel(table, player, amount),
  ),
  refuel: forPlayers<SpaceTable, Arg>(
    {
      description: 'Fills both tanks.',
      said: { by: ['refuel', 'fill tank|fuel'], also: 'both full fully completely all main reserve maximum' },
      schema: Bare('Whose tanks.', { who }),
    },
    () => 'refuel',
    service('refuel'),
  ),
  'drain-tank': forPlayers<SpaceTable, Arg>(
    {
      description: 'Empties the running tank.',
      said: { by: ['drain tank|fuel'], also: 'running all remaining rest completely use whichever' },
      schema: Bare('Whose tank.', { who }),
    },
    () => 'drain the running tank',
    (table, player) => drain(table, player),
  ),
  'remove-pirates': forPlayers<SpaceTable, Arg>(
    {
      description: "Destroys pirates, on the ship's tile unless it says `at`.",
      said: { by: ['destroy|discard|return|lose pirate'], unit: 'pirate', also: 'tile supply share same occupy' },
      schema: AmountFor('How many at most.', { at: Maybe(PlaceName('Where.')) }),
    },
    ({ amount = 1, at }) => `remove ${describeUnits(amount, 'pirates')} from ${describePlace(at)}`,
    (table, player, amount, call) => {
      const at = placeFor(call, player, call.arg.at ?? player);
      if (at !== undefined) destroyPirates(table, { player, at, amount });
    },
  ),
  warp: forPlayers<SpaceTable, Arg & { to: number | string }>(
    {
      description: 'Moves the ship to the centre of a tile, where it arrives as if by a flick.',
      said: {
        by: ['warp', '~move|go|return|put|send ship|you|home|tile|join'],
        also: 'tile back straight join galaxy board',
      },
      schema: Shape({ to: PlaceName('Where.'), who }, 'A warp.'),
    },
    ({ to }) => `warp to ${describePlace(to)}`,
    (table, player, _, call) => {
      const at = placeFor(call, player, call.arg.to);
      if (at !== undefined) happen(table, 'warp', { player, at });
    },
  ),
  'plant-flags': forPlayers<SpaceTable, Arg>(
    {
      description: 'Plants flags on a planet, at home unless it says `at`. Outside semi-coop they are earned instead.',
      said: { by: ['plant flag', '~setup flag'], unit: 'flag', also: 'home planet more' },
      schema: AmountFor('How many.', { at: Maybe(PlaceName('Which planet.')) }),
    },
    ({ amount = 1, at = 'home' }) => `plant ${describeUnits(amount, 'flags')} on ${describePlace(at)}`,
    (table, player, amount, call) => {
      const at = placeFor(call, player, call.arg.at ?? 'home');
      const tile = at === undefined ? undefined : tileAt(table, at);
      if (tile?.type === 'planet' && tile.color) plantFlags(table, player, tile.color, amount);
    },
  ),
  'destroy-base': forPlayers<SpaceTable, Arg>(
    {
      description: "Destroys a base with no battle, on the ship's tile unless it says `at`. In coop it pays its flags.",
      said: { by: ['destroy base'], also: 'not battle need target any tile board galaxy outright' },
      schema: Bare('Which base.', { at: Maybe(PlaceName('Where.')), who }),
    },
    ({ at }) => `destroy the base on ${describePlace(at)}`,
    (table, player, _, call) => {
      const at = placeFor(call, player, call.arg.at ?? player);
      if (at !== undefined) destroyBase(table, player, at);
    },
  ),
  'remove-flag': removeFlag,
  ...flickVerbs,
  'take-pilot': takePilot,
  'grow-black-hole': {
    description: 'Does what a Black Hole card does.',
    schema: Bare('Takes nothing.'),
    reads: () => 'grow the black hole',
    said: { by: ['grow black-hole'], unit: 'stage|ring|step', also: 'next' },
    run: ({ table }) => growBlackHole(table),
  },
};
