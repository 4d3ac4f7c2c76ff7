// The bots that a game has.
import { type Json, same } from '../../core/data';
import type { Goal } from '../../effects/program';
import type { EffectScenario } from '../../effects/vocabulary';
import { GAMES } from '../../games';
import type { Bot, LabRules } from './bot';
import { Patient } from './patience';
import { randomBot } from './random-bot';

export const RANDOM = 'random';

export function labRulesOf({ game }: EffectScenario): LabRules | undefined {
  return GAMES.get(game.id)?.lab;
}

/** Whether players win alone: by the game's own rules, or by a goal that names its winners. */
export function hasRivals(scenario: EffectScenario): boolean {
  const isPersonal = ({ winners }: Goal): boolean =>
    winners !== undefined && winners !== 'each-player' && !same(winners as Json, { player: 'any' });
  return labRulesOf(scenario)?.rivals ?? scenario.program.goals.some(isPersonal);
}

export function skillsOf(scenario: EffectScenario): string[] {
  return [RANDOM, ...(labRulesOf(scenario)?.skills ?? [])];
}

export function usualSkillOf(scenario: EffectScenario): string {
  return labRulesOf(scenario)?.usualSkill ?? RANDOM;
}

/** `bots` is one skill for all, or one for each seat with commas between. The last goes for any seats that are left. */
export function skillAt(bots: string, seat: number): string {
  const skills = bots.split(',');
  return skills[Math.min(seat, skills.length - 1)] as string;
}

export function botFor(scenario: EffectScenario, player: string, skill: string, seed: number): Bot {
  const rules = labRulesOf(scenario);
  return rules && skill !== RANDOM
    ? new Patient(rules.bot(scenario, player, skill, seed), player, seed)
    : randomBot(player, seed, rules?.randomWeights);
}
