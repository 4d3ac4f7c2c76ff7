// Landing on a planet: Customs, bribes, and the delivery of a run.
import { clamp, distinct, range } from '../../core/data';
import { count, idOf } from '../../core/fact-types';
import type { Decision, MoveRule, MoveRules, Step, StepRules } from '../../core/game';
import { schedule } from '../../core/run';
import { Whole } from '../../core/schema';
import { counted, titled } from '../../core/words';
import { happen } from '../../effects/moments';
import { runEffect } from '../../effects/runner';
import type { Moment, Moments } from '../../effects/vocabulary';
import { planetNamed, planetUnder } from './board';
import { dice, show } from './dice';
import { VISIT, type Visit } from './event-data';
import { customsModifier, customsReason, deliverable, verdictFor } from './prices';
import { goodNamed, plainOf, unitsOf, unload } from './ship';
import { endTurnOf, report, rule, type SmugglersTable, shipOf } from './state';

/** With this many dice, more would change nothing that a player could notice. */
export const MOST_BRIBES = 20;

export interface Landing extends Visit {
  planet: string;
}

interface Delivery extends Landing {
  good: string;
  amount: number;
}

type CustomsStep =
  | (Step & { kind: 'bribe'; landing: Landing })
  /** The dice are rolled, and one is still to be picked. */
  | (Step & { kind: 'customs-die'; landing: Landing; dice: number[] })
  | (Step & { kind: 'turned-back'; landing: Landing })
  | (Step & { kind: 'cleared'; landing: Landing });

export function bribesAffordable(table: SmugglersTable, player: string): number {
  return Math.min(MOST_BRIBES, Math.floor(shipOf(table, player).credits / rule(table, 'bribe-price', player)));
}

/** The cargo of a run becomes plain goods. */
export function endRun(table: SmugglersTable, player: string, ruleId: string): void {
  const ship = shipOf(table, player);
  const late = ship.cargo.find((good) => goodNamed(table, good).run);
  ship.run = 0;
  if (late === undefined) return;
  ship.cargo = ship.cargo.map((good) => plainOf(table, good));
  const [was, is] = [late, plainOf(table, late)].map((good) => goodNamed(table, good).name);
  report(table, 'run-over', ruleId, player, () => `'s run is over: the ${was} are now plain ${is}.`);
}

function rollCustoms(table: SmugglersTable, landing: Landing, bribes: number): void {
  const faces = dice(table, 'customs', landing.player, 1 + bribes);
  schedule<CustomsStep>(table, { kind: 'customs-die', landing, dice: faces });
}

const bribe: MoveRule<SmugglersTable, number> = {
  description: 'Pays for extra Customs dice, before the roll. `decline` rolls the one die.',
  schema: Whole('How many extra dice.', 1, MOST_BRIBES),
  during: ['bribe'],
  offers: (table, player) => range(bribesAffordable(table, player)).map((fewer) => fewer + 1),
  refuse: (table, player, extra) =>
    extra >= 1 && extra <= bribesAffordable(table, player)
      ? undefined
      : { why: `Each extra die costs ${rule(table, 'bribe-price', player)}.`, rule: 'SG-WIN-5' },
  label: (table, player, extra = 1) =>
    `Pay ${extra * rule(table, 'bribe-price', player)} for ${counted(extra, 'more die', 'more dice')}`,
  apply(table, player, extra): void {
    const { landing } = table.state.stack.pop() as CustomsStep;
    const price = extra * rule(table, 'bribe-price', player);
    shipOf(table, player).credits -= price;
    report(table, 'bribe', 'SG-WIN-5', player, () => `pays ${price} for ${counted(extra, 'more die', 'more dice')}.`);
    rollCustoms(table, landing, extra);
  },
};

export const customsMoves: MoveRules<SmugglersTable> = {
  land: {
    description: "Encounters the planet in the ship's sector, with any Customs roll first. Movement is over.",
    during: ['turn'],
    closed: (table, player) =>
      planetUnder(table, player) ? undefined : { why: 'There is no planet in this sector.', rule: 'SG-TURN-8' },
    label(table, player): string {
      const planet = planetUnder(table, player);
      return planet ? `Land on ${planet.name}${customsReason(table, player, planet) ? ': Customs' : ''}` : 'Land';
    },
    apply(table, player): void {
      table.state.now.phase = 'planet';
      const planet = planetUnder(table, player)?.id ?? '';
      happen<Landing>(table, 'land', { player, at: shipOf(table, player).at, planet });
    },
  },
  bribe,
};

export const customsSteps: StepRules<SmugglersTable, CustomsStep> = {
  bribe: {
    decision(table, { landing: { player, planet } }): Decision | undefined {
      const corrupt = planetNamed(table, planet).bribes || rule(table, 'bribes-anywhere', player);
      if (!corrupt || bribesAffordable(table, player) === 0) return undefined;
      const prompt = (): string => `Each ${rule(table, 'bribe-price', player)} paid adds a Customs die. Bribe?`;
      return { id: 'bribe', players: [player], rule: 'SG-WIN-5', decline: 'Pay no bribe', prompt };
    },
    answer: (table, { landing }) => rollCustoms(table, landing, 0),
    run: (table, { landing }) => rollCustoms(table, landing, 0),
  },
  'customs-die': {
    decision: (table, { landing: { player, planet }, dice: faces }): Decision => ({
      id: 'customs-die',
      players: [player],
      rule: 'SG-WIN-5',
      answers: distinct(faces).map(String),
      label: (face) => `${face}: ${verdictFor(table, player, planetNamed(table, planet), Number(face)).name}`,
      prompt: () => 'Pick a Customs die.',
    }),
    answer(table, { landing, dice: faces }, face): void {
      const { player } = landing;
      const planet = planetNamed(table, landing.planet);
      const verdict = verdictFor(table, player, planet, Number(face));
      const modifier = customsModifier(table, player, planet);
      const total = clamp(Number(face) + modifier, 1, rule(table, 'customs-table', player).length);
      const ruleId = customsReason(table, player, planet) ?? 'SG-PLANET-2';
      const result = faces.length > 1 ? `${verdict.name}, on the ${face}` : verdict.name;
      show(table, ruleId, { purpose: 'customs', player, dice: faces, modifier, total, result });
      table.witness?.used('verdict', verdict.id, false, player);
      runEffect(table, verdict.effect, { you: player });
      schedule<CustomsStep>(table, { kind: verdict.passes ? 'cleared' : 'turned-back', landing });
    },
  },
  'turned-back': {
    run(table, { landing }): void {
      const { player, planet } = landing;
      const onRun = deliverable(table, player, planetNamed(table, planet)) !== undefined;
      if (onRun && !rule(table, 'run-retries', player)) endRun(table, player, 'SG-RULING-15');
      endTurnOf(table, player);
      happen<Landing>(table, 'customs-failed', { ...landing });
    },
  },
  cleared: {
    run(table, { landing }): void {
      const good = deliverable(table, landing.player, planetNamed(table, landing.planet));
      // An ability may have wrecked the ship at Customs, or taken it away.
      const { hull, at } = shipOf(table, landing.player);
      if (good === undefined || hull === 0 || at !== landing.at) return;
      happen<Delivery>(table, 'deliver', { ...landing, good, amount: unitsOf(shipOf(table, landing.player), good) });
    },
  },
};

export const LANDING = { ...VISIT, planet: idOf('planet') };

const land: Moment<SmugglersTable, Landing> = {
  description: 'A ship encounters a planet. `when` follows any Customs roll; cancelled, the turn ends.',
  data: LANDING,
  reads: (table, { player, planet }) => `${titled(player)} lands on ${planetNamed(table, planet).name}.`,
  apply(table, { player, at, planet: id }): void {
    const planet = planetNamed(table, id);
    table.witness?.used('planet', id, false, player);
    table.witness?.used('port', planet.port, false, player);
    report(table, 'land', 'SG-TURN-8', player, () => `lands on ${planet.name}.`);
    if (customsReason(table, player, planet)) happen<Landing>(table, 'customs', { player, at, planet: id });
  },
  cancelled: (table, { player }) => endTurnOf(table, player),
};

const customs: Moment<SmugglersTable, Landing> = {
  description: 'A ship faces Customs. Cancelled, it passes with no roll.',
  data: LANDING,
  reads: (_, { player }) => `${titled(player)} faces Customs.`,
  apply: (table, landing) => schedule<CustomsStep>(table, { kind: 'bribe', landing: { ...landing } }),
  cancelled: (table, landing) => schedule<CustomsStep>(table, { kind: 'cleared', landing: { ...landing } }),
};

const deliver: Moment<SmugglersTable, Delivery> = {
  description: 'The cargo of a run is through Customs in time. It leaves the ship, and the turn ends.',
  data: { ...LANDING, good: idOf('good'), amount: count() },
  apply(table, { player, planet, good }): void {
    const ship = shipOf(table, player);
    const units = unitsOf(ship, good);
    unload(ship, good, units);
    ship.deliveries += 1;
    const [what, where] = [goodNamed(table, good).name, planetNamed(table, planet).name];
    report(table, 'deliver', 'SG-WIN-3', player, () => `delivers ${units} ${what} to ${where}.`);
    endRun(table, player, 'SG-WIN-6');
    endTurnOf(table, player);
  },
};

export const customsMoments: Moments<SmugglersTable> = {
  land,
  customs,
  'customs-failed': {
    description: 'A Customs roll did not pass, and its verdict has been carried out.',
    data: LANDING,
  },
  deliver,
};
