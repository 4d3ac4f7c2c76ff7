// Boarding a rival, and showdowns. Each is part of the active player's attempt, which losing botches.
import { leaders } from '../../../core/data';
import type { Decision, Step, StepRules } from '../../../core/game';
import { schedule } from '../../../core/run';
import { titled } from '../../../core/words';
import { happen } from '../../../effects/moments';
import type { Moments } from '../../../effects/vocabulary';
import { follow } from '../cards/branches';
import { show, testDice, totalOf } from '../cards/dice';
import { SKILLS, type Skill } from '../content';
import { neighbourOf } from '../flight/patrols';
import { pointsOf, skillRoll } from '../ship/skills';
import { cardOf, DOING, doing, type FireflyTable, NONE, type Roll, rule } from '../state';
import { botchIfDeserted, endAttempt, isAttemptOver } from './attempts';

type Boarding = Step & { kind: 'boarding'; rival: string };
/** Against a `rival`'s whole crew, or else a lone `fugitive`. `skill` is the attacker's, once picked. */
type Showdown = Step & { kind: 'showdown'; card: string; rival: string; fugitive: string; skill?: Skill };
type Lost = Step & { kind: 'showdown-lost' };
/** A card's test or a showdown's result may have left nobody to go on with (FF-CAP-4). */
type Muster = Step & { kind: 'muster' };

/** `card` is the job or bounty whose results apply. */
export function showdown(table: FireflyTable, card: string, against: { rival: string } | { fugitive: string }): void {
  schedule<Muster>(table, { kind: 'muster' });
  if ('rival' in against) schedule<Boarding>(table, { kind: 'boarding', rival: against.rival });
  schedule<Showdown>(table, { kind: 'showdown', card, rival: NONE, fugitive: NONE, ...against });
  schedule<Muster>(table, { kind: 'muster' });
}

function skillDecision(
  table: FireflyTable,
  id: string,
  player: string,
  skills: readonly Skill[],
  ruleId: string,
  prompt: string,
): Decision {
  const label = (skill: string): string => `${titled(skill)} +${pointsOf(table, player, skill as Skill)}`;
  return { id, players: [player], rule: ruleId, answers: [...skills], label, prompt: () => prompt };
}

/** The neighbour rolls, with the fugitive's best skill (FF-PBH-12, FF-RULING-16). */
function fugitiveRoll(table: FireflyTable, fugitive: string): ReturnType<typeof skillRoll> {
  const { name, skills = {} } = cardOf(table, fugitive);
  const [skill = 'fight'] = leaders([...SKILLS], (each) => skills[each] ?? 0);
  const neighbour = neighbourOf(table, table.state.turn);
  const dice = testDice(table, neighbour === NONE ? table.state.turn : neighbour);
  const bonuses = skills[skill] ? [{ name, points: skills[skill] }] : [];
  return { roller: name, skill, dice, bonuses, total: totalOf({ dice, bonuses }) };
}

function fightOut(table: FireflyTable, { card, rival, fugitive }: Showdown, skill: Skill, defence?: Skill): void {
  const player = table.state.turn;
  const attack = skillRoll(table, player, skill);
  const defended = defence ? skillRoll(table, rival, defence) : fugitiveRoll(table, fugitive);
  const won = attack.total > defended.total;
  const told = (roll: typeof attack, wins: boolean): Omit<Roll, 'turnNumber'> => ({
    ...roll,
    purpose: `${roll.skill} in the showdown`,
    result: wins ? 'wins' : 'loses',
  });
  show(table, player, 'FF-PBH-2', told(attack, won));
  show(table, defence ? rival : player, defence ? 'FF-PBH-2' : 'FF-PBH-12', told(defended, !won));
  const printed = cardOf(table, card);
  const result = printed[won ? 'won' : 'lost'];
  happen(table, won ? 'showdown-won' : 'showdown-lost', doing(table, player));
  if (defence) happen(table, won ? 'showdown-lost' : 'showdown-won', doing(table, rival));
  if (result) follow(table, player, printed.name, result);
  if (!won) schedule<Lost>(table, { kind: 'showdown-lost' });
}

export const showdownSteps: StepRules<FireflyTable, Boarding | Showdown | Lost | Muster> = {
  muster: { run: (table) => botchIfDeserted(table, table.state.turn) },
  boarding: {
    decision(table, { rival }): Decision | undefined {
      const player = table.state.turn;
      if (isAttemptOver(table, player)) return undefined;
      const prompt = `Board ${titled(rival)}: ${rule(table, 'boarding-target', player)} or more, with which skill?`;
      return skillDecision(table, 'boarding', player, ['tech', 'negotiate'], 'FF-PBH-1', prompt);
    },
    answer(table, _, skill, player): void {
      const rolled = skillRoll(table, player, skill as Skill);
      const aboard = rolled.total >= rule(table, 'boarding-target', player);
      show(table, player, 'FF-PBH-1', {
        ...rolled,
        purpose: `${skill} to board`,
        result: aboard ? 'boarded' : 'shut out',
      });
      if (!aboard) endAttempt(table, player, 'botched', 'FF-PBH-1');
    },
  },
  showdown: {
    decision(table, { skill, rival }): Decision | undefined {
      const player = table.state.turn;
      if (isAttemptOver(table, player)) return undefined;
      const prompt = skill
        ? `${titled(player)} comes at you with ${skill}. Defend with which skill?`
        : 'Showdown: with which skill?';
      return skillDecision(table, 'showdown', skill ? rival : player, SKILLS, 'FF-PBH-2', prompt);
    },
    answer(table, step, answer): void {
      const skill = answer as Skill;
      if (step.skill) fightOut(table, step, step.skill, skill);
      else if (step.rival === NONE) fightOut(table, step, skill);
      else schedule<Showdown>(table, { ...step, skill });
    },
  },
  'showdown-lost': { run: (table) => endAttempt(table, table.state.turn, 'botched', 'FF-RULING-16') },
};

export const showdownMoments: Moments<FireflyTable> = {
  'showdown-won': { description: 'A player has won a showdown, as attacker or defender.', data: DOING },
  'showdown-lost': { description: 'A player has lost a showdown, as attacker or defender.', data: DOING },
};
