// Drawing and resolving Nav and Misbehave cards.

import { sure } from '../../../core/data';
import { dotted } from '../../../core/dotted';
import { tell } from '../../../core/events';
import { idOf } from '../../../core/fact-types';
import type { Decision, Step, StepRules } from '../../../core/game';
import { schedule, waiting } from '../../../core/run';
import { titled } from '../../../core/words';
import { spaced } from '../../../effects/english';
import { happen } from '../../../effects/moments';
import { pile, readyDeck, shuffle, toDiscards } from '../../../effects/piles';
import type { Moment, Moments } from '../../../effects/vocabulary';
import { isNavDeck, MISBEHAVE } from '../content';
import { memberName, partyOf } from '../ship/crew';
import { hasAce } from '../ship/skills';
import {
  attemptBy,
  cardOf,
  DOING,
  type Doing,
  doing,
  type FireflyTable,
  type Member,
  nameOf,
  report,
  rule,
} from '../state';
import { botchIfDeserted, endAttempt, isAttemptOver } from '../work/attempts';
import { follow } from './branches';
import { isByHand } from './restated';

/** A card that has been turned up. It waits here until all that it set off is over. */
interface Faced extends Step {
  kind: 'faced';
  player: string;
  card: string;
  resolved: boolean;
  redrawn: boolean;
  /** The cards that it stands in for. */
  redraws: number;
  /** It is one of an attempt's count. */
  counts: boolean;
  /** It has ended in a botch or a warrant, which outside an attempt only stops its later steps. */
  failed?: true;
}

interface OfCard extends Step {
  player: string;
  card: string;
}
type Ace = OfCard & { kind: 'ace' };
type Split = OfCard & { kind: 'split'; team: string[] };
type Stage = OfCard & { kind: 'stage'; index: number; team: string[] | null };
type Misbehaving = Step & { kind: 'misbehave' };
type Reshuffle = Step & { kind: 'reshuffle'; deck: string };
type Drawn = Doing & { card: string };

/** Turns up the top card of a Nav or Misbehave deck. Returns whether there was one. */
export function encounter(
  table: FireflyTable,
  player: string,
  deck: string,
  counts: boolean = false,
  redraws: number = 0,
): boolean {
  const card = readyDeck(table, deck).shift();
  if (card === undefined) return false;
  const nav = isNavDeck(deck);
  table.state.facing.push(card);
  table.state.now.drawn.push(card);
  report(table, 'draw', nav ? 'FF-FLY-3' : 'FF-WORK-8', player, () => `draws ${nameOf(table, card)}.`);
  happen<Drawn>(table, nav ? 'nav' : 'misbehave', { ...doing(table, player), card });
  schedule<Faced>(table, { kind: 'faced', player, card, resolved: false, redrawn: false, counts, redraws });
  return true;
}

/** The card being faced is replaced by the next. It does not count as passed (FF-CAP-5). */
export function redraw(table: FireflyTable): void {
  const faced = waiting<Faced>(table, 'faced');
  if (faced) faced.redrawn = true;
}

export function failCard(table: FireflyTable, player: string): void {
  const faced = waiting<Faced>(table, 'faced');
  if (faced?.player === player) faced.failed = true;
}

export function isFacing(table: FireflyTable, player: string): boolean {
  return waiting<Faced>(table, 'faced')?.player === player;
}

export function misbehave(table: FireflyTable): void {
  schedule<Misbehaving>(table, { kind: 'misbehave' });
}

function reshuffleAll(table: FireflyTable, deck: string, ruleId: string): void {
  const cards = ['decks', 'discards'].flatMap((part) => pile(table, dotted(part, deck)).splice(0));
  table.state.piles[dotted('decks', deck)] = shuffle(table, deck, cards);
  const { name } = sure(table.scenario.program.decks.get(deck), 'a deck');
  tell(table, { type: 'shuffle', rule: ruleId }, () => `The ${name} deck is reshuffled with its discards.`);
}

/** It goes just above the turn itself, so that it runs once the action is over (FF-BLU-6). */
function reshuffleLater(table: FireflyTable, deck: string): void {
  const step: Reshuffle = { kind: 'reshuffle', deck };
  const turn = table.state.stack.findIndex(({ kind }) => kind === 'turn');
  // In set-up and between turns there is no action to wait for.
  if (turn < 0) schedule(table, step);
  else table.state.stack.splice(turn + 1, 0, step);
}

function resolve(table: FireflyTable, { player, card: id }: Omit<OfCard, 'kind'>): void {
  const card = cardOf(table, id);
  follow(table, player, card.name, card);
  if (card.split) schedule<Split>(table, { kind: 'split', player, card: id, team: [] });
  else if (card.steps) schedule<Stage>(table, { kind: 'stage', player, card: id, index: 0, team: null });
  else if (isByHand(card)) {
    tell(table, { type: 'by-hand', player }, () => `Resolve ${card.name} by hand: ${card.text}`);
  }
}

function facing(description: string): Moment<FireflyTable, Drawn> {
  return {
    description: `${description} Cancelled or redrawn, it is discarded unresolved.`,
    data: { ...DOING, card: idOf('card') },
    reads: (table, { player, card }) => `${titled(player)} faces ${nameOf(table, card)}.`,
    apply(table, { player, card }): void {
      const faced = waiting<Faced>(table, 'faced');
      if (!faced || faced.redrawn) return;
      faced.resolved = true;
      schedule<Ace>(table, { kind: 'ace', player, card });
    },
  };
}

export const encounterMoments: Moments<FireflyTable> = {
  nav: facing('A Nav card is resolved.'),
  misbehave: facing('A Misbehave card is resolved.'),
};

function putAway(table: FireflyTable, { player, card, resolved, redrawn, counts, redraws }: Faced): void {
  const { deck, reshuffle } = cardOf(table, card);
  const { attempt } = table.state.now;
  table.state.facing.pop();
  // An empty deck is refilled without this card, and redraws stop once all could have been seen.
  const others = pile(table, dotted('decks', deck)).length + pile(table, dotted('discards', deck)).length;
  const replaceable = redrawn && redraws < others && readyDeck(table, deck).length > 0;
  toDiscards(table, card);
  if (reshuffle && resolved) reshuffleAll(table, deck, 'FF-FLY-6');
  else if (reshuffle && rule(table, 'late-reshuffle')) reshuffleLater(table, deck);
  botchIfDeserted(table, player);
  if (isAttemptOver(table, player)) return;
  if (redrawn) {
    report(table, 'redraw', counts ? 'FF-CAP-5' : undefined, player, () => `sets ${nameOf(table, card)} aside.`);
    if (replaceable) encounter(table, player, deck, counts, redraws + 1);
    else if (counts) endAttempt(table, player, 'botched', 'FF-CAP-5');
  } else if (counts && attempt) {
    attempt.passed += 1;
    report(table, 'proceed', 'FF-WORK-9', player, () => `proceeds: ${attempt.passed} of ${attempt.misbehave} passed.`);
  }
}

function beginTeams(table: FireflyTable, { player, card, team }: Split): void {
  schedule<Stage>(table, { kind: 'stage', player, card, index: 0, team });
}

export const encounterSteps: StepRules<FireflyTable, Faced | Ace | Split | Stage | Misbehaving | Reshuffle> = {
  faced: { run: putAway },
  reshuffle: { run: (table, { deck }) => reshuffleAll(table, deck, 'FF-BLU-6') },
  misbehave: {
    run(table): void {
      const { turn, now } = table.state;
      const { attempt } = now;
      if (!attempt || attempt.ended || attempt.passed >= attempt.misbehave) return;
      if (encounter(table, turn, MISBEHAVE, true)) misbehave(table);
    },
  },
  ace: {
    decision(table, { player, card }): Decision | undefined {
      const { ace, name } = cardOf(table, card);
      if (ace === undefined || !hasAce(table, player, ace)) return undefined;
      return {
        id: 'ace',
        players: [player],
        rule: 'FF-WORK-10',
        answers: ['yes'],
        label: () => 'Proceed',
        decline: 'Face the card',
        prompt: () => `${name}: you have its ace, ${spaced(ace)}. Proceed outright?`,
      };
    },
    answer(table, step, answer): void {
      if (answer) report(table, 'ace', 'FF-WORK-10', step.player, () => `has the ace of ${nameOf(table, step.card)}.`);
      else resolve(table, step);
    },
    run: resolve,
  },
  split: {
    decision(table, { player, card, team }): Decision | undefined {
      const others = partyOf(table, player).filter(({ id }) => !team.includes(id));
      if (others.length < 2 || isAttemptOver(table, player)) return undefined;
      return {
        id: 'split',
        players: [player],
        rule: 'FF-CAP-8',
        about: 'member',
        answers: others.map(({ id }) => id),
        label: (id) => memberName(table, others.find((each) => each.id === id) as Member),
        decline: team.length > 0 ? 'The rest take the second step' : undefined,
        prompt: () => `${nameOf(table, card)}: who ${team.length > 0 ? 'else ' : ''}takes the first step?`,
      };
    },
    answer(table, step, id): void {
      if (id === undefined) beginTeams(table, step);
      else schedule<Split>(table, { ...step, team: [...step.team, id] });
    },
    run(table, step): void {
      if (step.team.length > 0) beginTeams(table, step);
      else endAttempt(table, step.player, 'botched', 'FF-CAP-8');
    },
  },
  stage: {
    run(table, step): void {
      const { player, card, index, team } = step;
      const attempt = attemptBy(table, player);
      const { name, steps } = cardOf(table, card);
      if (attempt) attempt.team = null;
      botchIfDeserted(table, player);
      const branch = steps?.[index];
      const { failed, redrawn } = waiting<Faced>(table, 'faced') ?? {};
      if (!branch || isAttemptOver(table, player) || failed || redrawn) return;
      if (attempt && team) {
        attempt.team = partyOf(table, player).flatMap(({ id }) => (team.includes(id) === (index === 0) ? id : []));
      }
      report(table, 'stage', 'FF-CAP-6', player, () => `comes to step ${index + 1} of ${name}.`);
      follow(table, player, `${name}, step ${index + 1}`, branch);
      schedule<Stage>(table, { ...step, index: index + 1 });
    },
  },
};
