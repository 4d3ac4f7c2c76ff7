// Space Borne's verbs that start, settle or undo flicks and missions.
import { clone } from '../../../core/data';
import { NewId, OneOf, Shape } from '../../../core/schema';
import { spaced } from '../../../effects/english';
import { Bare } from '../../../effects/grammar';
import { PERIODS } from '../../../effects/language';
import { happen } from '../../../effects/moments';
import { happeningOf } from '../../../effects/scope';
import type { Used, Verb, Verbs } from '../../../effects/vocabulary';
import type { Battle } from '../battle/battle';
import { currentMission } from '../battle/mission';
import { TARGETS, type Target } from '../settings';
import { report, type SpaceTable, shipOf } from '../state';

const battle: Verb<SpaceTable, { enemy: string; target: Target }> = {
  description:
    'Forces a battle. An enemy that is touched and rested on forces just one. Later steps run win or lose: a prize waits for `mission-won`.',
  schema: Shape(
    { enemy: NewId('What the log and `event.enemy` call it.'), target: OneOf(TARGETS, 'The target to hit.') },
    'A battle.',
  ),
  reads: ({ enemy }) => `battle the ${spaced(enemy)}`,
  said: { by: ['battle'], also: 'force start begin trigger against target draw', loose: true },
  run({ table, scope, arg }): void {
    const ship = shipOf(table, scope.you);
    if (['touch', 'rest-here'].includes(happeningOf(table, scope)?.moment ?? '')) {
      if (ship.challengers.includes(arg.enemy)) return;
      ship.challengers.push(arg.enemy);
    }
    happen<Battle>(table, 'battle', { player: scope.you, at: ship.at, enemy: arg.enemy, target: arg.target });
  },
};

const winMission: Verb<SpaceTable> = {
  description: 'Settles the recovery or battle under way as a success, with no reward for a hit.',
  schema: Bare('Takes nothing.'),
  reads: () => 'win it',
  said: { by: ['win'], also: 'count resolve need flick not mission attempt roll', loose: true, implies: ['mission'] },
  useless: ({ table }) => (currentMission(table) ? undefined : 'No recovery or battle is under way.'),
  run({ table }): void {
    const mission = currentMission(table);
    if (mission) mission.result ??= 'saved';
  },
};

const retake: Verb<SpaceTable> = {
  description:
    'Interrupting `rest` or `fall`, puts the ship back to flick again. It is no strike; the fuel stays burnt.',
  schema: Bare('Takes nothing.'),
  interrupts: true,
  reads: () => 'retake the flick',
  said: {
    by: ['retake'],
    also: 'flick make take put back last same spot try one',
    loose: true,
    implies: ['rest', 'fall'],
  },
  run({ table, scope }): void {
    const happening = happeningOf(table, scope);
    if (!happening) return;
    happening.cancelled = true;
    happening.data.retaken = true;
  },
};

const takeBack: Verb<SpaceTable> = {
  description:
    "In an ability, returns the game to just before your last flick of this turn. Only its own piece's `uses` stay spent.",
  schema: Bare('Takes nothing.'),
  reads: () => 'take back your last flick',
  said: { by: ['undo'], also: 'last previous latest recent most flick make this-turn one', loose: true },
  useless: ({ table, scope }) =>
    table.state.now.beforeFlick?.player === scope.you ? undefined : 'There is no flick to take back.',
  run({ table, scope }): void {
    const { now, uses, serial } = table.state;
    if (now.beforeFlick?.player !== scope.you) return;
    Object.assign(table.state, clone(now.beforeFlick.state), { serial });
    const { piece } = table.scenario.program.line(table.cause ?? 0);
    const isOwn = ({ key }: Used): boolean => key.split('/')[1] === piece.id;
    for (const per of PERIODS) {
      table.state.uses[per] = [...table.state.uses[per].filter((used) => !isOwn(used)), ...uses[per].filter(isOwn)];
    }
    report(table, 'back', undefined, scope.you, () => 'takes the last flick back.');
  },
};

export const flickVerbs: Verbs<SpaceTable> = { battle, 'win-mission': winMission, retake, 'take-back': takeBack };
