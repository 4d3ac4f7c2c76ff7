// A bot for any game: it picks a kind of move, and then one of that kind.
import { distinct, repeated } from '../../core/data';
import { filledIn, type Move, options, refusalOf } from '../../core/moves';
import { anyOf, stream } from '../../core/random';
import { PlayError } from '../../core/source';
import type { Bot } from './bot';

/** A form, such as a flick, may be filled in with something that the rules refuse. */
const TRIES = 200;

export function randomBot(player: string, seed: number, weights: Record<string, number> = {}): Bot {
  const random = stream(seed, 'bot', player);
  return {
    choose(table, decision): Move {
      const legal = options(table).filter(({ move, refusal }) => !refusal && move.by === player);
      const names = distinct(legal.map(({ move }) => move.name)).flatMap((name) => repeated(name, weights[name] ?? 1));
      for (let tries = 0; tries < TRIES; tries++) {
        const name = anyOf(names, random);
        const ofKind = legal.filter(({ move }) => move.name === name);
        const option = anyOf(ofKind, random);
        const move = option && filledIn(table, option, random);
        if (move && !refusalOf(table, move)) return move;
      }
      throw new PlayError(`No legal move answers this: ${decision.prompt()}`, { code: 'refused' });
    },
    why: () => 'It picks at random.',
  };
}
