// A mission on the battle board: flicks while the fuel lasts, then a last chance to be saved.
import { idOf } from '../../../core/fact-types';
import type { Decision, Step, StepRules } from '../../../core/game';
import { inTurnOrder, schedule, waiting } from '../../../core/run';
import { counted, titled } from '../../../core/words';
import { canUseNow } from '../../../effects/abilities';
import { spaced } from '../../../effects/english';
import { happen } from '../../../effects/moments';
import { canPlayNow } from '../../../effects/play';
import type { Moments, PeriodRule } from '../../../effects/vocabulary';
import { cannotOpenReserve, secondsLeft } from '../flight/fuel';
import { failRecovery, recover } from '../flight/recovery';
import type { Place } from '../galaxy/hex';
import type { Target } from '../settings';
import { cutTurnShort, playing, report, type SpaceTable } from '../state';
import { loseBattle, winBattle } from './battle';

export interface Mission extends Step {
  kind: 'mission';
  player: string;
  target: Target;
  at: Place;
  /** `base`, or whatever else forced the battle. A recovery has none. */
  enemy?: string;
  /** The player being rescued or reinforced. */
  helping?: string;
  /** Its own timer, if it touches no tank. */
  seconds?: number;
  flicks: number;
  /** `saved` is a win without a hit. */
  result?: 'hit' | 'saved' | 'failed';
  purple?: boolean;
  /** Those who have let the last chance pass. */
  passed: string[];
}

export function currentMission(table: SpaceTable): Mission | undefined {
  return waiting<Mission>(table, 'mission');
}

/** The mission under way, if this player is the one flicking. */
export function missionOf(table: SpaceTable, player: string): Mission | undefined {
  const mission = currentMission(table);
  return mission?.player === player ? mission : undefined;
}

export function startMission(table: SpaceTable, start: Omit<Mission, 'kind' | 'flicks' | 'passed'>): void {
  if (table.state.outcome !== 'playing') return;
  const { player, target, at, enemy, helping, seconds } = start;
  schedule<Mission>(table, {
    kind: 'mission',
    cause: undefined,
    player,
    target,
    at,
    enemy,
    helping,
    seconds,
    flicks: 0,
    result: undefined,
    purple: undefined,
    passed: [],
  });
}

function missionName({ enemy, helping, target }: Mission): string {
  if (enemy) return `battle with the ${spaced(enemy)}`;
  if (helping) return `rescue of ${titled(helping)}`;
  return target === 'black-hole' ? 'black hole recovery' : 'recovery';
}

function canSave(table: SpaceTable, mission: Mission, player: string): boolean {
  if (player === mission.player && !cannotOpenReserve(table, player)) return true;
  return canUseNow(table, player) || canPlayNow(table, player, (card) => card.timing.during !== undefined);
}

export const missionSteps: StepRules<SpaceTable, Mission> = {
  mission: {
    decision(table, mission): Decision | undefined {
      const { player, target, purple, passed } = mission;
      if (mission.result) return undefined;
      const seconds = secondsLeft(table, player);
      if (seconds > 0 && !purple) {
        const prompt = (): string =>
          `In the ${missionName(mission)}, hit the ${target} target within ${counted(seconds, 'second')}.`;
        return { id: 'mission', players: [player], rule: 'SB-BOARD-1', prompt };
      }
      const saver = inTurnOrder(table, player).find((each) => !passed.includes(each) && canSave(table, mission, each));
      if (saver === undefined) return undefined;
      const prompt = (): string => `${titled(player)}'s ${missionName(mission)} is about to fail. Save it?`;
      return { id: 'last-chance', players: [saver], rule: 'SB-RECOVER-7', prompt, decline: 'Let it fail' };
    },
    answer(table, mission, _, player): void {
      mission.passed.push(player);
      schedule(table, mission);
    },
    run(table, mission): void {
      const { player, enemy, result } = mission;
      const won = result === 'hit' || result === 'saved';
      if (mission.purple) cutTurnShort(table, mission.helping ?? player);
      const ruleId = enemy ? 'SB-BATTLE-1' : 'SB-RECOVER-2';
      report(table, 'mission', ruleId, player, () => `${won ? 'succeeds' : 'fails'} in the ${missionName(mission)}.`);
      if (won) {
        (enemy ? winBattle : recover)(table, mission);
        if (playing(table).includes(player)) {
          happen(table, 'mission-won', { player, target: mission.target, enemy: enemy ?? 'none' });
        }
      } else (enemy ? loseBattle : failRecovery)(table, mission);
    },
  },
};

export const missionMoments: Moments<SpaceTable> = {
  'mission-won': {
    description: 'A recovery or a battle has been won. In a recovery `enemy` is `none`.',
    data: { player: idOf('player'), target: idOf('target'), enemy: { kind: 'text' } },
  },
};

function period(description: string, fits: (mission: Mission) => boolean): PeriodRule<SpaceTable> {
  return {
    description,
    whose(table): string | undefined {
      const top = table.state.stack.at(-1) as Mission | undefined;
      return top?.kind === 'mission' && fits(top) ? top.player : undefined;
    },
  };
}

export const missionPeriods: Record<string, PeriodRule<SpaceTable>> = {
  mission: period('A recovery or a battle, even after its time is up.', () => true),
  recovery: period('A recovery or a rescue, even after its time is up.', ({ enemy }) => enemy === undefined),
  battle: period('A battle, even after its time is up.', ({ enemy }) => enemy !== undefined),
};
