// A copy of the table to try things on. All that the seat may not know is replaced, so a trial gives nothing away.
import { distinct, range } from '../../../core/data';
import { copyOf } from '../../../core/table';
import { concealWork } from '../../../effects/conceal';
import { copiesIn } from '../../../effects/piles';
import type { SpaceTable } from '../state';
import type { Almanac } from './almanac';

/** No likely game has a seed near it, so a trial foresees no real roll. */
const IMAGINED_SEED = 0x9e3779b1;

/** The plainest cards that could be in a pile. Another's hand gets none that could be played. */
function plainCards({ scenario: { program } }: Almanac, name: string): string[] {
  const [owner, kind = ''] = name.split('.');
  const deck = owner === 'decks' ? kind : kind === 'hand' ? 'coordinates' : 'bonus';
  const all = distinct(copiesIn(program, deck));
  const plain = all.filter((id) => {
    const { when, before, during } = program.card(id).timing;
    return (when ?? before ?? during) === undefined;
  });
  return [plain, all, [...program.cards.keys()]].find(({ length }) => length > 0) ?? [];
}

function standIns(almanac: Almanac, name: string, amount: number, turn: number): string[] {
  let cards = almanac.standIns.get(name);
  // Turn by turn the top card differs, as a real one would.
  const first = turn % 7;
  if (!cards || cards.length < first + amount) {
    const plain = plainCards(almanac, name);
    cards = range(7 + amount).map((index) => plain[index % plain.length] as string);
    almanac.standIns.set(name, cards);
  }
  return cards.slice(first, first + amount);
}

export function imagine(table: SpaceTable, almanac: Almanac): SpaceTable {
  const imagined = copyOf(table);
  const { state } = imagined;
  const { player } = almanac;
  state.seed = IMAGINED_SEED + 1000 * state.turnNumber;
  state.dice = [];
  state.now.beforeFlick = undefined;
  state.now.fresh = state.now.fresh.filter((each) => each.startsWith(almanac.bonus));
  for (const name of almanac.unseen(table)) {
    state.piles[name] = standIns(almanac, name, state.piles[name]?.length ?? 0, state.turnNumber);
  }
  concealWork(imagined, [player]);
  return imagined;
}
