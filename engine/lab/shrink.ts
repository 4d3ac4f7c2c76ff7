// A broken game, cut down to a short playtest that fails in the same way.
import { distinct, isMapping, type Json, type Mapping } from '../core/data';
import type { ScriptStep } from '../core/script';
import { faultKey } from './count';
import { smallest } from './minimise';
import type { Plan } from './plan';
import { MOST_MOVES_A_TURN, playOut } from './play-out';
import { tableOf } from './replay';
import type { GameRef, SavedGame } from './report';
import { Trial } from './trial';

/** How many of the last moves to try leading up to with facts. */
const CUTS = 12;
/** Moves enough to show a turn going round in circles. */
const SHOWN = 6;

/** The shortest line found that starts with a `set` in place of the early moves. */
function withoutLeadIn(trial: Trial, steps: ScriptStep[]): ScriptStep[] {
  let best = steps;
  for (let kept = 0; kept <= CUTS && kept + 1 < best.length; kept++) {
    const cut = steps.length - kept;
    const set = trial.factsAfter(steps.slice(0, cut));
    if (!set) continue;
    // Facts cannot hold everything, such as where on its tile a piece lies, so the bots also try afresh.
    const line = trial.fails([{ set }, ...steps.slice(cut)]) ? [{ set }, ...steps.slice(cut)] : trial.playOn([{ set }]);
    if (line && line.length < best.length) best = line;
  }
  return best;
}

function withFewerFacts(trial: Trial, steps: ScriptStep[]): ScriptStep[] {
  const [first, ...rest] = steps;
  if (!isMapping(first) || !isMapping(first.set)) return steps;
  const lineOf = (set: Mapping): ScriptStep[] => (Object.keys(set).length > 0 ? [{ set }, ...rest] : rest);
  const needed = smallest(Object.entries(first.set), (facts) => trial.fails(lineOf(Object.fromEntries(facts))));
  const set = Object.fromEntries(needed);
  for (const [fact, value] of needed) {
    if (Array.isArray(value)) set[fact] = smallest<Json>(value, (few) => trial.fails(lineOf({ ...set, [fact]: few })));
  }
  return lineOf(set);
}

export function shrunk(plan: Plan, example: GameRef): SavedGame | undefined {
  const { scenario, seed, patch } = tableOf(plan, example);
  const played: ScriptStep[] = [];
  const { fault } = playOut(scenario, seed, plan.bot, { steps: played });
  if (!fault) return undefined;
  const trial = new Trial(scenario, seed, plan.bot, faultKey(fault, scenario.players));
  const leads = distinct([Math.max(0, played.length - MOST_MOVES_A_TURN), played.length]);
  let steps = leads.map((length) => played.slice(0, length)).find((line) => trial.fails(line)) ?? played;
  steps = withoutLeadIn(trial, steps);
  steps = smallest(steps, (line) => trial.fails(line));
  steps = withFewerFacts(trial, steps);
  const name = `${{ loop: 'Loops', error: 'Errs', stuck: 'Gets stuck' }[fault.kind]}: ${fault.message.split(/(?<=[.?]) /)[0]}`;
  return { name, with: patch, steps: [...steps, ...trial.showing(steps, SHOWN)] };
}
