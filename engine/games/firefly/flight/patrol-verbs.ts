// The verbs that move the Cruiser, the Cutters and the Corvette, and that raise alerts.
import { repeated } from '../../../core/data';
import { tell } from '../../../core/events';
import type { Step, StepRules } from '../../../core/game';
import { schedule } from '../../../core/run';
import { Either, Maybe, PlaceName, Shape, Whole } from '../../../core/schema';
import { titled } from '../../../core/words';
import { describePlace, describeUnits } from '../../../effects/english';
import { howMany } from '../../../effects/evaluate';
import { AnAmount, Bare } from '../../../effects/grammar';
import type { Amount } from '../../../effects/language';
import { placeOf } from '../../../effects/scope';
import type { Verb, Verbs } from '../../../effects/vocabulary';
import { MOST } from '../schemas';
import { type Alarm, type FireflyTable, NONE, report, shipOf } from '../state';
import { cycleBounties } from '../work/bounties';
import { newAlert } from './alerts';
import { meetReavers } from './boarders';
import { sectorName } from './map';
import { neighbourOf, type Patrol, steer } from './patrols';

function shipVerb(
  description: string,
  reads: string,
  by: string,
  also: string,
  act: (table: FireflyTable, you: string) => void,
): Verb<FireflyTable> {
  return {
    description,
    schema: Bare('Takes nothing.'),
    reads: () => reads,
    said: { by: [by], also: `move tile ${also}` },
    run({ table, scope: { you } }): void {
      // Set-up can run an effect before any ship is on the map.
      if (shipOf(table, you).at !== NONE) act(table, you);
    },
  };
}

type Ambush = Step & { kind: 'ambush'; player: string };

function bring(
  ship: Patrol,
  description: string,
  act: (table: FireflyTable, you: string, fetch: (rule: string) => void) => void,
): Verb<FireflyTable> {
  return shipVerb(description, `bring the ${titled(ship)} to you`, `bring ${ship}`, 'contact resolve', (table, you) =>
    act(table, you, (rule) => steer(table, { ship, course: 'fetch', to: shipOf(table, you).at, mover: you, rule })),
  );
}

function patrol(ship: Patrol, where: string, rule: string, more: number = 0): Verb<FireflyTable> {
  const description = `Your neighbour moves the ${titled(ship)} ${where}.`;
  const reads = `have your neighbour move the ${titled(ship)} ${where}`;
  const zones = { cruiser: 'alliance', cutter: 'frontier rim', corvette: '' }[ship];
  return {
    ...shipVerb(description, reads, `next-seat patrol|move ${ship}`, zones, (table, you) =>
      steer(table, { ship, course: 'step', mover: neighbourOf(table, you), rule, more }),
    ),
    particulars: () => [
      { key: 'steps', reads: where, by: ['#'], unit: 'tile|frontier', amount: 1 + more, implied: true },
    ],
  };
}

function move(ship: Patrol, where: string, also: string): Verb<FireflyTable> {
  return shipVerb(
    `You move the ${titled(ship)} to ${where}.`,
    `move the ${titled(ship)} to ${where}`,
    `move any ${ship}`,
    also,
    (table, you) => steer(table, { ship, course: 'leap', mover: you, rule: 'FF-NPC-5' }),
  );
}

function alarmVerb(alarm: Alarm): Verb<FireflyTable, { amount?: Amount; at?: string }> {
  const description = `Stacks ${titled(alarm)} alert tokens in a sector.`;
  return {
    description,
    schema: Either(
      Whole(description),
      Shape({ amount: Maybe(AnAmount), at: Maybe(PlaceName('Where. Your sector unless stated.')) }, description),
    ),
    reads: ({ amount = 1, at }) => `place ${describeUnits(amount, `${titled(alarm)} alerts`)} on ${describePlace(at)}`,
    said: { by: [`put ${alarm} alert`], unit: 'alert', also: 'tile stack' },
    run({ table, scope, arg }): void {
      const at = placeOf(table, scope, arg.at ?? 'you') as string | undefined;
      const amount = Math.min(MOST, howMany(table, scope, arg.amount));
      if (at === undefined) return;
      table.state.alarms[alarm].push(...repeated(at, amount));
      const text = (): string => `${sectorName(table, at)} gets ${describeUnits(amount, `${titled(alarm)} alerts`)}.`;
      tell(table, { type: 'alarm', rule: alarm === 'alliance' ? 'FF-KAL-10' : undefined, places: [at] }, text);
    },
  };
}

export const patrolVerbs: Verbs<FireflyTable> = {
  'bring-cruiser': bring(
    'cruiser',
    'The Cruiser card: it comes to you, and the bounties and any Alert are renewed.',
    (table, _, fetch) => {
      cycleBounties(table);
      if (table.state.alert !== NONE) newAlert(table, 'FF-CAP-2');
      fetch('FF-NPC-4');
    },
  ),
  'bring-cutter': bring(
    'cutter',
    'The Cutter card: one comes to you, and Reaver Contact follows at once.',
    (table, you, fetch) => {
      const { at } = shipOf(table, you);
      if (table.state.corvette === at) {
        report(table, 'cutter', 'FF-KAL-7', you, () => 'is safe beside the Corvette.');
        return;
      }
      if (table.state.cutters.includes(at))
        report(table, 'cutter', 'FF-BLU-14', you, () => 'has a Cutter alongside already.');
      else fetch('FF-NPC-8');
      schedule<Ambush>(table, { kind: 'ambush', player: you });
    },
  ),
  'bring-corvette': bring(
    'corvette',
    'The Corvette comes to you, unless you are where Reavers start.',
    (_, __, fetch) => fetch('FF-KAL-5'),
  ),
  'patrol-cruiser': patrol('cruiser', '1 Alliance sector', 'FF-NPC-6'),
  'patrol-cutter': patrol('cutter', '1 Border or Rim sector', 'FF-NPC-6'),
  'patrol-corvette': patrol('corvette', '1 or 2 sectors', 'FF-RULING-6', 1),
  'move-cruiser': move('cruiser', 'any Alliance sector', 'alliance'),
  'move-cutter': move('cutter', 'any shipless Border or Rim sector', 'shipless empty frontier rim'),
  'alliance-alert': alarmVerb('alliance'),
  'reaver-alert': alarmVerb('reaver'),
  alert: {
    description:
      'Activates the top Alert card, and any old one goes under the deck. With no Alert deck, a card with this stays in the box.',
    schema: Bare('Takes nothing.'),
    reads: () => 'activate a new Alert card',
    said: { by: ['activate alert'], also: 'top alliance' },
    run: ({ table }) => newAlert(table, 'FF-CAP-1'),
  },
};

export const ambushSteps: StepRules<FireflyTable, Ambush> = {
  ambush: {
    run(table, { player }): void {
      if (table.state.cutters.includes(shipOf(table, player).at)) meetReavers(table, player);
    },
  },
};
