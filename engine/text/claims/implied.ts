// What a text has no need to spell out, because something that it does say implies it.
import { own } from '../../core/data';
import type { Context } from '../context';
import { sensesIn } from '../words/lexicon';
import type { Claim } from './claim';

interface Among {
  context: Context;
  claims: Claim[];
  steps: Claim[];
  /** The steps of the same card or ability as the claim. */
  mates: Claim[];
}

function sameness({ role, name, verb, by, amount, who, optional, holds, negated, of }: Claim): string {
  return JSON.stringify([role, name, verb ?? by, amount?.value, who, optional, holds, negated, of?.name]);
}

function countAlike(a: Claim, b: Claim): boolean {
  return sensesIn(a.unit).some((unit) => sensesIn(b.unit).includes(unit));
}

/** A verb that works at one moment only. */
function isMomentOfItsVerb({ role, name }: Claim, { context, mates }: Among): boolean {
  const { verbs } = context.vocabulary;
  return role === 'when' && mates.some(({ verb = '' }) => own(verbs, verb)?.said?.implies?.includes(name));
}

/** An ability that only keeps up what a standing one does. */
function isUpkeep({ role, home }: Claim, { claims, steps, mates }: Among): boolean {
  const elsewhere = (step: Claim): boolean =>
    steps.some((other) => other.home !== home && sameness(other) === sameness(step));
  return (
    role === 'when' &&
    mates.length > 0 &&
    claims.every((other) => other.role !== 'when' || other.home !== steps[0]?.home) &&
    mates.every(elsewhere)
  );
}

/** That there is something to act on. */
function isMerePresence(claim: Claim, { mates }: Among): boolean {
  const { role, holds, negated, of, plain } = claim;
  return (
    role === 'if' &&
    (!holds || (holds.low === 1 && holds.high === Infinity)) &&
    !negated &&
    (of !== undefined || !plain) &&
    mates.some((step) => countAlike(step, claim)) &&
    !mates.some(({ guards }) => guards?.some((guard) => !guard.holds))
  );
}

function isTestOfCap({ role, name, holds }: Claim, { mates }: Among): boolean {
  return (
    role === 'if' &&
    mates.some((step) => step.verb === 'set' && step.name === name && holds?.low === Number(step.amount?.value) + 1)
  );
}

function fillsWhatWasEnlarged(claim: Claim, { steps }: Among): boolean {
  const before = steps[steps.indexOf(claim) - 1];
  return (
    before?.verb === 'modify' &&
    before.optional === claim.optional &&
    before.amount?.change === 'by' &&
    before.amount.value === claim.amount?.value &&
    (claim.verb === 'add' || Boolean(claim.plain)) &&
    countAlike(before, claim)
  );
}

function endsAtItsOwnMoment({ role, name }: Claim, { claims }: Among): boolean {
  return role === 'until' && claims.some((other) => other.role === 'when' && other.name === name);
}

/** To name one of a moment's two sorts is to rule out the other. */
function rulesOutOneSort({ role, home, negated, value }: Claim, { context, claims }: Among): boolean {
  if (role !== 'if' || !negated) return false;
  const trigger = claims.find((other) => other.role === 'when' && other.home === home);
  const { sorts } = own(context.vocabulary.wording.moments, trigger?.name ?? '') ?? {};
  return sorts !== undefined && (value === sorts.value || value === sorts.otherwise);
}

const IMPLICATIONS = [
  rulesOutOneSort,
  isMomentOfItsVerb,
  isUpkeep,
  isMerePresence,
  isTestOfCap,
  fillsWhatWasEnlarged,
  endsAtItsOwnMoment,
];

export function markImplied(context: Context, claims: Claim[]): void {
  const steps = claims.filter(({ role }) => role === 'step');
  const firstHomes = new Map<string, object>();
  const hasSeveralHomes = claims.some(({ home }) => home !== claims[0]?.home);
  // Abilities that differ only in their moment are one to the reader.
  const isRepeated = (claim: Claim): boolean => {
    const key = sameness(claim) + claims.filter(({ of }) => of === claim).map(sameness);
    if (!firstHomes.has(key)) firstHomes.set(key, claim.home);
    return firstHomes.get(key) !== claim.home;
  };
  for (const claim of claims) {
    const mates = hasSeveralHomes ? steps.filter(({ home }) => home === claim.home) : steps;
    const among = { context, claims, steps, mates };
    const repeated = hasSeveralHomes && isRepeated(claim);
    if (repeated || claim.of?.need === 'may' || IMPLICATIONS.some((implies) => implies(claim, among))) {
      claim.need = 'may';
    }
  }
}
