// Which abilities on a topic are in play, and for whom.

import { indexIn } from '../core/data';
import { lastingIndex } from './lasting-index';
import type { Piece } from './program';
import { scopeOf } from './scope';
import type { Standing, Topic } from './topics';
import type { EffectTable, Lasting, Placed, Scope } from './vocabulary';

export interface Held {
  number: number;
  scope: Scope;
}

export const NONE: readonly Held[] = [];

function addLasting(all: Held[], { abilities }: Lasting, topic: Topic, scope: Scope): void {
  for (const number of abilities) if (topic.numbers.has(number)) all.push({ number, scope });
}

/** A player's own pieces, powers and lasting effects. */
export function addOwnAbilities(all: Held[], table: EffectTable, you: string, topic: Topic): void {
  if (topic.held) {
    for (const piece of table.scenario.vocabulary.held(table, you)) {
      const numbers = topic.byPiece.get(piece);
      if (numbers) for (const number of numbers) all.push({ number, scope: scopeOf(you) });
    }
  }
  for (const number of topic.ofPowers) all.push({ number, scope: scopeOf(you) });
  if (!topic.granted) return;
  for (const lasting of lastingIndex(table).granting) {
    if (lasting.scope.you === you && !lasting.scope.forAll) addLasting(all, lasting, topic, lasting.scope);
  }
}

/** The abilities that nobody owns, with `you` as the player concerned. */
export function addTableAbilities(all: Held[], table: EffectTable, you: string, topic: Topic): void {
  for (const number of topic.ofScenario) all.push({ number, scope: scopeOf(you, undefined, true) });
  if (!topic.granted) return;
  for (const lasting of lastingIndex(table).granting) {
    if (lasting.scope.forAll) addLasting(all, lasting, topic, { ...lasting.scope, you });
  }
}

export function boardAbilities(placed: readonly Placed[], you: string, topic: Topic): readonly Held[] {
  let all = NONE;
  for (let at = 0; at < placed.length; at++) {
    const { piece, here } = placed[at] as Placed;
    const numbers = topic.byPiece.get(piece);
    if (numbers) all = both(all, heldIn(numbers, scopeOf(you, here)));
  }
  return all;
}

function heldIn(numbers: number[], scope: Scope): Held[] {
  return numbers.map((number) => ({ number, scope }));
}

const NO_PIECES: readonly Piece[] = [];

function gathered(table: EffectTable, you: string, topic: Topic): Held[] {
  const all: Held[] = [];
  addTableAbilities(all, table, you, topic);
  addOwnAbilities(all, table, you, topic);
  return all;
}

export function standingOf(table: EffectTable, you: string, topic: Topic): Standing {
  const { players, vocabulary } = table.scenario;
  const pieces = topic.held ? vocabulary.held(table, you) : NO_PIECES;
  const known = topic.standing[Math.max(0, indexIn(players, you))];
  if (known === undefined || known.pieces !== pieces || known.you !== you) return taken(table, you, topic, pieces);
  if (known.under !== table.state.lasting) refresh(table, topic, known);
  return known;
}

function taken(table: EffectTable, you: string, topic: Topic, pieces: readonly Piece[]): Standing {
  const abilities = gathered(table, you, topic);
  const standing = { you, pieces, under: table.state.lasting, abilities, change: undefined, value: undefined };
  topic.standing[Math.max(0, indexIn(table.scenario.players, you))] = standing;
  return standing;
}

function refresh(table: EffectTable, topic: Topic, standing: Standing): void {
  standing.under = table.state.lasting;
  standing.value = undefined;
  if (!topic.granted) return;
  standing.abilities = gathered(table, standing.you, topic);
  standing.change = undefined;
}

/** The abilities on a topic that a player has wherever they are: the table's, and then their own. */
export function abilitiesOffBoard(table: EffectTable, you: string, topic: Topic): readonly Held[] {
  return topic.offBoard ? standingOf(table, you, topic).abilities : NONE;
}

/** Every ability on a topic that holds for a player now. */
export function abilitiesOf(table: EffectTable, you: string, topic: Topic): readonly Held[] {
  const own = abilitiesOffBoard(table, you, topic);
  if (!topic.onBoard) return own;
  return both(own, boardAbilities(table.scenario.vocabulary.board.piecesUnder(table, you), you, topic));
}

function both(first: readonly Held[], second: readonly Held[]): readonly Held[] {
  if (first.length === 0) return second;
  return second.length === 0 ? first : [...first, ...second];
}
