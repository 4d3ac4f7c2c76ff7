import { type Move, makeMove, type Option, options } from '../../../core/moves';
import { copyOf } from '../../../core/table';
import { whyUnaffordable } from '../../../effects/costs';
import { worthOfFailure } from '../../../lab/bots/trials';
import { actionsOf } from '../programming';
import { type MercTable, shipOf } from '../state';
import { enemiesOf } from './stage';
import { standing } from './standing';

/** A card that is spent for no gain that a trial shows is still worth playing, if it costs only itself. */
const SPENT_CARD = 0.21;
/** For still being able to pay an action's `cost`, so that an ability does not use up what the action needs. */
const AFFORDABLE = 0.3;
/** A slot of immunity. */
const GUARDED = 0.1;

interface Weighed {
  option: Option;
  /** Against the position as it is. */
  gain: number;
}

function prospects(table: MercTable, player: string, enemies: string[]): number {
  const affordable = actionsOf(table, player).filter(
    ({ card }) => card.cost && !whyUnaffordable(table, { you: player }, card.cost),
  );
  return standing(table, player, enemies) + AFFORDABLE * affordable.length + GUARDED * shipOf(table, player).immune;
}

function gainOf(view: MercTable, player: string, move: Move): number {
  const enemies = enemiesOf(view, player);
  const trial = copyOf(view);
  try {
    makeMove(trial, move);
  } catch (thrown) {
    return worthOfFailure(thrown);
  }
  const spent = move.name === 'play' ? SPENT_CARD : 0;
  return prospects(trial, player, enemies) - prospects(view, player, enemies) + spent;
}

/** The best of a player's legal moves of these kinds. Of equals, the first. */
export function bestOption(view: MercTable, player: string, kinds: string[]): Weighed | undefined {
  let best: Weighed | undefined;
  for (const option of options(view)) {
    const { move, refusal } = option;
    if (refusal || move.by !== player || !kinds.includes(move.name)) continue;
    const gain = gainOf(view, player, move);
    if (!best || gain > best.gain) best = { option, gain };
  }
  return best;
}
