// Who has each seat, and how the bots play.
import type { VNode } from 'preact';
import { titled } from '../../engine/core/words';
import { Pip } from '../panels/bits';
import type { Props } from '../state/play';
import { PACES, preferBots, seatBot, skillsAt, standInOf } from './seating';

export function BotSettings({ store, state, play: { timeline, bots } }: Props): VNode {
  const skills = skillsAt(timeline).map((skill) => (
    <option key={skill} value={skill}>
      {titled(skill)} bot
    </option>
  ));
  function seat(player: string, skill: string): void {
    seatBot(store, player, skill || undefined);
    store.set({ playedHere: true, bots: { finishing: state.bots.finishing } });
  }
  return (
    <div class="bot-settings">
      {timeline.scenario.players.map((player) => (
        <label key={player}>
          <span>
            <Pip player={player} />
            {titled(player)}
          </span>
          <select
            aria-label={`Who plays ${titled(player)}`}
            value={bots.get(player) ?? ''}
            onChange={({ currentTarget }) => seat(player, currentTarget.value)}
          >
            <option value="">A person</option>
            {skills}
          </select>
        </label>
      ))}
      <label class="first" title="It suggests moves, and plays people's seats to finish a turn or the game">
        Stand-in
        <select
          value={standInOf(timeline, state)}
          onChange={({ currentTarget }) => preferBots(store, { standIn: currentTarget.value })}
        >
          {skills}
        </select>
      </label>
      <label title="How long a bot shows each move before making it">
        Pace
        <select
          value={state.preferences.bots?.pace ?? 'normal'}
          onChange={({ currentTarget }) => preferBots(store, { pace: currentTarget.value as keyof typeof PACES })}
        >
          {Object.keys(PACES).map((pace) => (
            <option key={pace} value={pace}>
              {titled(pace)}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
