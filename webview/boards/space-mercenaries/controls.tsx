// The form for the decision at hand.
import type { VNode } from 'preact';
import type { MercTable } from '../../../engine/games/space-mercenaries/state';
import type { Props } from '../../state/play';
import { useDrafting } from './draft';
import { Sheet } from './sheet';
import { Basket } from './shop';

export function Controls(props: Props<MercTable>): VNode | null {
  const { decision, actor } = props.play;
  const drafting = useDrafting(props);
  if (drafting) return <Sheet {...props} drafting={drafting} />;
  return decision?.id === 'shop' && actor ? <Basket {...props} player={actor} /> : null;
}
