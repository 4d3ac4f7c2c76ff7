// Why a bot made its move, in a sentence for the playtester.
import { tenths } from '../../../core/data';
import { counted, titled } from '../../../core/words';
import type { Mission } from '../battle/mission';
import { piratesOn } from '../battle/pirates';
import { placeName, tileAt } from '../galaxy/galaxy';
import { distance, type Place } from '../galaxy/hex';
import { rule, type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import type { Errand } from './plan';
import type { Task } from './stops';

export type Reason =
  | { kind: 'done' | 'goal' }
  | { kind: 'habit'; question: string }
  | { kind: 'answer'; among: number }
  | { kind: 'power'; gain: number }
  | { kind: 'task'; task: Task }
  | { kind: 'mission'; mission: Mission }
  | { kind: 'flight'; flight: Errand; at: Place }
  | { kind: 'reverse'; flight: Errand };

const FOR_A_GOAL = "This brings one of the scenario's goals nearer.";

const PURPOSES: Record<string, string> = {
  attack: 'attack the pirates',
  deliver: 'deliver a crystal',
  'find-crystal': 'find its crystal',
  give: 'hand over a card',
  'raise-flag': 'raise a flag',
  use: 'use an ability for a goal',
  play: 'play a card for a goal',
  wait: 'wait where the others can bring it cards',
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

const HABITS: Record<string, string> = {
  discard: 'It has least use for this card.',
  keep: 'It has most use for this card.',
  reorder: 'Of these, it would soonest have this card drawn.',
  'last-call': 'It keeps its event cards for its own turn.',
  'last-chance': 'This is its best chance of not losing a ship.',
  reinforce: 'It takes up a battle only if it has the fuel to be likely to win.',
  rescue: 'A rescue risks nothing of its own.',
  plant: 'Flags decide who is General.',
  crystal: 'Every crystal needs a mission, so it takes them in order.',
  'wash-up': 'It keeps off hazards.',
};

function ofTask(table: SpaceTable, { name, arg }: Task): string {
  if (name === 'give') return `${titled((arg as { to: string }).to)} collects this colour.`;
  if (name !== 'patrol') return TASKS[name] ?? FOR_A_GOAL;
  const pirates = piratesOn(table, arg as Place);
  return `The next pirate would do most harm there${pirates > 0 ? `, on top of ${counted(pirates, 'pirate')}` : ''}.`;
}

function ofFlight(table: SpaceTable, player: string, { to, recon, purpose }: Errand, at: Place): string {
  const ship = shipOf(table, player);
  const aim = table.state.bases.includes(to) ? 'battle the base' : purpose && PURPOSES[purpose.name];
  const bound = `${placeName(table, to)}${aim ? `, to ${aim}` : ''}`;
  if (at === to) return `It aims for ${bound}.`;
  const scouts = recon > 0 && ship.recons < rule['recon-limit'](table, player);
  const far = distance(ship.at, at) >= rule['recon-distance'](table, player);
  const { type, name } = tileAt(table, at);
  const risk = type === 'hazard' ? ` It takes the risk of resting on ${name}.` : '';
  return scouts && far
    ? `It tries for a recon first, and will then make for ${bound}.${risk}`
    : `This is its best way to ${bound}.${risk}`;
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
        ? `Tried on a copy of the table, this gained most: about the worth of ${counted(Math.max(0.1, tenths(reason.gain)), 'action')}.`
        : 'It tried this, and the effect failed. Playing it shows how.';
    case 'answer':
      return `It played ${reason.among} answers out on a copy of the table, and this left the team best off.`;
    case 'goal':
      return FOR_A_GOAL;
    case 'done':
      return 'Nothing more is worth doing this turn.';
    case 'habit':
      return HABITS[reason.question] ?? 'It sees nothing to choose between the answers.';
  }
}
