// Everything that a piece does, as claims for its text to make.

import type { Key } from '../content/origins';
import { isMapping, own } from '../core/data';
import { allowance } from '../effects/costs';
import { describeTiming } from '../effects/english-conditions';
import { describeUses } from '../effects/english-effects';
import type { Ability, CardText, Timing } from '../effects/language';
import type { Amount, Claim, Test } from './claim';
import { type Around, costClaims, effectClaims, modifyClaims, untilClaims } from './claims-of-steps';
import { claim, detail, type Gathering, testClaims } from './claims-of-tests';
import { type Context, spelt } from './context';
import { sensesIn } from './lexicon';
import { PERIOD_WORDS, USES, whenTopic } from './topics';
import { isUnit, lex, means } from './words';

/** A card, or a tile, token, pilot or the like. */
export type Piece = Partial<CardText> & {
  zones?: Record<string, { friction?: number; solid?: boolean; bounce?: number }>;
  waiver?: string;
};

/** Moments that go without saying: a tile acts on those who come to it, and a card that acts when drawn says what it does. */
const OBVIOUS = ['rest-here', 'drawn', 'turn'];

function timingClaims(into: Gathering, timing: Timing, path: Key[]): Test[] {
  const moment = timing.during ?? timing.when ?? timing.before;
  const whose = timing.whose ?? 'you';
  if (moment !== undefined && moment !== 'activated') {
    claim(into, {
      ...whenTopic(into.context, moment),
      english: () => describeTiming(timing, into.context),
      path,
      need: OBVIOUS.includes(moment) && whose === 'you' ? 'may' : 'must',
      who: ({ you: 'you', other: 'each-other', any: 'each-player' } as const)[whose],
    });
  }
  return timing.if ? [testClaims(into, timing.if, [...path, 'if'])] : [];
}

function abilityClaims(outer: Gathering, ability: Ability, path: Key[], around: Around): void {
  const into = { ...outer, home: ability, moment: ability.before ?? ability.when };
  const { uses, cost, optional, modify, effect, when } = ability;
  const tests = timingClaims(into, ability, path);
  if (uses) {
    const { times, per } = allowance(uses);
    const amount = { value: times, path: [...path, 'uses'] };
    const made = claim(into, { ...USES, english: () => describeUses(uses), path: amount.path, amount });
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
    const made: Pick<Claim, 'role' | 'need' | 'path'> = { role: 'detail', need: 'may', path: ['zones', name] };
    const also = `${spelt(into.context, name)} off tile softly gently hard harder fast faster slow than they come speed more solid`;
    if (solid)
      claim(into, { ...made, name: 'solid', by: ['bounce|solid|rebound'], also, english: () => 'ships bounce off it' });
    if (friction !== undefined) {
      const amount: Amount = { value: friction, path: [...made.path, 'friction'], change: 'to', from };
      claim(into, {
        ...made,
        name: 'friction',
        by: ['friction'],
        unit: 'time',
        also: 'tile normal usual',
        amount,
        english: () => `set friction to ${friction}`,
      });
    }
  }
}

function sameness({ role, name, verb, by, amount, who, optional, holds, negated, of }: Claim): string {
  return JSON.stringify([role, name, verb ?? by, amount?.value, who, optional, holds, negated, of?.name]);
}

/** Marks what a text has no need to spell out, because something that it does say implies it. */
function relax(context: Context, claims: Claim[]): void {
  const steps = claims.filter(({ role }) => role === 'step');
  const seen = new Map<string, object>();
  for (const each of claims) {
    const { role, name, home, holds, amount } = each;
    const mates = steps.filter((step) => step.home === home);
    const counts = (other: Claim): boolean => sensesIn(other.unit).some((unit) => sensesIn(each.unit).includes(unit));
    const before = steps[steps.indexOf(each) - 1];
    const elsewhere = (step: Claim): boolean =>
      steps.some((other) => other.home !== home && sameness(other) === sameness(step));
    const key = sameness(each) + claims.filter(({ of }) => of === each).map(sameness);
    const implied =
      // Abilities that differ only in their moment are one to the reader.
      (seen.get(key) ?? home) !== home ||
      (role === 'when' &&
        mates.some(({ verb = '' }) => own(context.vocabulary.verbs, verb)?.said?.implies?.includes(name))) ||
      (role === 'when' &&
        mates.length > 0 &&
        mates.every(elsewhere) &&
        claims.every((other) => other.role !== 'when' || other.home !== steps[0]?.home)) ||
      // That there is something to act on.
      (role === 'if' &&
        (!holds || (holds.low === 1 && holds.high === Infinity)) &&
        !each.negated &&
        (each.of || !each.plain) &&
        mates.some(counts) &&
        !mates.some(({ guards }) => guards?.some((guard) => !guard.holds))) ||
      // A cap and the test that leads to it.
      (role === 'if' &&
        mates.some(
          (step) => step.verb === 'set' && step.name === name && holds?.low === Number(step.amount?.value) + 1,
        )) ||
      // Filling what was just made larger.
      (before?.verb === 'modify' &&
        before.optional === each.optional &&
        before.amount?.change === 'by' &&
        before.amount.value === amount?.value &&
        (each.verb === 'add' || each.plain) &&
        counts(before)) ||
      // An ending that its own ability's moment already names.
      (role === 'until' && claims.some((other) => other.role === 'when' && other.name === name));
    if (implied || each.of?.need === 'may') each.need = 'may';
    if (!seen.has(key)) seen.set(key, home);
  }
}

export function claimsOf(context: Context, id: string, piece: Piece): Claim[] {
  const timing: Timing = isMapping(piece.play) ? piece.play : {};
  const moment = timing.before ?? timing.when ?? timing.during;
  const into: Gathering = { context, claims: [], home: piece, moment, bound: new Map() };
  const drawn = piece.deck !== undefined && own(context.content.decks, piece.deck)?.hand === undefined;
  const tests = timingClaims(into, drawn ? { when: 'drawn', ...timing } : timing, ['play']);
  const around: Around = { ability: abilityClaims };
  costClaims(into, piece.cost ?? {}, ['cost']);
  effectClaims(into, piece.effect, ['effect'], {
    ...around,
    guards: tests.map((test) => ({ test, holds: true })),
    voluntary: piece.cost !== undefined || (moment ?? 'drawn') !== 'drawn',
  });
  untilClaims(into, piece.lasts, ['lasts']);
  for (const [index, ability] of (piece.abilities ?? []).entries())
    abilityClaims(into, ability, ['abilities', index], around);
  physicalClaims(into, piece);
  const harmless = [
    ...[piece.name ?? '', id, ...id.split('-')]
      .flatMap((name) => lex(context.lexicons, name))
      .filter(
        (word) => !means(word, 'VERB') && !isUnit(word, context.units) && !own(context.vocabulary.settings, word.text),
      )
      .map(({ senses }) => `=${[...senses][0]}`),
    piece.deck && (piece.lasts ?? piece.abilities) ? 'in-play keep for-good stay' : '',
    piece.deck ? '' : 'sticker tile hazard',
    'kind' in piece ? `tile:${piece.kind} count` : '',
    piece.deck || piece.abilities?.some(({ when }) => when === 'activated') ? 'turn any-time use activate' : '',
    into.claims.some(({ role, name }) => role === 'cost' && name === 'actions') ? '' : 'no-action free',
  ];
  claim(into, {
    role: 'detail',
    name: 'self',
    by: [],
    also: harmless.join(' '),
    need: 'may',
    english: () => '',
    path: [],
  });
  relax(context, into.claims);
  return into.claims;
}
