// Who acts next within a slot, and whether the leader has anything to decide.
import { clone, leaders } from '../../core/data';
import { run } from '../../core/run';
import { tableAt } from '../../core/table';
import { act, orderDue } from './actions';
import { ACTION_TYPES, type ActionType } from './content';
import { fromLeader, itemOf, type MercTable, rule } from './state';

/** Those whose actions come next and tie on rank and type, from the leader. */
export function nextToAct(table: MercTable): string[] {
  const due = fromLeader(table).filter((player) => orderDue(table, player));
  if (due.length < 2) return due;
  const types = rule(table, 'type-order');
  const sign = rule(table, 'low-rank-first') ? 1 : -1;
  return leaders(due, (player) => {
    const { rank, type } = itemOf(table, orderDue(table, player)?.card ?? '');
    const place = types.indexOf(type as ActionType);
    return -(sign * rank * (ACTION_TYPES.length + 1) + (place < 0 ? ACTION_TYPES.length : place));
  });
}

/** A copy of the table with nothing waiting on it and no log. */
export function scratchOf({ scenario, state }: MercTable): MercTable {
  return tableAt(scenario, clone({ ...state, stack: [] })) as MercTable;
}

/** A copy on which these players have acted, in this order. It has a stack only if someone was asked a question. */
function afterActing(table: MercTable, players: string[]): MercTable {
  const copy = scratchOf(table);
  for (const player of players) act(copy, player);
  run(copy, false);
  return copy;
}

function orderingsOf(players: string[]): string[][] {
  if (players.length < 2) return [players];
  return players.flatMap((first) =>
    orderingsOf(players.filter((each) => each !== first)).map((rest) => [first, ...rest]),
  );
}

/** All that play goes on from, with lists sorted where their order means nothing. */
function resultOf({ state }: MercTable): string {
  const { outcome, winners, turn, ships, asteroids, fielded, tokens, counters, piles, lasting, uses } = state;
  if (outcome !== 'playing') return JSON.stringify([outcome, winners]);
  const sorted = (items: unknown[]): string[] => items.map((each) => JSON.stringify(each)).sort();
  const lists = [asteroids, fielded, lasting.map((each) => ({ ...each, serial: 0 })), ...Object.values(tokens)];
  return JSON.stringify([turn, ships, lists.map(sorted), counters, piles, uses]);
}

/** Tries every order on a copy. One that meets a question, a die or a deck cannot be foreseen, and so matters. */
export function orderMatters(table: MercTable, tied: string[]): boolean {
  const chances = ({ state }: MercTable): string =>
    JSON.stringify([state.streams, Object.entries(state.piles).filter(([name]) => name.startsWith('decks.'))]);
  let first: string | undefined;
  return orderingsOf(tied).some((players) => {
    const after = afterActing(table, players);
    if (after.state.stack.length > 0 || chances(after) !== chances(table)) return true;
    const result = resultOf(after);
    first ??= result;
    return result !== first;
  });
}
