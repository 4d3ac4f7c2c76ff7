// Battles with bases and the mother ship, and reinforcements.
import { idOf } from '../../../core/fact-types';
import type { Decision, Step, StepRules } from '../../../core/game';
import { inTurnOrder, schedule } from '../../../core/run';
import { titled } from '../../../core/words';
import { spaced } from '../../../effects/english';
import { happen } from '../../../effects/moments';
import { takeToken } from '../../../effects/tokens';
import type { Moment, Moments } from '../../../effects/vocabulary';
import { earnBonus } from '../cards';
import { earnFlags, offerFlags } from '../flags';
import { runOnReserve } from '../flight/fuel';
import { tileAt } from '../galaxy/galaxy';
import type { Place } from '../galaxy/hex';
import type { Target } from '../settings';
import { cutTurnShort, entry, isFullGame, playing, report, rule, type SpaceTable, shipOf } from '../state';
import { damage } from './damage';
import { type Mission, startMission } from './mission';

export interface Battle {
  player: string;
  at: Place;
  enemy: string;
  target: Target;
}

export function attackBase(table: SpaceTable, player: string, at: Place): void {
  const { bases } = table.state;
  if (!bases.includes(at)) return;
  happen<Battle>(table, 'battle', {
    player,
    at,
    enemy: 'base',
    target: entry(rule['base-targets'](table, player), bases.length - 1),
  });
}

const battle: Moment<SpaceTable, Battle> = {
  description: 'A battle begins. `enemy` is `base`, `mother-ship`, or what a `battle` step calls it.',
  data: { player: idOf('player'), at: idOf('place'), enemy: { kind: 'text' }, target: idOf('target') },
  reads: (_, { player, enemy }) => `${titled(player)} must battle the ${spaced(enemy)}.`,
  apply(table, data): void {
    const { player, at, enemy, target } = data;
    const ruleId = enemy === 'base' ? 'SB-FLIGHT-9' : undefined;
    report(table, 'mission', ruleId, player, () => `must battle the ${spaced(enemy)} at the ${target} target.`);
    startMission(table, {
      player,
      at,
      enemy,
      target,
      seconds: table.scenario.variant === 'training' ? rule.fuel(table, player) : undefined,
    });
  },
};

export const battleMoments: Moments<SpaceTable> = { battle };

/** In coop a base pays its flags once, whoever destroys it and wherever it stood (SB-RULING-18). */
export function destroyBase(table: SpaceTable, player: string, at: Place): boolean {
  const destroyed = takeToken(table, 'base', at);
  if (destroyed && table.scenario.variant === 'coop') {
    earnFlags(table, player, rule['base-flags'](table, player), 'SB-COOP-1');
  }
  return destroyed;
}

export function winBattle(table: SpaceTable, { player, helping, enemy, result, flicks, at }: Mission): void {
  const base = enemy === 'base' && destroyBase(table, player, at);
  const paidInAll = base && table.scenario.variant === 'coop';
  if (helping) {
    Object.assign(shipOf(table, helping), { fuel: 0, reserve: 0, reserveOpen: false });
    cutTurnShort(table, helping);
    report(table, 'rescue', 'SB-BATTLE-7', player, () => `saves ${titled(helping)}, who is left with no fuel.`);
    earnBonus(table, player, rule['helper-bonus-cards'](table, player), 'SB-BATTLE-7');
    if (!paidInAll) offerFlags(table, player, helping, rule['reinforcement-flags'](table, player), 'SB-BATTLE-7');
    return;
  }
  if (!base) return;
  if (result === 'hit') {
    earnBonus(table, player, rule['battle-bonus-cards'](table, player)[flicks - 1] ?? 0, 'SB-BATTLE-3');
  }
  const { type, color } = tileAt(table, at);
  if (!paidInAll && type === 'planet' && color) {
    offerFlags(table, player, color, rule['base-flags'](table, player), 'SB-BATTLE-4');
  }
}

export interface ReinforcementOffer extends Step, Omit<Battle, 'player'> {
  kind: 'reinforce';
  helping: string;
  declined: string[];
}

function takeBattleDamage(table: SpaceTable, player: string): void {
  damage(table, player, rule['battle-damage'](table, player), 'SB-BATTLE-5');
}

export function loseBattle(table: SpaceTable, { player, helping, enemy = 'base', target, at }: Mission): void {
  if (!isFullGame(table)) return;
  if (helping) for (const each of [helping, player]) takeBattleDamage(table, each);
  else schedule<ReinforcementOffer>(table, { kind: 'reinforce', helping: player, enemy, target, at, declined: [] });
}

function canReinforce(table: SpaceTable, player: string): boolean {
  const { fuel, reserve, skips } = shipOf(table, player);
  const usable = fuel + (rule['battle-reserve'](table, player) ? reserve : 0);
  return playing(table).includes(player) && usable > 0 && !skips;
}

export const battleSteps: StepRules<SpaceTable, ReinforcementOffer> = {
  reinforce: {
    decision(table, { helping, enemy, declined }): Decision | undefined {
      const helper = inTurnOrder(table, helping).find(
        (each) => each !== helping && !declined.includes(each) && canReinforce(table, each),
      );
      if (helper === undefined) return undefined;
      const prompt = (): string =>
        `Take up ${titled(helping)}'s battle with the ${spaced(enemy)}, and give up your next turn?`;
      return {
        id: 'reinforce',
        players: [helper],
        rule: 'SB-BATTLE-7',
        prompt,
        answers: ['yes'],
        label: () => 'Take up the battle',
        decline: 'No',
      };
    },
    answer(table, offer, answer, player): void {
      const { helping, enemy, target, at } = offer;
      if (!answer) {
        offer.declined.push(player);
        schedule(table, offer);
        return;
      }
      shipOf(table, player).skips = true;
      report(table, 'mission', 'SB-BATTLE-7', player, () => 'takes up the battle, and forfeits a turn.');
      runOnReserve(table, player);
      startMission(table, { player, helping, enemy, target, at });
    },
    run: (table, { helping }) => takeBattleDamage(table, helping),
  },
};
