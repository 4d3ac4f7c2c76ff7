// Sector Survey's own verbs.
import { range } from '../../core/data';
import { tell } from '../../core/events';
import { Maybe, Named, PlaceName, Shape } from '../../core/schema';
import { titled } from '../../core/words';
import { describeAmount, describePlace, forWhom, withArticle } from '../../effects/english';
import { howMany, playersIn } from '../../effects/evaluate';
import { AnAmount, AWho } from '../../effects/grammar';
import type { Amount, Who } from '../../effects/language';
import { happen } from '../../effects/moments';
import { placeOf } from '../../effects/scope';
import type { Call, Verb, Verbs } from '../../effects/vocabulary';
import type { Particular } from '../../effects/wording';
import type { Square } from '../../grid/grid';
import { MOST } from './content';
import { deploy, recall, whyNoDeployment } from './fleet';
import { describeResource, mapResource, whyNoPeg } from './mapping';
import type { Arrival } from './movement';
import { activeFigure, figuresAt, fleetOf, kindOf, type Stats, type SurveyTable, statsOf } from './state';

interface ForKind {
  piece: string;
  amount?: Amount;
  who?: Who;
}

interface OnSquare {
  at: string;
  who?: Who;
}

const who = Maybe(AWho);
const forKind = (description: string): ReturnType<typeof Shape> =>
  Shape({ piece: Named('piece', 'Which kind of piece.'), amount: Maybe(AnAmount), who }, description);

function whichKind({ piece }: ForKind): Particular[] {
  return [{ key: 'piece', reads: titled(piece), by: [`tile:${piece}`] }];
}

function upgrade(stat: keyof Stats): Verb<SurveyTable, ForKind> {
  const name = titled(stat);
  return {
    description: `Raises the ${name} of all a player's pieces of a kind for good, later ones included. By 1 unless stated.`,
    schema: forKind('A kind of piece, and how much.'),
    particulars: whichKind,
    reads: ({ piece, amount = 1, who }) =>
      forWhom(who, `raise the ${name} of your ${titled(piece)}s by ${describeAmount(amount)}`),
    said: {
      by: [`${stat} #`, `raise|gain|more ${stat}`],
      adds: true,
      unit: stat === 'move' ? 'move|step' : 'map',
      also: 'raise gain give more plus each for-good range later future including',
    },
    run({ table, scope, arg }): void {
      const amount = howMany(table, scope, arg.amount);
      for (const player of playersIn(table, scope, arg.who)) {
        const stats = statsOf(table, player, arg.piece);
        stats[stat] = Math.min(MOST, stats[stat] + amount);
        tell(
          table,
          { type: 'upgrade', rule: 'SS-TECH-6', player },
          () => `${titled(player)}'s ${kindOf(table, arg.piece).name}s now have ${name} ${stats[stat]}.`,
        );
      }
    },
  };
}

const deployPieces: Verb<SurveyTable, ForKind> = {
  description: "Adds a ship to a player's Deployment Zone, or asks where a Station goes. 1 unless stated.",
  schema: forKind('A kind of piece, and how many.'),
  particulars: whichKind,
  reads: ({ piece, amount = 1, who }) =>
    forWhom(who, `deploy ${amount === 1 ? withArticle(titled(piece)) : `${describeAmount(amount)} ${titled(piece)}s`}`),
  said: {
    by: ['deploy', '~put|gain|build TILE'],
    unit: 'TILE|piece',
    also: 'deployment-zone supply fleet more any tile board choose straight',
  },
  useless: ({ table, scope, arg }) =>
    (arg.who ?? 'you') === 'you' ? whyNoDeployment(table, scope.you, arg.piece)?.why : undefined,
  run({ table, scope, arg }): void {
    const amount = Math.min(MOST, howMany(table, scope, arg.amount));
    for (const player of playersIn(table, scope, arg.who))
      for (const _ of range(amount)) deploy(table, player, arg.piece);
  },
};

/** A verb that does one thing on a square, for each player in its `who`. */
function onSquare(
  verb: Pick<Verb, 'description' | 'said'>,
  action: string,
  act: (table: SurveyTable, player: string, at: Square) => void,
): Verb<SurveyTable, OnSquare> {
  return {
    ...verb,
    schema: Shape({ at: PlaceName('Which square.'), who }, 'A square.'),
    reads: ({ at, who }) => forWhom(who, `${action} ${describePlace(at)}`),
    run({ table, scope, arg }): void {
      const at = placeOf(table, scope, arg.at);
      if (at !== undefined) for (const player of playersIn(table, scope, arg.who)) act(table, player, String(at));
    },
  };
}

const reveal: Verb<SurveyTable, OnSquare> = {
  description: 'Turns a resource face up. That is no Scan: it places no peg and draws no card.',
  schema: Shape({ at: PlaceName('Which square.') }, 'A square.'),
  reads: ({ at }) => `reveal the resource on ${describePlace(at)}`,
  said: { by: ['reveal'], also: 'tile:resource tile both each-player' },
  run({ table, scope, arg }): void {
    const at = String(placeOf(table, scope, arg.at));
    if (!table.scenario.spots.has(at) || table.state.revealed.includes(at)) return;
    table.state.revealed.push(at);
    tell(table, { type: 'reveal', places: [at] }, () => `${at} is revealed: ${describeResource(table, at)}.`);
  },
};

const recallShips: Verb<SurveyTable, OnSquare> = {
  description: "Sends every ship on a square back to its owner's Deployment Zone. Stations stay.",
  schema: Shape({ at: PlaceName('Which square.') }, 'A square.'),
  reads: ({ at }) => `recall the ships on ${describePlace(at)}`,
  said: { by: ['recall', '~return|send deployment-zone'], also: 'each back deployment-zone tile tile:any-ship' },
  run({ table, scope, arg }): void {
    for (const figure of figuresAt(table, String(placeOf(table, scope, arg.at)))) {
      if (!kindOf(table, figure.kind).station) recall(table, figure);
    }
  },
};

function whyNoWarp({ table, scope }: Call<SurveyTable, unknown>): string | undefined {
  const figure = activeFigure(table);
  return figure?.owner === scope.you && !kindOf(table, figure.kind).station ? undefined : 'You have no ship in use.';
}

const warp: Verb<SurveyTable, { to: string }> = {
  description: 'Puts your ship in use on a square, at no cost in steps, unless that square is closed to it.',
  schema: Shape({ to: PlaceName('Which square.') }, 'A square.'),
  reads: ({ to }) => `warp to ${describePlace(to)}`,
  said: { by: ['warp'], also: 'tile straight use' },
  useless: whyNoWarp,
  run(call): void {
    const { table, scope, arg } = call;
    const [figure, at] = [activeFigure(table), placeOf(table, scope, arg.to)];
    if (!figure || at === undefined || whyNoWarp(call)) return;
    happen<Arrival>(table, 'warp', { player: figure.owner, piece: figure.kind, at: String(at), figure: figure.id });
  },
};

export const verbs: Verbs<SurveyTable> = {
  'upgrade-move': upgrade('move'),
  'upgrade-map': upgrade('map'),
  deploy: deployPieces,
  map: onSquare(
    {
      description: "Maps a resource with no piece, at any distance, and not as the turn's mapping. It may be a Scan.",
      said: { by: ['map|scan'], also: 'tile:resource tile' },
    },
    'map the resource on',
    (table, player, at) => {
      if (!whyNoPeg(table, player, at)) mapResource(table, player, at);
    },
  ),
  reveal,
  'remove-peg': onSquare(
    {
      description: "Takes a player's peg off a resource, which stays face up.",
      said: { by: ['remove|lose|return peg'], also: 'tile:resource tile' },
    },
    'remove your peg from',
    (table, player, at) => {
      const fleet = fleetOf(table, player);
      if (!fleet.pegs.includes(at)) return;
      fleet.pegs = fleet.pegs.filter((peg) => peg !== at);
      tell(table, { type: 'remove-peg', player, places: [at] }, () => `${titled(player)} loses the peg on ${at}.`);
    },
  ),
  recall: recallShips,
  warp,
};
