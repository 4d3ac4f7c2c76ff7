// The public names for the table, the turn and each player's survey.
import { distinct } from '../../core/data';
import { count, type FactType, idOf, idsOf } from '../../core/fact-types';
import { type FactFamily, fieldFact } from '../../core/facts';
import { LIMITS } from '../../core/limits';
import { PlayError } from '../../core/source';
import { counted, titled } from '../../core/words';
import { pileFact } from '../../effects/facts';
import type { Square } from '../../grid/grid';
import { mappingsLeft } from './mapping';
import { fleetOf, mappedBy, opponentOf, rule, type SurveyState, type SurveyTable, type TurnState } from './state';
import { restartTurn } from './turn';

type Family = FactFamily<SurveyTable>;

const FLAG: FactType = { kind: 'flag' };
const stateOf = ({ state }: SurveyTable): SurveyState => state;
const nowOf = ({ state }: SurveyTable): TurnState => state.now;

function reveal({ state }: SurveyTable, squares: Square[]): void {
  state.revealed = distinct([...squares, ...Object.values(state.fleets).flatMap(({ pegs }) => pegs)]);
}

type Size = 'survey-size' | 'mastery-size';

function typesWith(table: SurveyTable, player: string, size: Size): number {
  const least = rule(table, size, player);
  let types = 0;
  for (const mapped of mappedBy(table, player).values()) if (mapped >= least) types++;
  return types;
}

function typesFact(name: string, size: Size): Family {
  return {
    name: `PLAYER.${name}`,
    description: `How many types the player has mapped at least \`${size}\` resources of.`,
    type: count(),
    get: (table, player = '') => typesWith(table, player, size),
  };
}

export const tableFacts: Family[] = [
  {
    name: 'turn',
    description: 'Whose turn it is. Setting it gives that player a fresh turn.',
    type: idOf('player'),
    offLimits: { setting: 'Turns alternate. To give more, `modify` `pieces-per-turn` or `mappings-per-turn`.' },
    get: ({ state }) => state.turn,
    set: (table, player) => restartTurn(table, String(player)),
  },
  fieldFact('first', 'The first player, whose ships enter at the `first` entries.', idOf('player'), stateOf, 'first'),
  fieldFact(
    'free-stations',
    'Stations that the second player may still place before turn 1.',
    count(99),
    stateOf,
    'freeStations',
  ),
  {
    name: 'resources.SPOT',
    description: 'The resource on a spot, face up or down.',
    type: idOf('resource'),
    offLimits: { reading: 'It may be face down. Ask what a square is, as in `tile: solid`.' },
    get: ({ state }, spot = '') => state.resources[spot] ?? 'none',
    set({ state }, resource, spot = ''): void {
      state.resources[spot] = String(resource);
      // A peg there now counts for another type.
      for (const fleet of Object.values(state.fleets)) fleet.pegs = [...fleet.pegs];
    },
  },
  {
    name: 'PLAYER.pegs',
    description: 'The resources that the player has mapped. Setting it turns them face up.',
    type: idsOf('spot'),
    get: (table, player = '') => fleetOf(table, player).pegs,
    set(table, value, player = ''): void {
      const [pegs, most] = [distinct(value as Square[]), rule(table, 'pegs', player)];
      if (pegs.length > most)
        throw new PlayError(`${titled(player)} has only ${counted(most, 'peg')}. Raise \`pegs\`.`);
      fleetOf(table, player).pegs = pegs;
      reveal(table, table.state.revealed);
    },
  },
  {
    name: 'revealed',
    description: 'The resources that are face up. One with a peg always is.',
    type: idsOf('spot'),
    get: ({ state }) => state.revealed,
    set: (table, squares) => reveal(table, squares as Square[]),
  },
  pileFact('PLAYER.hand', "The player's Technology cards.", false),
  {
    name: 'PLAYER.RESOURCE-TYPE',
    description: 'How many resources of a type the player has mapped.',
    type: count(),
    get: (table, player = '', type = '') => mappedBy(table, player).get(type) ?? 0,
  },
  typesFact('surveyed-types', 'survey-size'),
  {
    name: 'PLAYER.surveyed-all',
    description: "Whether every type is among the player's `surveyed-types`, however many types there are.",
    type: FLAG,
    get: (table, player = '') => typesWith(table, player, 'survey-size') >= Math.max(1, table.scenario.types.size),
  },
  typesFact('mastered-types', 'mastery-size'),
  {
    name: 'PLAYER.lead',
    description: "The player's pegs less the opponent's.",
    type: count(LIMITS.number, -LIMITS.number),
    get: (table, player = '') => fleetOf(table, player).pegs.length - fleetOf(table, opponentOf(player)).pegs.length,
  },
  fieldFact('quiet-turns', 'Finished turns in a row with no new peg.', count(), stateOf, 'quietTurns'),
  {
    name: 'stalled',
    description: 'Whether `quiet-turns` has reached the setting `stall-turns`.',
    type: FLAG,
    get: (table) => table.state.quietTurns >= rule(table, 'stall-turns'),
  },
  fieldFact('pegged', 'Whether a peg has been placed this turn.', FLAG, nowOf, 'pegged'),
  fieldFact('pieces-used', 'Pieces that have stepped or mapped this turn.', count(), nowOf, 'used'),
  fieldFact('steps-taken', 'Steps that the piece in use has taken.', count(), nowOf, 'steps'),
  fieldFact('mappings-made', 'Mappings made by pieces this turn.', count(), nowOf, 'mappings'),
  { name: 'mappings-left', description: 'Mappings left this turn.', type: count(), get: mappingsLeft },
];
