// The copies of the table on which a bot tries things.
import { dotted } from '../../../core/dotted';
import { copiesIn, pile } from '../../../effects/piles';
import { playableView } from '../conceal';
import { SHOP } from '../content';
import { type MercTable, playing } from '../state';
import { scratchOf } from '../ties';

/** What a seat knows, with each deck that can be drawn from as it comes out of the box. */
export function imagine(table: MercTable, player: string): MercTable {
  const view = playableView(table, player);
  const { program } = table.scenario;
  for (const deck of program.decks.keys()) {
    if (deck === SHOP) continue;
    const name = dotted('decks', deck);
    view.state.piles[name] = copiesIn(program, deck).slice(0, pile(table, name).length);
  }
  return view;
}

/** A copy of a view in the first slot of a turn, on which no ship falls. */
export function stageOf(view: MercTable): MercTable {
  const stage = scratchOf(view);
  stage.rehearsal = true;
  stage.state.phase = 'resolve';
  stage.state.slot = 1;
  return stage;
}

export function enemiesOf(view: MercTable, player: string): string[] {
  return playing(view).filter((each) => each !== player);
}
