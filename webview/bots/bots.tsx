// What bots can be asked to do, and what one means to do next.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { titled } from '../../engine/core/words';
import { IconButton, Prose } from '../panels/bits';
import type { Props } from '../state/play';
import { useTester } from '../tester';
import { carryOut, guarded, isPaused, useAutoplay } from './autoplay';
import { intentOf } from './moves';
import { type Intent, intentAt, isHistory, setBots, standInOf } from './seating';
import { BotSettings } from './settings';
import './bots.css';

/** With no `act` it is switched off, and `title` says why. */
interface Control {
  label: string;
  title: string;
  act?(): void;
}

/** One button, whatever it says, so that it keeps the keyboard's focus. */
function mainControl(props: Props): Control {
  const { store, state, play } = props;
  const { timeline, decision, botToMove } = play;
  if (state.bots.finishing) {
    const act = (): void => setBots(store, { finishing: undefined, paused: true });
    return { label: 'Stop bots', title: 'Stop at the position on show', act };
  }
  if (botToMove && isHistory(timeline)) {
    const act = (): void => store.travel(timeline.fork(), { bots: {} });
    return { label: 'Play on', title: 'Let the bot play from here, in a new branch', act };
  }
  if (botToMove && isPaused(props)) {
    const act = (): void => store.set({ playedHere: true, bots: { intent: state.bots.intent } });
    return { label: 'Resume bots', title: 'Let the bots go on', act };
  }
  if (botToMove) return { label: 'Pause bots', title: 'Hold the bots', act: () => setBots(store, { paused: true }) };
  const player = decision?.players.find(play.sees);
  const label = 'Suggest';
  if (!player) return { label, title: decision ? 'Show your cards first' : 'The game is over' };
  const suggest = (): void => setBots(store, { intent: intentOf(timeline, player, standInOf(timeline, state)) });
  return { label, title: 'Ask a bot what it would do', act: state.showing ? undefined : () => guarded(store, suggest) };
}

// Not `disabled`, which would drop the keyboard's focus.
function Button({ label, title, act }: Control): VNode {
  return (
    <button type="button" title={title} aria-disabled={!act} onClick={act}>
      {label}
    </button>
  );
}

function Meaning({ intent: { timeline, move, player, why, preview } }: { intent: Intent }): VNode {
  const label = timeline.scenario.game.moves[move.name]?.label(timeline.table, player, move.arg) ?? '';
  return (
    <>
      <strong>{label.split(': ')[0]?.replace(/\.?$/, '.')}</strong> <Prose text={why} />
      {preview && <span class="unseen"> As aimed: {preview.text}</span>}
    </>
  );
}

/** Takes the place of the moves while a bot has the decision. */
export function BotAtWork(props: Props): VNode {
  const { state, play } = props;
  const { finishing } = state.bots;
  const intent = intentAt(play.timeline, state);
  const tester = useTester();
  const bot = `${titled(play.botToMove ?? '')}'s ${play.bots.get(play.botToMove ?? '')} bot`;
  if (finishing) return <p class="bot-at-work">Bots are playing to the end of the {finishing}.</p>;
  if (isHistory(play.timeline))
    return (
      <p class="bot-at-work">
        {bot} waits. Play on lets it move, {tester ? 'in place of the later moves' : 'in a new branch'}.
      </p>
    );
  return (
    <p class="bot-at-work">
      {bot} is {isPaused(props) ? 'paused' : 'playing'}.{' '}
      {intent && play.sees(intent.player) && <Meaning intent={intent} />}
    </p>
  );
}

export function Bots(props: Props): VNode {
  const { store, state, play } = props;
  const [open, setOpen] = useState(false);
  const section = useRef<HTMLElement>(null);
  useAutoplay(props);
  const { finishing } = state.bots;
  const intent = play.botToMove || finishing ? undefined : intentAt(play.timeline, state);
  const finisher = (what: 'turn' | 'game'): Control['act'] =>
    play.decision && !finishing ? () => store.set({ showing: undefined, bots: { finishing: what } }) : undefined;
  const answered = (act: () => void) => (): void => {
    section.current?.querySelector('button')?.focus();
    act();
  };
  const part = play.table.state.turnNumber === 0 ? 'set-up' : 'turn';
  return (
    <section class="bots" aria-label="Bots" ref={section}>
      <div class="row">
        <Button {...mainControl(props)} />
        <Button label={`Finish ${part}`} title={`Let bots play the rest of this ${part}`} act={finisher('turn')} />
        <Button label="Play to end" title="Let bots play the rest of the game" act={finisher('game')} />
        <button type="button" class="link" aria-expanded={open} onClick={() => setOpen(!open)}>
          Bots{play.bots.size > 0 && ` (${play.bots.size})`}
        </button>
      </div>
      {open && <BotSettings {...props} />}
      <div aria-live="polite">
        {intent && play.sees(intent.player) && (
          <div class="banner suggestion">
            <p class="grow">
              <Meaning intent={intent} />
              {intent.preview && <span class="quiet"> Accept uses the {intent.skill} bot's hand.</span>}
            </p>
            <button type="button" class="primary" onClick={answered(() => carryOut(store, intent))}>
              Accept
            </button>
            <IconButton
              icon="close"
              label="Dismiss the suggestion"
              onClick={answered(() => setBots(store, { intent: undefined }))}
            />
          </div>
        )}
      </div>
    </section>
  );
}
