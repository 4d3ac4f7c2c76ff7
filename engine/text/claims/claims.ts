// Everything that a piece does, as claims for its text to make.

import type { Key } from '../../content/origins';
import { isMapping, own } from '../../core/data';
import { allowance } from '../../effects/costs';
import { describeTiming } from '../../effects/english-conditions';
import { describeUses } from '../../effects/english-effects';
import type { Ability, CardText, Timing } from '../../effects/language';
import { type Context, spelt } from '../context';
import type { Amount, Claim, Test, Topic } from './claim';
import { markImplied } from './implied';
import { type Around, costClaims, effectClaims, modifyClaims, untilClaims } from './of-steps';
import { claim, detail, type Gathering, testClaims, WHOSE } from './of-tests';
import { Self } from './self';
import { PERIOD_WORDS, USES, whenTopic } from './topics';

/** A card, or a tile, token, pilot or the like. */
export type Piece = Partial<CardText> & {
  zones?: Record<string, { friction?: number; solid?: boolean; bounce?: number }>;
  waiver?: string;
};

/** A tile acts on those who come to it, and a card that acts when drawn says what it does. */
function goesWithoutSaying({ vocabulary }: Context, moment: string): boolean {
  return ['drawn', 'turn', vocabulary.wording.arrival.here].includes(moment);
}

function timingClaims(into: Gathering, timing: Timing, path: Key[]): Test[] {
  const moment = timing.during ?? timing.when ?? timing.before;
  const whose = timing.whose ?? 'you';
  if (moment !== undefined && moment !== 'activated') {
    claim(into, whenTopic(into.context, moment), {
      english: () => describeTiming(timing, into.context),
      path,
      need: goesWithoutSaying(into.context, moment) && whose === 'you' ? 'may' : 'must',
      who: WHOSE[whose],
      interrupts: timing.during === undefined ? timing.before !== undefined : undefined,
    });
  }
  return timing.if ? [testClaims(into, timing.if, [...path, 'if'])] : [];
}

function abilityClaims(outer: Gathering, ability: Ability, path: Key[], around: Around): void {
  const lent = (around.who ?? 'you') !== 'you';
  const into = { ...outer, home: ability, moment: ability.before ?? ability.when, whose: ability.whose, lent };
  const { uses, cost, optional, modify, effect, when } = ability;
  const tests = timingClaims(into, ability, path);
  if (uses) {
    const { times, per } = allowance(uses);
    const amount = { value: times, path: [...path, 'uses'] };
    const made = claim(into, USES, { english: () => describeUses(uses), path: amount.path, amount });
    detail(into, made, 'period', [PERIOD_WORDS[per]], describeUses(uses), { need: per === 'game' ? 'may' : 'must' });
  }
  costClaims(into, cost ?? {}, [...path, 'cost']);
  const inner: Around = {
    ...around,
    guards: [...(around.guards ?? []), ...tests.map((test) => ({ test, holds: true }))],
    optional: around.optional || (optional && !cost && !uses) || undefined,
    voluntary: when === 'activated' || optional || cost !== undefined,
  };
  if (modify) modifyClaims(into, modify, path, inner);
  effectClaims(into, effect, [...path, 'effect'], inner);
}

function physicalClaims(into: Gathering, { zones }: Piece): void {
  const from = Number(into.context.content.rules.friction);
  for (const [name, { friction, solid }] of Object.entries(zones ?? {})) {
    const made: Pick<Claim, 'need' | 'path'> = { need: 'may', path: ['zones', name] };
    const also = `${spelt(into.context, name)} off tile softly gently hard harder fast faster slow than they come speed more solid`;
    if (solid) {
      const topic: Topic = { role: 'detail', name: 'solid', by: ['bounce|solid|rebound'], also };
      claim(into, topic, { ...made, english: () => 'ships bounce off it' });
    }
    if (friction !== undefined) {
      const amount: Amount = { value: friction, path: [...made.path, 'friction'], change: 'to', from };
      const topic: Topic = {
        role: 'detail',
        name: 'friction',
        by: ['friction'],
        unit: 'time',
        also: 'tile normal usual',
      };
      claim(into, topic, { ...made, amount, english: () => `set friction to ${friction}` });
    }
  }
}

export function claimsOf(context: Context, id: string, piece: Piece): Claim[] {
  const timing: Timing = isMapping(piece.play) ? piece.play : {};
  const moment = timing.before ?? timing.when ?? timing.during;
  const into: Gathering = { context, claims: [], home: piece, moment, whose: timing.whose, bound: new Map() };
  const drawn = piece.deck !== undefined && own(context.content.decks, piece.deck)?.hand === undefined;
  const tests = timingClaims(into, drawn ? { when: 'drawn', ...timing } : timing, ['play']);
  // Copying an object is quick only if it gains no keys.
  const around: Around = {
    ability: abilityClaims,
    optional: undefined,
    voluntary: undefined,
    guards: undefined,
    ways: undefined,
    who: undefined,
    looped: undefined,
  };
  costClaims(into, piece.cost ?? {}, ['cost']);
  effectClaims(into, piece.effect, ['effect'], {
    ...around,
    guards: tests.map((test) => ({ test, holds: true })),
    voluntary: piece.cost !== undefined || (moment ?? 'drawn') !== 'drawn',
  });
  untilClaims(into, piece.lasts, ['lasts']);
  for (const [index, ability] of (piece.abilities ?? []).entries()) {
    abilityClaims(into, ability, ['abilities', index], around);
  }
  physicalClaims(into, piece);
  into.claims.push(new Self(context, id, piece, into.claims));
  markImplied(context, into.claims);
  return into.claims;
}
