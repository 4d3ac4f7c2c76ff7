// The four actions of a turn, each with its moves or the reason that it has none.
import type { ComponentChildren, VNode } from 'preact';
import { distinct } from '../../../engine/core/data';
import type { Option } from '../../../engine/core/moves';
import { titled } from '../../../engine/core/words';
import { rangeOf } from '../../../engine/games/firefly/flight/flying';
import { type Action, rule } from '../../../engine/games/firefly/state';
import { MoveButton } from '../../panels/move-button';
import { CLICK } from '../touch';
import { isOpen, MANNERS, mannerOf, type OfPlayer, offered } from './offers';

export const ACTION_MOVES: Record<Action, string[]> = {
  fly: MANNERS,
  buy: ['buy', 'shore-leave'],
  deal: ['deal'],
  work: ['work', 'work-goal', 'opportunity', 'turn-in', 'raid', 'capture', 'jump', 'make-work'],
};
const PURPOSES: Record<Action, string> = {
  fly: `Pick how to fly, then ${CLICK.toLowerCase()} a green sector.`,
  buy: 'Hire crew and buy gear, fuel and parts, at a planet with a basket.',
  deal: 'Take jobs from a contact, at a planet with a figure.',
  work: 'Work a job where its letter is, or a goal where its number is.',
};
/** The jobs and the story say why these are closed, each in its own place. */
const EXPLAINED = ['work', 'work-goal', 'opportunity', 'turn-in'];

function Manners(props: OfPlayer): VNode {
  const { store, play, player } = props;
  const { table } = play;
  const words: Record<string, [string, string]> = {
    burn: ['Full burn', `${rule(table, 'burn-fuel', player)} fuel, range ${rangeOf(table, player)}`],
    mosey: ['Mosey', 'free'],
    scan: ['Scan', ''],
  };
  const button = (manner: string): VNode | undefined => {
    const options = offered(play, player, manner);
    const [first] = options;
    const [name, note] = words[manner] ?? [];
    const text = (
      <>
        {name} {note && <small>{note}</small>}
      </>
    );
    if (!options.some(isOpen))
      return first && manner !== 'scan' ? <MoveButton {...{ store, option: first }}>{text}</MoveButton> : undefined;
    return (
      <button
        type="button"
        title={table.scenario.game.moves[manner]?.description}
        aria-pressed={mannerOf(props, player) === manner}
        onClick={() => store.set({ picking: manner })}
      >
        {text}
      </button>
    );
  };
  return <>{MANNERS.map(button)}</>;
}

export function Turn(props: OfPlayer): VNode | null {
  const { store, play, player } = props;
  const { taken, flight } = play.table.state.now;
  // Once a burn is under way, the map is all that it needs.
  if (flight?.manner === 'burn' && !offered(play, player, 'scan').some(isOpen)) return null;
  const button = (option: Option): VNode => (
    <MoveButton key={JSON.stringify(option.move)} store={store} option={option}>
      {option.label()}
    </MoveButton>
  );
  const movesOf = (action: Action): ComponentChildren => {
    const options = offered(play, player, ...ACTION_MOVES[action]);
    const shown = options.filter((option) => isOpen(option) || !EXPLAINED.includes(option.move.name));
    if (options.some(isOpen)) return action === 'fly' ? <Manners {...props} /> : shown.map(button);
    const reasons = distinct(shown.map(({ refusal }) => refusal?.why));
    return <span class="quiet">{taken.includes(action) ? 'Done this turn.' : reasons.join(' ')}</span>;
  };
  return (
    <div class="turn">
      {(flight ? (['fly'] as const) : (Object.keys(ACTION_MOVES) as Action[])).map((action) => (
        <div key={action} data-action={action}>
          <h3 title={PURPOSES[action]}>{titled(action)}</h3>
          <div class="row">{movesOf(action)}</div>
        </div>
      ))}
    </div>
  );
}
