// Abilities that fire by themselves, and the `use` move for those that a player chooses.

import { distinct, has, sure } from '../core/data';
import { tell } from '../core/events';
import type { Decision, MoveRule, Refusal, Step, StepRules } from '../core/game';
import { countEffectStep, schedule } from '../core/run';
import { Named } from '../core/schema';
import { capitalised, quoted, titled } from '../core/words';
import { canAfford, countUse, isUsedUp, pay, whyUnaffordable, whyUsedUp } from './costs';
import { describeCost } from './english';
import { describeCondition } from './english-conditions';
import { describeOffer } from './english-effects';
import { holds } from './evaluate';
import { abilitiesOf, type Held } from './holders';
import { isChosen, type Timing } from './language';
import { concerns } from './moments';
import { isOffer } from './offers';
import { isUseless, runEffect, whyUseless } from './runner';
import { happeningOf } from './scope';
import type { EffectTable, Scope } from './vocabulary';

export interface Trigger extends Step {
  kind: 'trigger';
  cause: number;
  scope: Scope;
}

export function scheduleTrigger(table: EffectTable, number: number, scope: Scope): void {
  schedule<Trigger>(table, { kind: 'trigger', cause: number, scope });
}

export function isDuring(table: EffectTable, you: string, { during = 'turn', whose = 'you' }: Timing): boolean {
  const player = table.scenario.vocabulary.periods[during]?.whose(table, you);
  return player !== undefined && concerns(whose, { player }, you);
}

/** Why this is not the time, for something that is chosen `during` a part of the game. */
export function whyNotDuring(table: EffectTable, you: string, timing: Timing): string | undefined {
  if (isDuring(table, you, timing)) return undefined;
  const { during = 'turn', whose = 'you' } = timing;
  return `It is for ${{ you: 'your own', other: "another player's", any: 'a' }[whose]} ${during}.`;
}

export function whyUnmet(table: EffectTable, scope: Scope, { if: condition }: Timing): string | undefined {
  if (!condition || holds(table, scope, condition)) return undefined;
  return `Only if ${describeCondition(condition, table.scenario)}.`;
}

function whyNot(table: EffectTable, { number, scope }: Held): string | undefined {
  const ability = table.scenario.program.ability(number);
  return (
    whyUsedUp(table, scope, number) ??
    whyUnmet(table, scope, ability) ??
    whyUnaffordable(table, scope, ability.cost) ??
    whyUseless(table, ability.effect, scope)
  );
}

/** `whyNot` without the words. */
export function isUsable(table: EffectTable, { number, scope }: Held): boolean {
  const { if: condition, cost, effect } = table.scenario.program.ability(number);
  if (isUsedUp(table, scope, number) || !holds(table, scope, condition)) return false;
  return canAfford(table, scope, cost) && !isUseless(table, effect, scope);
}

function fires(table: EffectTable, { cause, scope }: Trigger): boolean {
  if (happeningOf(table, scope)?.cancelled) return false;
  const { if: condition, cost } = table.scenario.program.ability(cause);
  return holds(table, scope, condition) && !isUsedUp(table, scope, cause) && canAfford(table, scope, cost);
}

function activate(table: EffectTable, { number, scope }: Held): void {
  const ability = table.scenario.program.ability(number);
  const { cost, effect } = ability;
  const { witness } = table;
  if (witness && !isOffer(ability)) {
    const { kind, id, abilities } = table.scenario.program.line(number).piece;
    if (isChosen(ability) || abilities.includes(number)) witness.used(kind, id, isChosen(ability), scope.you);
    else witness.followed?.(kind, id);
  }
  table.cause = number;
  countEffectStep(table);
  pay(table, scope, cost);
  countUse(table, scope, number);
  runEffect(table, effect, scope);
}

export const abilitySteps: StepRules<EffectTable, Trigger> = {
  trigger: {
    decision(table, trigger): Decision | undefined {
      const ability = table.scenario.program.ability(trigger.cause);
      if (!ability.optional || !fires(table, trigger) || isUseless(table, ability.effect, trigger.scope)) {
        return undefined;
      }
      const { name, rule } = table.scenario.program.title(trigger.cause);
      const prompt = (): string => `Use ${name} to ${describeOffer(ability, table.scenario)}?`;
      return { id: 'ability', players: [trigger.scope.you], prompt, rule, decline: 'Not now' };
    },
    run(table, trigger): void {
      const { optional } = table.scenario.program.ability(trigger.cause);
      if (!optional && fires(table, trigger)) activate(table, { number: trigger.cause, scope: trigger.scope });
    },
  },
};

/** The optional ability that a player is being asked about. */
function offered(table: EffectTable, player: string): Held | undefined {
  const top = table.state.stack.at(-1) as Trigger | undefined;
  return top?.kind === 'trigger' && top.scope.you === player ? { number: top.cause, scope: top.scope } : undefined;
}

export function activatable(table: EffectTable, player: string): readonly Held[] {
  const { program, vocabulary } = table.scenario;
  if (!has(vocabulary.playing(table), player)) return [];
  return abilitiesOf(table, player, program.topics.activated());
}

export function timely(table: EffectTable, player: string): Held[] {
  const { program } = table.scenario;
  return activatable(table, player).filter(({ number }) => isDuring(table, player, program.ability(number)));
}

/** Whether a player has an ability for the part of the game that is under way. */
export function canUseNow(table: EffectTable, player: string): boolean {
  return timely(table, player).some((held) => isUsable(table, held));
}

/** The numbers of the abilities that `use` would take now. */
export function usableAbilities(table: EffectTable, player: string): number[] {
  const asked = offered(table, player);
  const usable = timely(table, player).filter((held) => isUsable(table, held));
  return (asked ? [asked, ...usable] : usable).map(({ number }) => number);
}

/** Several abilities may share an id; `use` takes the first that can be used. */
function meant(table: EffectTable, player: string, id: string): { held?: Held; why?: string } {
  const { program } = table.scenario;
  const asked = offered(table, player);
  if (asked && program.title(asked.number).id === id) return { held: asked };
  let [now, later]: (Held | undefined)[] = [];
  for (const held of activatable(table, player)) {
    if (program.title(held.number).id !== id) continue;
    if (!isDuring(table, player, program.ability(held.number))) later ??= held;
    else if (isUsable(table, held)) return { held };
    else now ??= held;
  }
  if (now) return { held: now, why: whyNot(table, now) };
  if (later) return { held: later, why: whyNotDuring(table, player, program.ability(later.number)) };
  return { why: `${titled(player)} has no ability ${quoted(id)} to use now.` };
}

export const use: MoveRule<EffectTable, string> = {
  description: 'Uses an ability: one that is `activated`, or an optional one that the game is asking about.',
  schema: Named('ability', 'The id of the ability.'),
  offers(table, player): string[] {
    const asked = offered(table, player);
    return distinct(
      [...(asked ? [asked] : []), ...timely(table, player)].map(
        ({ number }) => table.scenario.program.title(number).id,
      ),
    );
  },
  refuse(table, player, id): Refusal | undefined {
    const { held, why } = meant(table, player, id);
    return why === undefined ? undefined : { why, rule: held && table.scenario.program.title(held.number).rule };
  },
  label(table, player, id = ''): string {
    const { number } = sure(meant(table, player, id).held, 'an ability');
    return `${table.scenario.program.title(number).name}: ${describeOffer(table.scenario.program.ability(number), table.scenario)}`;
  },
  apply(table, player, id): void {
    const held = sure(meant(table, player, id).held, 'an ability');
    if (held.number === offered(table, player)?.number) table.state.stack.pop();
    const { name, rule } = table.scenario.program.title(held.number);
    const { cost } = table.scenario.program.ability(held.number);
    const price = (): string => (cost ? `, for ${describeCost(cost, table.scenario)}` : '');
    tell(table, { type: 'use', player, rule }, () => `${capitalised(player)} uses ${name}${price()}.`);
    activate(table, held);
  },
};
