// Which abilities are in play, and for whom.
import type { Piece } from './program';
import type { EffectTable, Placed, Scope } from './vocabulary';

export interface Held {
  number: number;
  scope: Scope;
}

function add(all: Held[], { abilities }: Pick<Piece, 'abilities'>, scope: Scope): void {
  for (const number of abilities) all.push({ number, scope });
}

/** A player's powers, own pieces and lasting effects. A `topic` passes over pieces with nothing to say on it. */
export function ownAbilities(table: EffectTable, you: string, topic?: string): Held[] {
  const all: Held[] = [];
  const scope = { you };
  for (const pieces of [table.scenario.vocabulary.held(table, you), table.scenario.program.powers]) {
    for (const piece of pieces) if (topic === undefined || piece.hears.has(topic)) add(all, piece, scope);
  }
  for (const lasting of table.state.lasting) {
    if (lasting.scope.you === you && !lasting.scope.forAll) add(all, lasting, lasting.scope);
  }
  return all;
}

/** The abilities that nobody owns, with `you` as the player concerned. */
export function tableAbilities(table: EffectTable, you: string): Held[] {
  const all: Held[] = [];
  for (const piece of table.scenario.program.scenarioPieces) add(all, piece, { you, forAll: true });
  for (const lasting of table.state.lasting) {
    if (lasting.scope.forAll) add(all, lasting, { ...lasting.scope, you });
  }
  return all;
}

export function boardAbilities(placed: Placed[], you: string): Held[] {
  const all: Held[] = [];
  for (const { piece, here } of placed) add(all, piece, { you, here });
  return all;
}

/** Every ability that holds for a player now. */
export function abilitiesOf(table: EffectTable, you: string, topic?: string): Held[] {
  const under = table.scenario.vocabulary.board.piecesUnder(table, you);
  return [...tableAbilities(table, you), ...ownAbilities(table, you, topic), ...boardAbilities(under, you)];
}
