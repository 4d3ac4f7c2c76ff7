import { describe, expect, test } from 'vitest';
import { turnOf } from '../../support/any-game';
import { position as firefly } from '../games/firefly/tables';
import { position as survey } from '../games/sector-survey/tables';
import { position as smugglers } from '../games/smugglers/tables';
import { position as mercenaries } from '../games/space-mercenaries/tables';

/** Whether Red adds to its fame this turn. With no goal, fame would be a small gain up to 10. */
function gathers(position, winners, fame) {
  const boast = { when: 'activated', uses: 'once-a-turn', effect: [{ add: { 'you.fame': 1 } }] };
  const content = {
    counters: { fame: { per: 'player' } },
    powers: { boast: { abilities: [boast] } },
    goals: { famous: { outcome: 'won', winners, if: { fact: 'you.fame', above: 15 } } },
  };
  const table = position({ 'red.fame': fame }, content);
  turnOf(table);
  return table.state.counters['red.fame'] > fame;
}

test.each(Object.entries({ survey, smugglers, mercenaries }))(
  'the %s bot gathers a counter that would win, and not one that would lose',
  (_, position) => {
    expect([gathers(position, 'you', 12), gathers(position, 'each-other', 12)]).toEqual([true, false]);
    expect(gathers(position, 'each-other', 8)).toBe(false);
  },
);

describe.each([
  ['Firefly', firefly, 'money', 'red.upgrades', { deck: 'kiln', type: 'upgrade', price: 100 }],
  ['Smugglers', smugglers, 'credits', 'red.equipment', { deck: 'destiny', tags: ['equipment'] }],
])('in %s, a counter is worth what it leads to', (_, position, coin, slot, gadget) => {
  const gather = { id: 'gather', when: 'activated', uses: 'once-a-turn', effect: [{ add: { 'you.favour': 1 } }] };
  const spend = { id: 'spend', when: 'activated', cost: { favour: 3 }, effect: [{ [`gain-${coin}`]: 900 }] };
  const scandal = { when: 'turn-end', if: { fact: 'you.favour', above: 0 }, effect: [{ [`lose-${coin}`]: 200 }] };
  const movesWith = (abilities, favour) => {
    const content = { cards: { gadget: { ...gadget, abilities } }, counters: { favour: { per: 'player' } } };
    return turnOf(position({ [slot]: ['gadget'], 'red.favour': favour }, content));
  };

  test('so it is gathered, even at a price, and then spent', () => {
    const dear = { ...gather, cost: { [coin]: 80 } };
    expect(movesWith([dear, spend], 2).slice(0, 2)).toEqual(['use: gather', 'use: spend']);
    expect(movesWith([dear], 2)).not.toContain('use: gather');
  });

  test('or shunned', () => {
    expect(movesWith([gather], 0)).toContain('use: gather');
    expect(movesWith([gather, scandal], 0)).not.toContain('use: gather');
  });
});
