// One Work that can go wrong: a job, an opportunity, a goal or a hunt. Each kind adds its own last step.

import type { Refusal, Step, StepRules } from '../../../core/game';
import { schedule } from '../../../core/run';
import { happen } from '../../../effects/moments';
import { takeAction } from '../actions';
import type { Needs } from '../content';
import { partyOf, withCrew } from '../ship/crew';
import { gainWarrant, loseJob } from '../ship/reputation';
import { describeNeeds, unmet } from '../ship/skills';
import {
  type Attempt,
  attemptBy,
  cardOf,
  doing,
  type FireflyTable,
  type Member,
  NONE,
  report,
  rule,
  shipOf,
} from '../state';

type Closing = Step & { kind: 'attempt-over' };

/** Those who would set out: not the ones left aboard, nor lawmen on an illegal job (FF-PBH-23). */
function settingOut(table: FireflyTable, player: string, legal: boolean): Member[] {
  return shipOf(table, player).crew.filter(({ card, aboard }) => !aboard && (legal || !cardOf(table, card).lawman));
}

function fresh(what: Pick<Attempt, 'of'> & Partial<Attempt>): Attempt {
  return { card: NONE, rival: NONE, misbehave: 0, passed: 0, team: null, ended: null, ...what };
}

/** The table as it would be once an attempt began, since abilities depend on who goes and on what for. Only to be read. */
export function asWorking(table: FireflyTable, player: string, legal: boolean, of: Attempt['of']): FireflyTable {
  const party = settingOut(table, player, legal);
  const crew = shipOf(table, player).crew.map((member) => ({ ...member, aboard: !party.includes(member) }));
  const working = withCrew(table, player, crew);
  Object.assign(working.state, { turn: player, now: { ...table.state.now, attempt: fresh({ of }) } });
  return working;
}

/** `working` is a table from `asWorking`. */
export function whyUnready(working: FireflyTable, player: string, needs: (Needs | undefined)[]): Refusal | undefined {
  if (partyOf(working, player).length === 0) return { why: 'Somebody must leave the ship to work.', rule: 'FF-WORK-4' };
  const lacking = needs.map((each) => unmet(working, player, each)).find(Boolean);
  return lacking && { why: `It needs ${describeNeeds(lacking)}.`, rule: 'FF-WORK-5' };
}

export function whyUnfit(
  table: FireflyTable,
  player: string,
  legal: boolean,
  ...needs: (Needs | undefined)[]
): Refusal | undefined {
  return whyUnready(asWorking(table, player, legal, 'job'), player, needs);
}

/** Spends the Work, and runs `steps` as the attempt. They schedule its work, and must check `isAttemptOver`. */
export function attempt(
  table: FireflyTable,
  player: string,
  legal: boolean,
  what: Pick<Attempt, 'of'> & Partial<Attempt>,
  steps: () => void,
): void {
  const party = settingOut(table, player, legal);
  for (const member of shipOf(table, player).crew) member.aboard = !party.includes(member);
  takeAction(table, 'work');
  table.state.now.attempt = fresh(what);
  steps();
  schedule<Closing>(table, { kind: 'attempt-over' });
}

export function isAttemptOver(table: FireflyTable, player: string): boolean {
  return Boolean(attemptBy(table, player)?.ended);
}

/** A warrant outweighs a botch. Outside an attempt, a botch is nothing and a warrant is just a warrant. */
export function endAttempt(table: FireflyTable, player: string, how: 'botched' | 'warrant', ruleId?: string): void {
  const under = attemptBy(table, player);
  if (how === 'warrant') gainWarrant(table, player, ruleId ?? 'FF-WORK-12');
  else if (under && !under.ended) {
    under.ended = how;
    report(table, 'botch', ruleId ?? 'FF-WORK-11', player, () => 'has botched it.');
    happen(table, 'botch', doing(table, player));
  }
}

/** FF-CAP-4. It is looked for between the steps of an attempt. */
export function botchIfDeserted(table: FireflyTable, player: string): void {
  const deserted = attemptBy(table, player) && shipOf(table, player).crew.every(({ aboard }) => aboard);
  if (deserted && rule(table, 'botch-without-crew', player)) endAttempt(table, player, 'botched', 'FF-CAP-4');
}

export const attemptSteps: StepRules<FireflyTable, Closing> = {
  'attempt-over': {
    run(table): void {
      const { turn: player, now } = table.state;
      const { of, card = NONE, ended } = now.attempt ?? {};
      now.attempt = null;
      for (const member of shipOf(table, player).crew) member.aboard = false;
      if (ended === 'warrant' && (of === 'job' || of === 'opportunity')) loseJob(table, player, card);
    },
  },
};
