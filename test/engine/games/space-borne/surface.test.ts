import { expect, test } from 'vitest';
import { openTable } from '../../../../engine/core/table';
import { galaxySurface } from '../../../../engine/games/space-borne/galaxy/zones';
import { scenarioOf } from '../../../support/files';

const abilities = Object.entries({ friction: 0.18, 'top-speed': 2500, 'ship-radius': 12, actions: 6 }).map(
  ([rule, to]) => ({ modify: { rule, to } }),
);
const seats = (red) => [{ color: 'red', ...red }, { color: 'blue' }];

test.each(
  Object.entries({
    pilot: { players: seats({ pilot: 'ace' }), pilots: { ace: { abilities } } },
    sticker: { players: seats({ stickers: ['ace'] }), stickers: { ace: { abilities } } },
    scenario: { players: seats(), abilities },
  }),
)("a %s's changes to the settings reach the flick and the turn", (_, content) => {
  const table = openTable(scenarioOf({ ...content, given: { turn: 'red' } }));
  expect(galaxySurface(table, 'red')).toMatchObject({ friction: 0.18, topSpeed: 2500, discRadius: 12 });
  expect(table.state.ships.red.actions).toBe(6);
});
