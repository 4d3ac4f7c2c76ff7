// The moves on offer, and the reason for each that is not.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { distinct } from '../../engine/core/data';
import type { Option } from '../../engine/core/moves';
import { titled } from '../../engine/core/words';
import { inOwnWords } from '../../engine/effects/english';
import { CLICK } from '../boards/touch';
import { BotAtWork } from '../bots/bots';
import { type Props, placeOf } from '../state/play';
import { useTester } from '../tester';
import { isFocusLost } from '../windows';
import { Pip, Prose, RuleLink } from './bits';

/** With more places than this to choose from, they are picked on the board or from a list. */
const MOST_BUTTONS = 4;

function PlacePicker({ store, state, play, group }: Props & { group: [Option, ...Option[]] }): VNode {
  const { name } = group[0].move;
  const [chosen, setChosen] = useState(0);
  const open = name === 'choose' || state.picking === name;
  const option = group[chosen] ?? group[0];
  return (
    <>
      {name !== 'choose' && (
        <button type="button" aria-pressed={open} onClick={() => store.set({ picking: open ? undefined : name })}>
          {titled(name)}...
        </button>
      )}
      {open && (
        <div class="row picker">
          <span class="quiet">{inOwnWords(`${CLICK} a marked tile, or:`, play.table.scenario)}</span>
          <select
            aria-label="Place"
            value={chosen}
            onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}
          >
            {group.map((each, index) => (
              <option key={String(each.move.arg)} value={index}>
                {each.label()}
              </option>
            ))}
          </select>
          <button type="button" onClick={() => store.make(option.move)}>
            OK
          </button>
        </div>
      )}
    </>
  );
}

export function Actions(props: Props): VNode {
  const { store, state, play, view } = props;
  const { decision } = play;
  const tester = useTester();
  const options = play.options.filter(({ move }) => !view.ownMoves?.includes(move.name));
  const section = useRef<HTMLElement>(null);
  const botsBusy = play.botToMove !== undefined || state.bots.finishing !== undefined;
  const awaitsBots = useRef(false);
  const hadFocus = section.current?.contains(store.window.document.activeElement) || awaitsBots.current;
  // The button just pressed is often gone, and the keyboard must not be left nowhere.
  useLayoutEffect(() => {
    const lost = hadFocus && isFocusLost(store.window);
    awaitsBots.current = lost && botsBusy;
    if (lost && !botsBusy) section.current?.querySelector('button')?.focus();
  });
  const deciding = ({ move }: Option): boolean => decision?.players.includes(move.by) ?? false;
  const named = (option: Option): boolean =>
    !deciding(option) || (!play.hotSeat && (decision?.players.length ?? 0) > 1);
  const legal = options.filter(({ refusal, form }) => !refusal && !form);
  const placing = legal.filter((option) => placeOf(option, play) !== undefined);
  const groups = distinct(placing.map(({ move }) => move.name))
    .map((name) => placing.filter(({ move }) => move.name === name))
    .filter((group): group is [Option, ...Option[]] => group.length > MOST_BUTTONS);
  const refused = options.filter((option) => option.refusal && deciding(option) && placeOf(option, play) === undefined);
  const last = ({ move }: Option): boolean => move.name === 'end-turn' || move.name === 'decline';
  const button = (option: Option): VNode => {
    const [label = '', ...detail] = option.label().split(': ');
    return (
      <button
        key={JSON.stringify(option.move)}
        type="button"
        class={
          (option.move.name === 'end-turn' && detail.length === 0) || option.move.name === 'choose' ? 'primary' : ''
        }
        onClick={() => store.make(option.move)}
      >
        {named(option) && <Pip player={option.move.by} />}
        {named(option) && <span class="unseen">{titled(option.move.by)}: </span>}
        {label}
        {detail.length > 0 && (
          <small>
            <Prose text={detail.join(': ')} />
          </small>
        )}
      </button>
    );
  };
  const buttons = legal.filter((option) => !groups.some((group) => group.includes(option)));
  return (
    <section class="actions" aria-label="Actions" ref={section} inert={state.showing !== undefined}>
      {botsBusy && <BotAtWork {...props} />}
      {view.Controls && !state.bots.finishing && <view.Controls {...props} />}
      <div class="row">
        {buttons.filter((option) => !last(option)).map(button)}
        {groups.map((group) => (
          <PlacePicker key={group[0].move.name} {...props} group={group} />
        ))}
        {buttons.filter(last).map(button)}
        {!decision && tester && <tester.Ending {...props} />}
        {!decision && !tester && (
          <button type="button" class="primary" onClick={() => store.travel(play.timeline.seek(0).fork())}>
            Play again in a new branch
          </button>
        )}
      </div>
      {refused.length > 0 && (
        <details class="refused">
          <summary>Not available now ({refused.length}), and why</summary>
          <ul>
            {refused.map(({ move, label, refusal }) => (
              <li key={JSON.stringify(move)}>
                <strong>{label().split(': ')[0]}.</strong> <Prose text={refusal?.why ?? ''} />{' '}
                <RuleLink store={store} rule={refusal?.rule} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
