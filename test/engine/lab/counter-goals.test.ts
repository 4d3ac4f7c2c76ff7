import { expect, test } from 'vitest';
import { turnOf } from '../../support/any-game';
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
