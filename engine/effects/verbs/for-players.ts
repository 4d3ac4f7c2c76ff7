// The frame of a game's own verbs that act on players.
import { forWhom } from '../english';
import { howMany, playersIn } from '../evaluate';
import { AmountFor } from '../grammar';
import type { Amount, Who } from '../language';
import type { Call, EffectTable, Verb } from '../vocabulary';
import type { VerbSaying } from '../wording';

export interface ForPlayers {
  amount?: Amount;
  who?: Who;
}

export type Act<T extends EffectTable, A = ForPlayers> = (
  table: T,
  player: string,
  amount: number,
  call: Call<T, A>,
) => void;

/** A verb that does one thing for each player in its `who`. */
export function forPlayers<T extends EffectTable, A extends ForPlayers = ForPlayers>(
  verb: Pick<Verb, 'description' | 'schema' | 'said'>,
  reads: (arg: A) => string,
  act: Act<T, A>,
): Verb<T, A> {
  return {
    ...verb,
    reads: (arg) => forWhom(arg.who, reads(arg)),
    run(call): void {
      const { table, scope, arg } = call;
      const amount = howMany(table, scope, arg.amount);
      for (const player of playersIn(table, scope, arg.who)) act(table, player, amount, call);
    },
  };
}

/** The same, for a verb that takes only an amount. */
export function amountVerb<T extends EffectTable>(
  description: string,
  said: VerbSaying,
  reads: (amount: Amount) => string,
  act: Act<T>,
): Verb<T, ForPlayers> {
  return forPlayers({ description, said, schema: AmountFor(description) }, ({ amount = 1 }) => reads(amount), act);
}
