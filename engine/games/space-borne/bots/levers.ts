// What can bring a scenario's own goals nearer, or set them back. Nothing else is tried for their sake,
// which saves most of a game's time, and leaves the rest of a bot's play as it is without them.

import { isMapping } from '../../../core/data';
import type { Ability } from '../../../effects/language';
import type { Card, Goal, Piece, Program } from '../../../effects/program';
import { EVENT, wordsOf } from '../../../effects/scope';
import { isBoardPiece, isOnBoard } from '../../../effects/topics';
import { changedBy, EVERY_TURN, namesIn, readsPlace } from '../../../lab/bots/naming';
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

const PIRATES = ['pirate', 'pirates'];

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

/** A card or an ability, which is a lever if any of the words that it changes is one. */
interface Candidate {
  changes: string[];
  take(): void;
}

export class Levers {
  /** The pieces that can move a goal. */
  readonly pieces = new Set<Piece>();
  /** The cards, and by number the abilities, that do so in some places only. */
  readonly local = new Set<Piece | number>();
  /** By number, the abilities that do so by where pirates are. */
  readonly sieges = new Set<number>();
  /** Whether a goal can end the game with this player not among the winners. */
  readonly mayLose: boolean;
  private readonly words = new Set<string>();
  /** What those whose worth depends on the place go by, or cost. */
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
    if (this.words.size > 0) this.gather();
  }

  /** Whether a move, a verb or a moment of this name can move a goal. */
  has(word: string): boolean {
    return this.words.size > 0 && (this.words.has(word) || this.words.has(ANYTHING));
  }

  /** Whether destroying pirates can move a goal, at once or as time passes. */
  get heedsAttacks(): boolean {
    return this.has('attack') || this.sieges.size > 0;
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

  /** A counter that it spends or reads is a means to the goal. */
  private take(piece: Piece, key: Piece | number, { when, before, if: condition, cost, uses, effect }: Ability): void {
    this.pieces.add(piece);
    if (piece.kind === 'token') this.needs.add(piece.id);
    const isLocal =
      isBoardPiece(piece) ||
      this.readsPlace([condition, effect]) ||
      changedBy(effect).some((word) => LOCAL.includes(word));
    if (isLocal) this.local.add(key);
    // A trigger can be set off by what is done at a place.
    if (isLocal || (when ?? before ?? 'activated') !== 'activated') {
      const needs = [subjectsOf(this.program, [condition, cost, effect]), changedBy(cost), uses ? 'uses' : []];
      for (const word of needs.flat()) this.needs.add(word);
    }
    for (const { words } of namesIn([cost, effect])) {
      for (const word of words) if (this.program.counters.has(word)) this.add(word);
    }
  }

  private ofCard(card: Card): Candidate {
    const { cost, effect, timing, keptIn, deck } = card;
    const take = (): void => {
      this.take(card, card, { cost, effect, if: timing.if });
      // It acts when it is drawn, so whatever draws from its deck can move the goal too.
      if (keptIn === undefined) this.add(deck);
    };
    return { changes: ['played', ...changedBy([cost, effect])], take };
  }

  private ofAbility(number: number): Candidate {
    const ability = this.program.ability(number);
    const { piece } = this.program.line(number);
    const { when, before = '', cost, effect } = ability;
    const moment = when ?? before;
    const take = (): void => {
      this.take(piece, number, ability);
      const subjects = subjectsOf(this.program, [ability.if, effect]);
      if (EVERY_TURN.includes(moment) && subjects.some((word) => PIRATES.includes(word))) this.sieges.add(number);
      this.add(isOnBoard(piece, number) && OF_ARRIVING.includes(moment) ? 'warp' : moment);
    };
    // One that interrupts an event can stop it, or change it.
    return { changes: [before, ...changedBy([cost, effect])], take };
  }

  private gather(): void {
    const { cards, abilities } = this.program;
    const left = new Set([
      ...[...cards.values()].map((card) => this.ofCard(card)),
      ...abilities.map((number) => this.ofAbility(number)),
    ]);
    for (let known = 0; known < this.words.size; ) {
      known = this.words.size;
      for (const each of left) if (each.changes.some((word) => this.has(word)) && left.delete(each)) each.take();
    }
  }
}
