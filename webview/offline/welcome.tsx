// What a tester who has never seen this page is told, at first and on asking.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { titled } from '../../engine/core/words';
import { preferBots, standInOf } from '../bots/seating';
import { BotSettings } from '../bots/settings';
import { HotSeat } from '../panels/hot-seat';
import { TABLE_KEY } from './handout';
import type { DeskProps } from './header';

export function NameField({ desk }: DeskProps): VNode {
  return (
    <label class="field">
      Your name, if you like
      <input
        type="text"
        autocomplete="name"
        maxLength={80}
        value={desk.notebook.tester}
        onInput={({ currentTarget }) => desk.write({ tester: currentTarget.value })}
      />
    </label>
  );
}

export function Forgetful({ desk }: DeskProps): VNode | null {
  if (desk.isKept) return null;
  return <p class="banner warning">This browser will not keep your game. Save a report before you close the page.</p>;
}

export function Welcome(props: DeskProps): VNode | null {
  const { store, state, play, desk } = props;
  if (desk.notebook.welcomed) return null;
  const { players, game } = play.table.scenario;
  const [first = '', ...others] = players;
  function againstBots(): void {
    const seats = Object.fromEntries(others.map((player) => [player, standInOf(play.timeline, state)]));
    preferBots(store, { seats: { [TABLE_KEY]: seats } });
    store.prefer({ hotSeat: true });
    desk.write({ welcomed: true });
  }
  return (
    <section class="welcome" aria-label="Welcome">
      <h2>Thank you for testing {game.name}</h2>
      <p>
        Play, and press <b>Note</b> whenever something is unclear, unfair or fun. When you stop, press{' '}
        <b>Save report</b> and send that file to the designer. <b>Help</b> says more.
      </p>
      <Forgetful {...props} />
      <NameField {...props} />
      <div class="row">
        {others.length > 0 && (
          <button type="button" class="primary" onClick={againstBots}>
            Play {titled(first)}, with {others.length > 1 ? 'bots' : 'a bot'}
          </button>
        )}
        <button type="button" onClick={() => desk.write({ welcomed: true })}>
          {others.length > 0 ? 'Play every seat' : 'Start'}
        </button>
      </div>
    </section>
  );
}

/** Some apps show a page but take no download from it. */
function ReportAsText({ desk }: DeskProps): VNode {
  const [text, setText] = useState<string>();
  return (
    <details onToggle={({ currentTarget }) => setText(currentTarget.open ? desk.report() : undefined)}>
      <summary>Save report gives no file?</summary>
      <p>Open this page in your usual browser, or copy all of this text and send it.</p>
      <textarea
        aria-label="The report as text"
        readOnly
        rows={5}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </details>
  );
}

export function Help(props: DeskProps): VNode {
  const { version, fingerprint } = props.desk.handout.stamp;
  return (
    <>
      <ul class="points">
        <li>The line above the board says whose turn it is. Moves are made on the board, or with the buttons by it.</li>
        <li>To read about something on the board, point at it or hold a finger on it. Pinch or scroll to zoom.</li>
        <li>
          On a touch screen, one tap shows a card large and a second plays it. If the game has flicks, a pull may start
          anywhere on a board that is not zoomed.
        </li>
        <li>
          <b>Suggest</b> asks a bot what it would do. The arrows by the slider take moves back. The <b>Rules</b> tab has
          every rule, and the <b>Log</b> says what just happened.
        </li>
        <li>
          <b>Note</b> ties what you write to this moment of the game. <b>Save report</b> gives one file with all your
          games and notes, finished or not. This page sends nothing anywhere.
        </li>
      </ul>
      <Forgetful {...props} />
      <NameField {...props} />
      <ReportAsText {...props} />
      <p class="quiet">
        Version {version} ({fingerprint}). Made with Orrery.
      </p>
    </>
  );
}

export function NewGame(props: DeskProps): VNode {
  const { play, desk } = props;
  return (
    <>
      <p>The game so far, and its notes, stay in your report.</p>
      <BotSettings {...props} />
      <HotSeat {...props} label="Hide each player's cards from the others" />
      <div class="row">
        <button type="button" class="primary" onClick={() => desk.dealAfresh()}>
          New deal
        </button>
        <button type="button" onClick={() => desk.deal(play.timeline.scenario.seed)}>
          The same deal again
        </button>
      </div>
    </>
  );
}
