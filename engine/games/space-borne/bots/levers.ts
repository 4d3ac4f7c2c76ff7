// What can bring a scenario's own goals nearer, or set them back. Nothing else is tried for their sake,
// which saves most of a game's time, and leaves the rest of a bot's play as it is without them.

import { isMapping } from '../../../core/data';
import type { Ability } from '../../../effects/language';
import type { Goal, Piece, Program } from '../../../effects/program';
import { EVENT, wordsOf } from '../../../effects/scope';
import { changedBy, namesIn, readsPlace } from '../../../lab/bots/naming';
import type { SpaceScenario } from '../state';

const FLAGGING = ['raise-flag', 'plant-flags', 'remove-flag', 'recon', 'attack', 'deliver', 'find-crystal', 'bases'];

/** By a fact or a moment, the other moves, verbs and moments that bring it about. Anything may change a fact that is not here. */
const BROUGHT_BY = new Map(
  Object.entries({
    at: ['warp'],
    attack: ['remove-pirates'],
    base: ['bases'],
    bases: ['base', 'destroy-base', 'battle'],
    battle: ['base'],
    'black-hole': ['grow-black-hole', 'draw'],
    'can-refuel': ['warp'],
    carrying: ['find-crystal', 'deliver', 'lost'],
    controller: ['flags'],
    'crystal-here': ['warp', 'find-crystal'],
    'deck-empty': ['draw'],
    delivered: ['deliver'],
    draw: ['recon'],
    flags: FLAGGING,
    land: ['warp'],
    landed: ['warp'],
    lost: ['damage', 'battle', 'fall'],
    'mission-won': ['win-mission', 'battle'],
    patrol: ['patrols'],
    patrols: ['patrol'],
    pilots: ['lost'],
    pirate: ['pirates'],
    pirates: ['pirate', 'attack'],
    place: ['patrol'],
    recons: ['recon'],
    recovery: ['fall'],
    'rest-here': ['warp'],
    ruler: ['flags'],
    shields: ['damage', 'repair', 'give', 'lost'],
    stage: ['black-hole'],
    'supply-empty': ['place'],
    weapons: ['reload', 'attack', 'lost'],
  }),
);

/** No move changes these. */
const FIXED = ['round', 'turn-number', 'turn', 'mode', 'variant', 'campaign', 'home', 'stickers'];

/** A tile's or a token's answers to these concern only the place where it lies. */
const OF_ARRIVING = ['rest', 'rest-here', 'land', 'touch', 'activated'];

/** The verbs that act where the ship is, unless told otherwise. */
const LOCAL = ['remove-pirates', 'destroy-base', 'place', 'remove', 'move'];

const ANYTHING = '*';

function subjectOf({ counters, tokens }: Program, fact: string): string {
  const words = wordsOf(fact);
  if (['decks', 'discards'].includes(words[0] ?? '')) return ANYTHING;
  const isKnown = (word: string): boolean => BROUGHT_BY.has(word) || FIXED.includes(word) || word.startsWith(EVENT);
  return words.find((word) => counters.has(word) || tokens.has(word)) ?? words.findLast(isKnown) ?? ANYTHING;
}

/** What a condition goes by, as the words that an effect would change it with. */
function subjectsOf(program: Program, node: unknown): string[] {
  if (Array.isArray(node)) return node.flatMap((each) => subjectsOf(program, each));
  // A token's id can also name the place where it lies.
  if (typeof node === 'string') return program.tokens.has(node) ? [node] : [];
  if (!isMapping(node)) return [];
  const { fact, token, tile, player, card, rule } = node;
  const subjects = Object.values(node).flatMap((each) => subjectsOf(program, each));
  if (typeof fact === 'string') subjects.push(subjectOf(program, fact));
  if (typeof token === 'string') subjects.push(token);
  if (tile !== undefined) subjects.push('tile');
  if (player !== undefined) subjects.push('pilots');
  if (typeof rule === 'string') subjects.push(rule);
  if (card !== undefined) subjects.push(ANYTHING);
  return subjects;
}

export function isOnBoard({ kind }: Piece): boolean {
  return kind === 'tile' || kind === 'token';
}

export class Levers {
  /** The pieces that can move a goal, and those of their abilities that can. */
  readonly pieces = new Set<Piece>();
  readonly abilities = new Set<number>();
  /** The cards and abilities among them that do so in some places only. */
  readonly local = new Set<Piece | number>();
  /** Whether a goal can end the game with this player not among the winners. */
  readonly mayLose: boolean;
  private readonly words = new Set<string>();
  /** What those that work in some places only go by, or cost. */
  private readonly needs = new Set<string>();
  private readonly program: Program;

  constructor(
    private readonly scenario: SpaceScenario,
    goals: Goal[],
  ) {
    this.program = scenario.program;
    this.mayLose = goals.some(({ outcome, winners }) => outcome !== 'won' || winners !== undefined);
    if (goals.some((goal) => this.readsPlace(goal.if))) this.add('at');
    for (const { when = [], if: condition } of goals) {
      for (const word of subjectsOf(this.program, condition).concat(when)) this.add(word);
    }
    for (let known = 0; known < this.words.size; ) {
      known = this.words.size;
      this.gather();
    }
  }

  /** Whether a move, a verb or a moment of this name can move a goal. */
  has(word: string): boolean {
    return this.words.size > 0 && (this.words.has(word) || this.words.has(ANYTHING));
  }

  /** Whether a goal, or what can move one, may go by anything at all, such as the cards in a hand. */
  get unbounded(): boolean {
    return this.words.has(ANYTHING) || this.needs.has(ANYTHING);
  }

  /** Whether a goal, or what can move one, goes by this stock, or by `uses`. */
  heeds(word: string): boolean {
    return this.has(word) || this.needs.has(word) || this.unbounded;
  }

  private add(word: string): void {
    if (this.words.has(word)) return;
    this.words.add(word);
    for (const cause of BROUGHT_BY.get(word) ?? []) this.add(cause);
  }

  private readsPlace(node: unknown): boolean {
    return readsPlace(node, this.scenario.players, this.program.tokens);
  }

  private moves({ cost, effect }: Ability): boolean {
    return changedBy([cost, effect]).some((word) => this.has(word));
  }

  /** A counter that it spends or reads is a means to the goal. */
  private take(piece: Piece, key: Piece | number, { if: condition, cost, uses, effect }: Ability): void {
    this.pieces.add(piece);
    if (piece.kind === 'token') this.needs.add(piece.id);
    const isLocal = this.readsPlace([condition, effect]) || changedBy(effect).some((word) => LOCAL.includes(word));
    if (isLocal || isOnBoard(piece)) {
      this.local.add(key);
      const needs = [subjectsOf(this.program, [condition, cost, effect]), changedBy(cost), uses ? 'uses' : []];
      for (const word of needs.flat()) this.needs.add(word);
    }
    for (const { words } of namesIn([cost, effect])) {
      for (const word of words) if (this.program.counters.has(word)) this.add(word);
    }
  }

  private gather(): void {
    const { program } = this;
    for (const card of program.cards.values()) {
      const about = { cost: card.cost, effect: card.effect, if: card.timing.if };
      if (this.moves(about) || this.has('played')) this.take(card, card, about);
    }
    for (const number of program.abilities) {
      const ability = program.ability(number);
      const { piece } = program.line(number);
      // One that interrupts an event can stop it, or change it.
      if (!this.moves(ability) && !this.has(ability.before ?? '')) continue;
      this.abilities.add(number);
      this.take(piece, number, ability);
      const moment = ability.when ?? ability.before ?? '';
      this.add(isOnBoard(piece) && piece.abilities.includes(number) && OF_ARRIVING.includes(moment) ? 'warp' : moment);
    }
  }
}
