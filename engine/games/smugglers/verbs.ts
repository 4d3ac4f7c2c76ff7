// The game's own verbs. Goods and systems need none: `add` changes `you.ore` or `you.lasers`.

import { distinct } from '../../core/data';
import { Maybe, PlaceName, Shape, Whole } from '../../core/schema';
import { counted } from '../../core/words';
import { describePlace, describeUnits } from '../../effects/english';
import { AWho, Bare } from '../../effects/grammar';
import { placeOf } from '../../effects/scope';
import { type Act, amountVerb, type ForPlayers, forPlayers } from '../../effects/verbs/for-players';
import type { Verb, Verbs } from '../../effects/vocabulary';
import { planetUnder, sectorName } from './board';
import { type CardShip, startCombat } from './combat';
import { damage } from './damage';
import { NOBODY } from './event-data';
import { arrive, canMoveOn, movementLeft, setMovement } from './movement';
import { isIllegal } from './prices';
import { MOST_POINTS } from './settings';
import { changeFunds, checkRun, discardKept, type Kept, keptBy } from './ship';
import { endTurnOf, report, rule, type SmugglersTable, shipOf } from './state';

function funds(account: 'credits' | 'bounty', sign: 1 | -1): Act<SmugglersTable> {
  return (table, player, amount) => {
    const ship = shipOf(table, player);
    const change = Math.abs(changeFunds(ship, account, sign * amount));
    const text = (): string =>
      account === 'credits'
        ? `${sign > 0 ? 'gains' : 'loses'} ${counted(change, 'credit')}.`
        : `'s Bounty ${sign > 0 ? 'rises' : 'falls'} to ${ship.bounty}.`;
    report(table, account, undefined, player, text);
  };
}

function discarding(kind: Kept, noun: string): Verb<SmugglersTable> {
  return {
    description: `Discards one ${noun} card of your choice.`,
    schema: Bare('Takes nothing.'),
    reads: () => `discard one ${noun}`,
    said: { by: [`discard|lose ${kind}`], unit: kind, also: 'choose any piece' },
    useless: ({ table, scope }) => (keptBy(table, scope.you, kind).length === 0 ? `You have no ${noun}.` : undefined),
    ask: ({ table, scope }) => ({
      id: `discard-${kind}`,
      about: 'card',
      answers: distinct(keptBy(table, scope.you, kind)),
      label: (card) => `Discard ${table.scenario.program.card(card).name}`,
      prompt: () => `Discard one ${noun}.`,
    }),
    answer: ({ table, scope }, card = '') => discardKept(table, scope.you, card, undefined),
  };
}

const fight: Verb<SmugglersTable, Omit<CardShip, 'name'>> = {
  description: 'Starts a combat with a ship of these strengths. Afterwards `you.victorious` says who won.',
  schema: Shape(
    { engines: Whole('Its Engines.', 0, MOST_POINTS), lasers: Whole('Its Lasers.', 0, MOST_POINTS) },
    'A ship from a card.',
  ),
  reads: ({ engines, lasers }) => `fight an enemy with ${engines} Engines and ${lasers} Lasers`,
  said: { by: ['fight'], also: 'ship enemy it against' },
  particulars: (ship) =>
    (['engines', 'lasers'] as const).map((key) => ({
      key,
      reads: `${ship[key]} ${key}`,
      by: [key],
      unit: key,
      amount: ship[key],
    })),
  run({ table, scope, arg }): void {
    const { name } = table.scenario.program.title(table.cause as number);
    report(table, 'attack', 'SG-TURN-3', scope.you, () => `faces the ${name}.`);
    startCombat(table, scope.you, { name, engines: arg.engines, lasers: arg.lasers });
  },
};

const who = Maybe(AWho);

export const verbs: Verbs<SmugglersTable> = {
  'gain-credits': amountVerb<SmugglersTable>(
    'Gains credits from the bank.',
    { by: ['gain credit', '~for|give credit', 'credit more'], unit: 'credit', also: 'bank' },
    (amount) => `gain ${describeUnits(amount, 'credits')}`,
    funds('credits', 1),
  ),
  'lose-credits': amountVerb<SmugglersTable>(
    'Loses credits, or all of them if there are fewer.',
    { by: ['lose|pay credit'], unit: 'credit', also: 'bank fine' },
    (amount) => `lose ${describeUnits(amount, 'credits')}`,
    funds('credits', -1),
  ),
  'gain-bounty': amountVerb<SmugglersTable>(
    "Raises the Bounty on a player's own head.",
    { by: ['gain|raise|put bounty', 'bounty more'], unit: 'bounty', also: 'head' },
    (amount) => `gain ${describeUnits(amount, 'Bounty')}`,
    funds('bounty', 1),
  ),
  'lose-bounty': amountVerb<SmugglersTable>(
    "Lowers the Bounty on a player's own head.",
    { by: ['lose|lower|remove bounty', 'bounty less'], unit: 'bounty', also: 'head' },
    (amount) => `lose ${describeUnits(amount, 'Bounty')}`,
    funds('bounty', -1),
  ),
  damage: amountVerb<SmugglersTable>(
    "Loses Hull. A player's card that damages another ship earns its Bounty.",
    { by: ['suffer damage', 'damage #', 'lose hull'], unit: 'damage|hull', does: 'deals', also: 'hull' },
    (amount) => `take ${describeUnits(amount, 'damage')}`,
    (table, player, amount, { scope }) => {
      const by = scope.you === player || scope.forAll || scope.here !== undefined ? NOBODY : scope.you;
      damage(table, { player, part: 'hull', amount, by });
    },
  ),
  repair: amountVerb<SmugglersTable>(
    'Regains Hull, never above the maximum.',
    { by: ['repair|gain hull', 'repair #|damage'], unit: 'hull', also: 'damage maximum' },
    (amount) => `repair ${describeUnits(amount, 'Hull')}`,
    (table, player, amount) => {
      const ship = shipOf(table, player);
      const points = Math.max(0, Math.min(amount, rule(table, 'max-hull', player) - ship.hull));
      ship.hull += points;
      report(table, 'repair', undefined, player, () => `repairs ${points} Hull.`);
    },
  ),
  'gain-movement': {
    useless: ({ table, scope, arg }) =>
      (arg as ForPlayers).who === undefined && !canMoveOn(table, scope.you)
        ? 'Your ship can move no further this turn.'
        : undefined,
    ...amountVerb<SmugglersTable>(
      'More movement this turn. Out of turn, or once the ship has landed or a nebula has stopped it, it does nothing.',
      { by: ['gain movement'], unit: 'movement', also: 'this-turn more' },
      (amount) => `gain ${describeUnits(amount, 'movement')}`,
      (table, player, amount) => {
        if (!canMoveOn(table, player)) return;
        setMovement(table, movementLeft(table) + amount);
        report(table, 'movement', undefined, player, () => `gains ${amount} movement.`);
      },
    ),
  },
  confiscate: forPlayers<SmugglersTable>(
    {
      description: "Loses the goods that are illegal on the planet in the ship's sector.",
      said: { by: ['lose|discard illegal'], also: 'goods each all' },
      schema: Bare('Whose goods.', { who }),
    },
    () => 'lose your illegal goods',
    (table, player) => {
      const [ship, planet] = [shipOf(table, player), planetUnder(table, player)];
      const before = ship.cargo.length;
      ship.cargo = ship.cargo.filter((good) => !planet || !isIllegal(table, planet, good));
      checkRun(table, player);
      report(
        table,
        'confiscate',
        undefined,
        player,
        () => `loses ${counted(before - ship.cargo.length, 'illegal good')}.`,
      );
    },
  ),
  warp: forPlayers<SmugglersTable, ForPlayers & { to: string }>(
    {
      description: 'Puts the ship on a sector, at no cost in movement. A ship that had landed ends its turn.',
      said: { by: ['warp', '~move|go|return|put|send ship|you|tile'], also: 'tile back straight' },
      schema: Shape({ to: PlaceName('Where.'), who }, 'A warp.'),
    },
    ({ to }) => `warp to ${describePlace(to)}`,
    (table, player, _, { scope, arg }) => {
      const at = placeOf(table, scope, arg.to);
      if (!table.scenario.grid.has(at)) return;
      if (table.state.now.phase === 'planet') endTurnOf(table, player);
      arrive(table, player, at);
      report(table, 'warp', undefined, player, () => `warps to ${sectorName(table, at)}.`);
    },
  ),
  fight,
  'discard-equipment': discarding('equipment', 'Equipment'),
  'discard-friend': discarding('friend', 'Friend'),
  'use-up': {
    description: 'Discards the Friend or Equipment whose ability this is.',
    schema: Bare('Takes nothing.'),
    reads: () => 'discard this card',
    said: { by: ['this', 'discard it'], also: 'discard', loose: true },
    run({ table, scope }): void {
      const { kind, id } = table.scenario.program.line(table.cause as number).piece;
      if (kind === 'card') discardKept(table, scope.you, id, undefined);
    },
  },
  'end-turn': {
    description: 'Ends your turn, if it is yours.',
    schema: Bare('Takes nothing.'),
    reads: () => 'end your turn',
    said: { by: ['turn-end'], loose: true },
    run({ table, scope }): void {
      if (table.state.turn === scope.you) report(table, 'end-turn', undefined, scope.you, () => "'s turn ends.");
      endTurnOf(table, scope.you);
    },
  },
};
