// The facts of the table. "Save position" sets them in this order, with those of the ships between.
import { distinct, type Json } from '../../core/data';
import { count, type FactType, idOf, idsOf } from '../../core/fact-types';
import { type FactFamily, factFamily, fieldFact } from '../../core/facts';
import { PlayError } from '../../core/source';
import { actionsLeft } from './actions';
import { alarmsAt } from './flight/alarms';
import { sectorsOfSite } from './flight/map';
import { MOST } from './schemas';
import { ALARMS, type FireflyState, type FireflyTable, NONE, rule } from './state';
import { restartTurn } from './turn';

export type Family = FactFamily<FireflyTable>;
export const fact = factFamily<FireflyTable>;
export const FLAG: FactType = { kind: 'flag' };

export function notForEffects(family: Family, why: string): Family {
  return { ...family, offLimits: { setting: why } };
}

function ofTable(name: string, description: string, type: FactType, key: keyof FireflyState): Family {
  return fieldFact(name, description, type, ({ state }: FireflyTable) => state, key);
}

function setCutters({ state }: FireflyTable, cutters: string[]): void {
  if (distinct(cutters).length < cutters.length)
    throw new PlayError('Cutters never share a sector. Name each sector once.');
  state.cutters = cutters;
}

function destinations(table: FireflyTable): Json {
  const { goals = [], destinations: marked } = table.scenario.story;
  return marked ? goals.map(({ site }) => sectorsOfSite(table, table.state.turn, site)[0] ?? NONE) : [];
}

const orderedPlaces: FactType = { kind: 'list', of: idOf('sector', true), ordered: true };

export const tableFacts: Family[] = [
  notForEffects(
    fact(
      'turn',
      'Whose turn it is. Setting it gives that player a fresh turn; in `given` it says who picks first and starts.',
      idOf('player'),
      ({ state }) => state.turn,
      restartTurn,
    ),
    'Use `gain-actions`.',
  ),
  ofTable('first', 'Who begins each round.', idOf('player'), 'first'),
  notForEffects(
    ofTable('cruiser', "The Cruiser's sector, or `none`.", idOf('sector', true), 'cruiser'),
    'Use `bring-cruiser` or `move-cruiser`.',
  ),
  notForEffects(
    ofTable('corvette', "The Corvette's sector, or `none`.", idOf('sector', true), 'corvette'),
    'Use `bring-corvette` or `patrol-corvette`.',
  ),
  notForEffects(
    fact('cutters', 'The sector of each Cutter.', idsOf('sector'), ({ state }) => state.cutters, setCutters),
    'Use `bring-cutter` or `move-cutter`.',
  ),
  ...ALARMS.flatMap((alarm) => [
    fieldFact(
      `${alarm}-alerts`,
      `A sector for each ${alarm} alert token that can be cleared.`,
      idsOf('sector'),
      ({ state }: FireflyTable) => state.alarms,
      alarm,
    ),
    fact(
      `${alarm}-alerts.PLACE`,
      `The ${alarm} alert tokens in one sector, with any permanent one.`,
      count(),
      (table, at) => alarmsAt(table, alarm, at),
    ),
  ]),
  ofTable('bounties', 'The face-up bounties.', idsOf('bounty'), 'bounties'),
  ofTable('alert', 'The Alert card in force, or `none`.', idOf('alert', true), 'alert'),
  ofTable('removed', 'The cards that are out of the game.', idsOf('card'), 'removed'),
  fact('story', 'The story that is played.', idOf('story'), ({ scenario }) => scenario.story.id),
  fact(
    'destinations',
    "The sectors of the story's numbered destination tokens, if it uses them.",
    orderedPlaces,
    destinations,
  ),
];

function setActions(table: FireflyTable, actions: number): void {
  table.state.now.extra = actions + table.state.now.taken.length - rule(table, 'actions');
}

/** These come after the cards in play, on which the number of actions depends. */
export const turnFacts: Family[] = [
  fieldFact(
    'actions-taken',
    'The actions taken this turn: `fly`, `buy`, `deal`, `work`.',
    idsOf('action'),
    ({ state }: FireflyTable) => state.now,
    'taken',
  ),
  notForEffects(
    fieldFact(
      'hunted',
      "Whether the turn began in a Cutter's sector, with the Reavers still to be faced.",
      FLAG,
      ({ state }: FireflyTable) => state.now,
      'hunted',
    ),
    'Use `bring-cutter`.',
  ),
  fact('actions', 'Actions left this turn.', count(MOST), actionsLeft, setActions),
  fact('range-left', 'Steps left in the full burn under way, or 0.', count(), ({ state: { now } }) =>
    now.flight?.stopped ? 0 : (now.flight?.left ?? 0),
  ),
  fact(
    'cards-drawn',
    'The Nav and Misbehave cards drawn this turn, in order.',
    idsOf('card', true),
    ({ state }) => state.now.drawn,
  ),
  fact(
    'misbehave-passed',
    'The Misbehave cards passed in the attempt under way.',
    count(),
    ({ state }) => state.now.attempt?.passed ?? 0,
  ),
  fact(
    'roll-total',
    'The total of the latest roll this turn, or 0, as in set-up.',
    count(1000, -1000),
    ({ state: { rolls, turnNumber } }) =>
      turnNumber > 0 && rolls.at(-1)?.turnNumber === turnNumber ? (rolls.at(-1)?.total ?? 0) : 0,
  ),
];
