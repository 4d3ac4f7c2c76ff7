// The key `players` of a scenario, for a game whose seats go by colour.
import { Either, List, Maybe, OneOf, Shape, Text, type TProperties, type TSchema, Whole } from '../core/schema';
import type { Report } from './definition';

export interface Seat {
  color: string;
  name?: string;
}

/** `more` holds a game's own keys of a seat. */
export function Seats(colours: readonly string[], least: number, more: TProperties = {}): TSchema {
  const seat = { color: OneOf(colours, 'The colour of the ship.'), name: Maybe(Text('Who sits here.')), ...more };
  return Maybe(
    Either(
      Whole('How many play.', least, colours.length),
      List(Shape(seat, 'A seat.'), 'The seats in turn order, or just how many. Four unless stated.', {
        minItems: least,
        maxItems: colours.length,
      }),
    ),
  );
}

export function seated<S extends Seat>(
  colours: readonly string[],
  players: number | S[] = colours.length,
): (S | Seat)[] {
  return typeof players === 'number' ? colours.slice(0, players).map((color) => ({ color })) : players;
}

export function checkColours(players: number | Seat[] | undefined, report: Report): void {
  const seats = Array.isArray(players) ? players : [];
  for (const [index, seat] of seats.entries()) {
    if (seats.findIndex(({ color }) => color === seat.color) === index) continue;
    report('schema', `Two seats are ${seat.color}. Give this one another colour.`, seat, 'color');
  }
}

export function unseated(colour: string): string {
  return `Nobody plays ${colour} here. Add a seat under \`players\`, or name another colour.`;
}
