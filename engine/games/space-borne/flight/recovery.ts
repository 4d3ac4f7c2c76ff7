// Recoveries from the edge and the black hole, and rescues.
import { leaders } from '../../../core/data';
import { idOf } from '../../../core/fact-types';
import type { Decision, Step, StepRules } from '../../../core/game';
import { inTurnOrder, schedule } from '../../../core/run';
import { titled } from '../../../core/words';
import { happen } from '../../../effects/moments';
import type { Moment, Moments } from '../../../effects/vocabulary';
import { lose } from '../battle/damage';
import { type Mission, startMission } from '../battle/mission';
import { earnBonus } from '../cards';
import { offerFlags } from '../flags';
import { exists } from '../galaxy/galaxy';
import { distance, type Place } from '../galaxy/hex';
import { centreShip } from '../galaxy/zones';
import type { Target } from '../settings';
import { cutTurnShort, playing, report, rule, type SpaceTable, shipOf } from '../state';

interface Recovery {
  player: string;
  at: Place;
  target: Target;
}

export function startRecovery(table: SpaceTable, player: string, into: 'edge' | 'black-hole', tiles: number): void {
  const edgeTarget = tiles <= rule['near-distance'](table, player) ? 'near' : 'far';
  happen<Recovery>(table, 'recovery', {
    player,
    at: shipOf(table, player).at,
    target: into === 'edge' ? edgeTarget : 'black-hole',
  });
}

const recovery: Moment<SpaceTable, Recovery> = {
  description: 'A recovery begins. Cancelled, the ship is safe without one.',
  data: { player: idOf('player'), at: idOf('place'), target: idOf('target') },
  reads: (_, { player, target }) => `${titled(player)} must recover at the ${target} target.`,
  apply(table, { player, at, target }): void {
    const swallowed = target === 'black-hole';
    report(
      table,
      'mission',
      swallowed ? 'SB-RECOVER-5' : 'SB-RECOVER-1',
      player,
      () => `must recover at the ${target} target.`,
    );
    startMission(table, {
      player,
      at,
      target,
      seconds: swallowed ? rule['black-hole-seconds'](table, player) : undefined,
    });
  },
};

export const recoveryMoments: Moments<SpaceTable> = { recovery };

export function recover(table: SpaceTable, { player, helping, target, result, flicks, at }: Mission): void {
  const ship = shipOf(table, player);
  if (helping) {
    if (exists(table, at)) centreShip(table, player, at);
    ship.site = null;
    cutTurnShort(table, helping);
    report(
      table,
      'rescue',
      'SB-RECOVER-4',
      player,
      () => `saves ${titled(helping)}. Both start their next turns there.`,
    );
    earnBonus(table, player, rule['helper-bonus-cards'](table, player), 'SB-RECOVER-4');
    offerFlags(table, player, helping, rule['rescue-flags'](table, player), 'SB-RECOVER-4');
  } else if (result === 'hit' && target === 'black-hole') {
    earnBonus(table, player, rule['black-hole-bonus-cards'](table, player), 'SB-RECOVER-6');
    if (ship.magicCrystals >= rule['magic-crystals'](table, player)) return;
    ship.magicCrystals += 1;
    report(table, 'magic-crystal', 'SB-RECOVER-6', player, () => 'gets a magic crystal back.');
  } else if (result === 'hit' && flicks === 1) {
    earnBonus(table, player, rule['recovery-bonus-cards'](table, player), 'SB-RECOVER-2');
  }
}

export interface RescueOffer extends Step {
  kind: 'rescue';
  helping: string;
  target: Target;
  at: Place;
}

export function failRecovery(table: SpaceTable, { player, helping, target, purple, at }: Mission): void {
  if (helping || purple || target === 'black-hole') lose(table, helping ?? player);
  else schedule<RescueOffer>(table, { kind: 'rescue', helping: player, target, at });
}

export const recoverySteps: StepRules<SpaceTable, RescueOffer> = {
  rescue: {
    decision(table, { helping, at }): Decision | undefined {
      const others = inTurnOrder(table, helping).filter(
        (player) => player !== helping && playing(table).includes(player),
      );
      const [nearest] = leaders(others, (player) => -distance(at, shipOf(table, player).at));
      if (nearest === undefined) return undefined;
      const prompt = (): string => `Your ship is nearest. Try to rescue ${titled(helping)}?`;
      return {
        id: 'rescue',
        players: [nearest],
        rule: 'SB-RECOVER-3',
        prompt,
        answers: ['yes'],
        label: () => 'Try a rescue',
        decline: 'No',
      };
    },
    answer(table, { helping, target, at }, answer, player): void {
      if (answer) startMission(table, { player, helping, target, at, seconds: rule['rescue-seconds'](table, player) });
      else lose(table, helping);
    },
    run: (table, { helping }) => lose(table, helping),
  },
};
