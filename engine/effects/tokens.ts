// Tokens on the board: the designer's own, and the game's behind the same verbs.
import { own, type Scalar, sure, takeOut } from '../core/data';
import { tell } from '../core/events';
import { happen } from './moments';
import type { EffectTable, Placed } from './vocabulary';

export interface Placing {
  token: string;
  at: Scalar;
}

export function tokenPlaces(table: EffectTable, token: string): Scalar[] {
  return own(table.scenario.vocabulary.tokens, token)?.places(table) ?? own(table.state.tokens, token) ?? [];
}

export function placeToken(table: EffectTable, token: string, at: Scalar): void {
  happen<Placing>(table, 'place', { token, at });
}

function report(table: EffectTable, token: string, verb: string, at: Scalar): void {
  const { program, vocabulary } = table.scenario;
  tell(
    table,
    { type: 'token', places: [at] },
    () => `${program.tokens.get(token)?.name} ${verb} ${vocabulary.board.label(table, at)}.`,
  );
}

export function putToken(table: EffectTable, { token, at }: Placing): 'nothing' | undefined {
  const { program, vocabulary } = table.scenario;
  if (vocabulary.board.find(table, at, table.state.turn) === undefined) return undefined;
  if (vocabulary.board.admits?.(table, at) === false) return 'nothing';
  const rule = own(vocabulary.tokens, token);
  if (rule) {
    rule.put(table, at);
    return undefined;
  }
  const places = tokenPlaces(table, token);
  if (places.length >= sure(program.tokens.get(token), 'a token').supply) happen(table, 'supply-empty', { token });
  else {
    places.push(at);
    report(table, token, 'is placed on', at);
  }
  return undefined;
}

/** Returns a token to its supply, and says whether there was one. */
export function takeToken(table: EffectTable, token: string, at: Scalar): boolean {
  const rule = own(table.scenario.vocabulary.tokens, token);
  if (!takeOut(tokenPlaces(table, token), at)) return false;
  if (rule) rule.take(table, at);
  else report(table, token, 'leaves', at);
  return true;
}

export function moveToken(table: EffectTable, token: string, from: Scalar, to: Scalar): void {
  const places = own(table.state.tokens, token);
  const { board, tokens } = table.scenario.vocabulary;
  const rule = own(tokens, token);
  if (board.find(table, to, table.state.turn) === undefined || board.admits?.(table, to) === false) return;
  if (rule?.move) rule.move(table, from, to);
  else if (!places) {
    if (takeToken(table, token, from)) placeToken(table, token, to);
  } else if (takeOut(places, from)) {
    places.push(to);
    report(table, token, 'moves to', to);
  }
}

/** The designer's tokens on a place, once for each that lies there. */
export function tokensAt({ scenario, state }: EffectTable, here: Scalar): Placed[] {
  const placed: Placed[] = [];
  for (const [id, piece] of scenario.program.tokens) {
    for (const at of state.tokens[id] ?? []) if (at === here) placed.push({ piece, here });
  }
  return placed;
}
