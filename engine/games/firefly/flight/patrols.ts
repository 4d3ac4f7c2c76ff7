// How the Cruiser, the Cutters and the Corvette move.
import { repeated } from '../../../core/data';
import { tell } from '../../../core/events';
import type { Decision, Step, StepRules } from '../../../core/game';
import { chance } from '../../../core/random';
import { inTurnOrder, nextDraw, schedule } from '../../../core/run';
import { titled } from '../../../core/words';
import { type FireflyTable, NONE, rule } from '../state';
import { meetAlliance } from './boarders';
import { playersAt, routesFrom, sectorName, sectorOf } from './map';

export const PATROLS = ['cruiser', 'cutter', 'corvette'] as const;
export type Patrol = (typeof PATROLS)[number];

/** `step` is one adjacent sector, `leap` any that the ship may go to, `fetch` is to `to`, and `home` a Reaver start. */
type Course = 'step' | 'leap' | 'fetch' | 'home';

interface Steering extends Step {
  kind: 'steer';
  ship: Patrol;
  course: Course;
  /** Who decides. With `none`, chance does (FF-RULING-8). */
  mover: string;
  rule: string;
  /** Where the ship is. Left out until one of several Cutters has been picked. */
  from?: string;
  to?: string;
  /** Where it set out from. Coming back there is no new meeting. */
  origin?: string;
  /** Further steps that it may take. */
  more: number;
  /** It has taken a step already, so it may stop. */
  under: boolean;
}

/** The player on the right, who plays just before. */
export function neighbourOf(table: FireflyTable, player: string): string {
  return inTurnOrder(table, player).slice(1).at(-1) ?? NONE;
}

export function steer(
  table: FireflyTable,
  order: Pick<Steering, 'ship' | 'course' | 'mover' | 'rule'> & Partial<Steering>,
): void {
  const from = order.ship === 'cutter' ? undefined : table.state[order.ship];
  if (from !== NONE) schedule<Steering>(table, { kind: 'steer', from, origin: from, more: 0, under: false, ...order });
}

export function mayStop(table: FireflyTable, ship: Patrol, sector: string): boolean {
  if (ship === 'corvette') return !table.scenario.reaverStarts.includes(sector);
  if (ship === 'cutter') return !table.state.cutters.includes(sector);
  return sectorOf(table, sector).zone === 'alliance';
}

function destinations(table: FireflyTable, { ship, course, to = NONE, more }: Steering, from: string): string[] {
  const { state, scenario } = table;
  // A card or a token brings the Cruiser or a Cutter wherever it is called to.
  if (course === 'fetch') return from !== to && (ship === 'cruiser' || mayStop(table, ship, to)) ? [to] : [];
  const near = { step: routesFrom(table, from), leap: [...scenario.sectors.keys()], home: scenario.reaverStarts }[
    course
  ];
  return near.filter((sector) => {
    if (sector === from || !(mayStop(table, ship, sector) || (ship === 'corvette' && more > 0))) return false;
    if (ship !== 'cutter' || course === 'home') return true;
    const shipless = playersAt(table, sector).length === 0 && sector !== state.cruiser && sector !== state.corvette;
    return sectorOf(table, sector).zone !== 'alliance' && (course === 'step' || shipless);
  });
}

function choicesAt(table: FireflyTable, step: Steering): string[] {
  const { ship, from } = step;
  const { cutters } = table.state;
  if (from === undefined) return cutters.filter((cutter) => destinations(table, step, cutter).length > 0);
  // An ability may have moved a Cutter since it was told to go home.
  return ship === 'cutter' && !cutters.includes(from) ? [] : destinations(table, step, from);
}

function mayHalt(table: FireflyTable, { ship, under, from = NONE }: Steering): boolean {
  return under && mayStop(table, ship, from);
}

function relocate(table: FireflyTable, { ship, rule: ruleId, from = NONE }: Steering, to: string): void {
  const { state } = table;
  if (ship === 'cutter') state.cutters[state.cutters.indexOf(from)] = to;
  else state[ship] = to;
  tell(
    table,
    { type: ship, rule: ruleId, places: [from, to] },
    () => `The ${titled(ship)} moves to ${sectorName(table, to)}.`,
  );
  if (ship !== 'corvette') {
    const [alarm, trail] =
      ship === 'cutter' ? (['reaver', 'cutter-trail'] as const) : (['alliance', 'cruiser-trail'] as const);
    const left = repeated(from, rule(table, trail));
    state.alarms[alarm].push(...left);
    if (left.length === 0) return;
    tell(
      table,
      { type: 'alarm', rule: 'FF-BLU-11', places: [from] },
      () => `It leaves an alert at ${sectorName(table, from)}.`,
    );
  } else if (state.alarms.reaver.includes(to)) {
    state.alarms.reaver = state.alarms.reaver.filter((at) => at !== to);
    tell(table, { type: 'alarm', rule: 'FF-KAL-9', places: [to] }, () => 'It clears the Reaver alerts there.');
  }
}

/** What follows once a ship has come to rest. A Cutter's coming triggers nothing yet (FF-NPC-7). */
function halt(table: FireflyTable, { ship, mover, origin }: Steering, at: string): void {
  const { state } = table;
  if (ship !== 'cutter' && at !== origin) for (const player of playersAt(table, at)) meetAlliance(table, player, ship);
  if (ship !== 'cruiser' && state.corvette === at && state.cutters.includes(at)) {
    steer(table, { ship: 'cutter', course: 'home', mover, rule: 'FF-KAL-8', from: at });
  }
}

function go(table: FireflyTable, step: Steering, answer: string | undefined): void {
  const { from, more, under } = step;
  if (answer === undefined) {
    if (under) halt(table, step, from ?? NONE);
  } else if (from === undefined) schedule<Steering>(table, { ...step, from: answer });
  else {
    relocate(table, step, answer);
    if (more > 0) schedule<Steering>(table, { ...step, from: answer, more: more - 1, under: true });
    else halt(table, step, answer);
  }
}

export function byChance<T>(table: FireflyTable, choices: T[]): T | undefined {
  return choices[Math.floor(chance(table.state.seed, 'neighbour', nextDraw(table, 'neighbour')) * choices.length)];
}

export const patrolSteps: StepRules<FireflyTable, Steering> = {
  steer: {
    decision(table, step): Decision | undefined {
      const { ship, mover, from } = step;
      if (mover === NONE) return undefined;
      return {
        id: from === undefined ? 'which-cutter' : `move-${ship}`,
        players: [mover],
        rule: step.rule,
        about: 'place',
        answers: choicesAt(table, step),
        label: (sector) => sectorName(table, sector),
        decline: mayHalt(table, step) ? 'It stops here' : undefined,
        prompt: () => (from === undefined ? 'Which Cutter moves?' : `Move the ${titled(ship)}.`),
      };
    },
    answer: go,
    run(table, step): void {
      const choices = [...choicesAt(table, step), ...(mayHalt(table, step) ? [undefined] : [])];
      if (choices.length > 0) go(table, step, choices.length === 1 ? choices[0] : byChance(table, choices));
      else if (step.course !== 'fetch') {
        tell(table, { type: step.ship, rule: 'FF-RULING-10' }, () => `The ${titled(step.ship)} has nowhere to go.`);
      }
    },
  },
};
