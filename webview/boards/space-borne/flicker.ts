// Who can flick now and with which hand; and making the flick.
import { useEffect, useState } from 'preact/hooks';
import { tenths } from '../../../engine/core/data';
import { currentMission } from '../../../engine/games/space-borne/battle/mission';
import { launch } from '../../../engine/games/space-borne/flight/flick';
import { secondsLeft, timerRuns } from '../../../engine/games/space-borne/flight/fuel';
import {
  handicappedFlick,
  hindrance,
  type Skill,
  simulatedFlick,
} from '../../../engine/games/space-borne/flight/hands';
import type { SpaceTable } from '../../../engine/games/space-borne/state';
import type { Props } from '../../state/play';
import type { Aim, Launch } from './aim';
import { useTimer } from './timer';

export const HANDS = {
  own: 'My own hand',
  perfect: 'Perfect shot',
  expert: 'Expert hand',
  average: 'Average hand',
  novice: 'Novice hand',
};
export type Hand = keyof typeof HANDS;

export interface Flicker {
  player: string;
  hand: Hand;
  /** Missing when no flick can be made. */
  launch?: Launch;
  /** The move that a real flick would be: `flick` or `drift`. */
  move?: string;
  handicap: string;
  blind: boolean;
  canSimulate: boolean;
  simulating: boolean;
  setSimulating(simulating: boolean): void;
  realTime: boolean;
  paused: boolean;
  setPaused(paused: boolean): void;
  seconds: number;
  flick(aim: Aim): void;
}

export function useFlicker({ store, state, play }: Props<SpaceTable>, aiming: boolean): Flicker {
  const { table, timeline, options, decision } = play;
  const [wantsSimulation, setSimulating] = useState(false);
  // A page that comes back in mid-flight must not burn fuel before anyone is looking.
  const [paused, setPaused] = useState(state.preferences.board.realTime === true);
  const mission = currentMission(table);
  const player = mission?.player ?? table.state.turn;
  const hand = (state.preferences.board.hand ?? 'own') as Hand;
  const realTime = state.preferences.board.realTime === true;
  const open = (name: string): boolean =>
    options.some(({ move, form, refusal }) => form && !refusal && move.name === name && move.by === player);
  const simulating = wantsSimulation && open('simulate');
  const move = state.showing ? undefined : ['flick', 'drift'].find(open);
  const name = simulating && !state.showing ? 'simulate' : move;

  const left = secondsLeft(table, player);
  const live = timeline.at === timeline.line.steps.length && timerRuns(table, player) && !state.dialog;
  const reading = [timeline.saved.current, table.state.turnNumber, player, left, mission?.target, decision?.id].join();
  const running = realTime && !paused && name !== undefined && name !== 'drift' && (live || aiming);
  const elapsed = useTimer(store.window, reading, running);
  // A flick begun with any fuel left counts, so the timer waits for one that is being aimed.
  const dry = running && live && !aiming && elapsed >= left;
  useEffect(() => void (dry && store.take({ wait: left })), [store, dry, left]);

  return {
    player,
    hand,
    launch: name ? launch(table, player) : undefined,
    move,
    ...hindrance(table, player),
    canSimulate: open('simulate'),
    simulating,
    setSimulating,
    realTime,
    paused,
    setPaused,
    seconds: Math.max(0, left - (realTime ? elapsed : 0)),
    flick({ velocity: aimed }): void {
      if (!name) return;
      const unsteady = hand === 'own' ? handicappedFlick(table, player, aimed, Math.random) : aimed;
      const velocity =
        hand === 'own' || hand === 'perfect'
          ? unsteady
          : simulatedFlick(table, player, aimed, hand as Skill, Math.random);
      setSimulating(false);
      setPaused(false);
      store.make({ name, by: player, arg: { velocity, ...(realTime && { seconds: Math.max(0.1, tenths(elapsed)) }) } });
    },
  };
}
