// The form for the decision at hand.
import type { VNode } from 'preact';
import { range } from '../../../engine/core/data';
import { counted } from '../../../engine/core/words';
import { bribesAffordable } from '../../../engine/games/smugglers/customs';
import { hostOf } from '../../../engine/games/smugglers/market';
import { meetingOn } from '../../../engine/games/smugglers/meeting';
import { customsOdds } from '../../../engine/games/smugglers/prices';
import type { SmugglersTable } from '../../../engine/games/smugglers/state';
import { percent } from '../../lab/figures';
import type { Props } from '../../state/play';
import { Barter } from './barter';
import { Port } from './port';

export function Controls(props: Props<SmugglersTable>): VNode | null {
  const { table, decision, actor, options } = props.play;
  const meeting = meetingOn(table);
  if (!actor) return null;
  if (decision?.id === 'planet') return <Port {...props} player={actor} />;
  if (meeting && options.some(({ move, refusal }) => move.name === 'propose' && !refusal)) {
    return <Barter key={meeting.player} {...props} meeting={meeting} />;
  }
  if (decision?.id !== 'bribe') return null;
  const odds = range(bribesAffordable(table, actor) + 1).map(
    (bribes) =>
      `${percent(customsOdds(table, actor, hostOf(table, actor), bribes + 1))} with ${counted(bribes + 1, 'die', 'dice')}`,
  );
  return <p class="port-odds">The chance to pass is {odds.join(', ')}.</p>;
}
