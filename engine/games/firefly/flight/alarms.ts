// Alert tokens, and the ships that they summon.
import { tell } from '../../../core/events';
import type { Decision, Step, StepRules } from '../../../core/game';
import { schedule } from '../../../core/run';
import { counted, titled } from '../../../core/words';
import { plainRoll } from '../cards/dice';
import { ALARMS, type Alarm, type FireflyTable, NONE } from '../state';
import { sectorName, sectorOf } from './map';
import { byChance, mayStop, neighbourOf, type Patrol, steer } from './patrols';

interface Sounding extends Step {
  player: string;
  at: string;
  alarm: Alarm;
}
type Rolling = Sounding & { kind: 'alarm' };
type Summons = Sounding & { kind: 'summon' };

/** Reaver Space has one that is never cleared (FF-RULING-17). */
export function alarmsAt(table: FireflyTable, alarm: Alarm, sector: string): number {
  const permanent = alarm === 'reaver' && sectorOf(table, sector).tags.includes('reaver-space');
  return table.state.alarms[alarm].filter((at) => at === sector).length + Number(permanent);
}

/** Alliance tokens come first (FF-KAL-11). */
export function rollAlarms(table: FireflyTable, player: string, at: string): void {
  for (const alarm of ALARMS) {
    if (alarmsAt(table, alarm, at) > 0) schedule<Rolling>(table, { kind: 'alarm', player, at, alarm });
  }
}

/** FF-KAL-10. */
function summonable(table: FireflyTable, { alarm, at }: Summons): Patrol[] {
  if (alarm === 'reaver') return ['cutter'];
  return (['corvette', 'cruiser'] as const).filter((ship) => table.state[ship] !== NONE && mayStop(table, ship, at));
}

function summon(table: FireflyTable, { player, at }: Summons, ship: string | undefined): void {
  const mover = neighbourOf(table, player);
  if (ship) steer(table, { ship: ship as Patrol, course: 'fetch', to: at, mover, rule: 'FF-BLU-12' });
  else tell(table, { type: 'alarm', rule: 'FF-KAL-10', places: [at] }, () => 'No Alliance ship can come there.');
}

export const alarmSteps: StepRules<FireflyTable, Rolling | Summons> = {
  alarm: {
    run(table, step): void {
      const { player, at, alarm } = step;
      const tokens = alarmsAt(table, alarm, at);
      if (tokens === 0) return;
      const purpose = `${counted(tokens, `${titled(alarm)} alert`)} at ${sectorName(table, at)}`;
      const face = plainRoll(table, player, purpose, 'FF-BLU-12', (each) => (each <= tokens ? 'spotted' : 'all clear'));
      table.state.alarms[alarm] = table.state.alarms[alarm].filter((each) => each !== at);
      if (face <= tokens) schedule<Summons>(table, { ...step, kind: 'summon' });
    },
  },
  summon: {
    decision(table, step): Decision | undefined {
      const neighbour = neighbourOf(table, step.player);
      if (neighbour === NONE) return undefined;
      return {
        id: 'summon',
        players: [neighbour],
        rule: 'FF-KAL-10',
        answers: summonable(table, step),
        label: (ship) => `The ${titled(ship)}`,
        prompt: () => `Which Alliance ship comes to ${sectorName(table, step.at)}?`,
      };
    },
    answer: summon,
    run: (table, step) => summon(table, step, byChance(table, summonable(table, step))),
  },
};
