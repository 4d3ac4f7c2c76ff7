// Which abilities on a topic are in play, and for whom. Each function adds to a list, since most add nothing.
import type { Topic } from './topics';
import type { EffectTable, Lasting, Placed, Scope } from './vocabulary';

export interface Held {
  number: number;
  scope: Scope;
}

function addLasting(all: Held[], { abilities }: Lasting, topic: Topic, scope: Scope): void {
  for (const number of abilities) if (topic.numbers.has(number)) all.push({ number, scope });
}

/** A player's own pieces, powers and lasting effects. */
export function addOwnAbilities(all: Held[], table: EffectTable, you: string, topic: Topic): void {
  if (topic.held) {
    for (const piece of table.scenario.vocabulary.held(table, you)) {
      const numbers = topic.byPiece.get(piece);
      if (numbers) for (const number of numbers) all.push({ number, scope: { you } });
    }
  }
  for (const number of topic.ofPowers) all.push({ number, scope: { you } });
  if (!topic.granted) return;
  for (const lasting of table.state.lasting) {
    if (lasting.scope.you === you && !lasting.scope.forAll) addLasting(all, lasting, topic, lasting.scope);
  }
}

/** The abilities that nobody owns, with `you` as the player concerned. */
export function addTableAbilities(all: Held[], table: EffectTable, you: string, topic: Topic): void {
  for (const number of topic.ofScenario) all.push({ number, scope: { you, forAll: true } });
  if (!topic.granted) return;
  for (const lasting of table.state.lasting) {
    if (lasting.scope.forAll) addLasting(all, lasting, topic, { ...lasting.scope, you });
  }
}

export function addBoardAbilities(all: Held[], placed: Placed[], you: string, topic: Topic): void {
  for (const { piece, here } of placed) {
    const numbers = topic.byPiece.get(piece);
    if (numbers) for (const number of numbers) all.push({ number, scope: { you, here } });
  }
}

/** Every ability on a topic that holds for a player now. */
export function abilitiesOf(table: EffectTable, you: string, topic: Topic): Held[] {
  const all: Held[] = [];
  if (topic.numbers.size === 0) return all;
  addTableAbilities(all, table, you, topic);
  addOwnAbilities(all, table, you, topic);
  if (topic.onBoard) addBoardAbilities(all, table.scenario.vocabulary.board.piecesUnder(table, you), you, topic);
  return all;
}
