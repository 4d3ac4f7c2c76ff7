// The bots that a game has.
import type { EffectScenario } from '../effects/vocabulary';
import { GAMES } from '../games';
import type { Bot, LabRules } from './bot';
import { randomBot } from './random-bot';

export const RANDOM = 'random';

export function labRulesOf({ game }: EffectScenario): LabRules | undefined {
  return GAMES.get(game.id)?.lab;
}

export function skillsOf(scenario: EffectScenario): string[] {
  return [RANDOM, ...(labRulesOf(scenario)?.skills ?? [])];
}

export function usualSkillOf(scenario: EffectScenario): string {
  return labRulesOf(scenario)?.usualSkill ?? RANDOM;
}

export function botFor(scenario: EffectScenario, player: string, skill: string, seed: number): Bot {
  const rules = labRulesOf(scenario);
  return rules && skill !== RANDOM
    ? rules.bot(scenario, player, skill, seed)
    : randomBot(player, seed, rules?.randomWeights);
}
