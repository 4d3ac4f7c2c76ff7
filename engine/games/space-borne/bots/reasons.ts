// Why a bot made its move, in a sentence for the playtester.
import { counted, titled } from '../../../core/words';
import { placeName } from '../galaxy';
import { distance, type Place } from '../hex';
import type { Mission } from '../mission';
import { piratesOn } from '../pirates';
import { rule, type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import type { Errand } from './plan';
import type { Task } from './stops';

export type Reason =
  | { kind: 'habit' | 'done' | 'goal' }
  | { kind: 'answer'; among: number }
  | { kind: 'power'; gain: number }
  | { kind: 'task'; task: Task }
  | { kind: 'mission'; mission: Mission }
  | { kind: 'flight'; flight: Errand; at: Place }
  | { kind: 'reverse'; flight: Errand };

const PURPOSES: Record<string, string> = {
  attack: 'attack the pirates',
  deliver: 'deliver a crystal',
  'find-crystal': 'find its crystal',
  give: 'hand over a card',
  'raise-flag': 'raise a flag',
};

const TASKS: Record<string, string> = {
  attack: 'These pirates are worth the weapons.',
  deliver: 'The crystal is safe only once it is delivered.',
  'find-crystal': 'It holds enough cards of this colour.',
  'raise-flag': 'Flags decide who is General.',
  refuel: 'The next flight needs the fuel.',
  'open-reserve': 'The main tank is dry, and there is somewhere to be.',
  repair: 'Shields are the best use of this action.',
  reload: 'Weapons are the best use of this action.',
  stop: 'No landing is worth the flicks, and it cannot patrol in flight.',
};

function ofTask(table: SpaceTable, { name, arg }: Task): string {
  if (name === 'give') return `${titled((arg as { to: string }).to)} collects this colour.`;
  if (name !== 'patrol') return TASKS[name] ?? '';
  const pirates = piratesOn(table, arg as Place);
  return `The next pirate would do most harm there${pirates > 0 ? `, on top of ${counted(pirates, 'pirate')}` : ''}.`;
}

function ofFlight(table: SpaceTable, player: string, { to, recon, purpose }: Errand, at: Place): string {
  const ship = shipOf(table, player);
  const aim = table.state.bases.includes(to) ? 'battle the base' : purpose && PURPOSES[purpose.name];
  const bound = `${placeName(table, to)}${aim ? `, to ${aim}` : ''}`;
  if (at === to) return `It aims for ${bound}.`;
  const scouts = recon > 0 && ship.recons < rule(table, 'recon-limit', player);
  const far = distance(ship.at, at) >= rule(table, 'recon-distance', player);
  return scouts && far ? `It tries for a recon on its way to ${bound}.` : `This is its best way to ${bound}.`;
}

export function explain(table: SpaceTable, { player, hits }: Almanac, reason: Reason): string {
  switch (reason.kind) {
    case 'task':
      return ofTask(table, reason.task);
    case 'flight':
      return ofFlight(table, player, reason.flight, reason.at);
    case 'reverse':
      return `The way to ${placeName(table, reason.flight.to)} lies behind it.`;
    case 'mission':
      return `Its hand hits this target about ${Math.round(100 * hits[reason.mission.target])}% of the time.`;
    case 'power':
      return Number.isFinite(reason.gain)
        ? `It tried this, and gained as much as ${reason.gain.toFixed(1)} actions would.`
        : 'It tried this, and the effect failed. Playing it shows how.';
    case 'answer':
      return `It tried ${reason.among} answers, and this left it best off.`;
    case 'goal':
      return "This brings one of the scenario's goals nearer.";
    case 'done':
      return 'Nothing more is worth doing this turn.';
    case 'habit':
      return 'It answers this by a rule of thumb.';
  }
}
