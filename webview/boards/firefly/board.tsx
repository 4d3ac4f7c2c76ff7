import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { FireflyTable } from '../../../engine/games/firefly/state';
import { type Props, placesOnOffer } from '../../play';
import { Surface } from './surface';

export function Board({ store, play }: Props<FireflyTable>): VNode {
  const asked = placesOnOffer(play);
  const draw = useCallback(() => undefined, []);
  return (
    <div class="space-board">
      <Surface
        chart={play.table.scenario}
        draw={draw}
        preview={() => undefined}
        describe={({ name }) => name}
        pick={({ id }) => {
          const answer = asked.get(id);
          if (answer) store.make(answer.move);
        }}
        stops={[...asked.keys()]}
        pointed={[]}
      />
    </div>
  );
}
