// A broken game, cut down to a short playtest that fails in the same way.

import { isMapping, type Json, listOf, type Mapping, same } from '../../core/data';
import { MOST_MOVES_A_TURN } from '../../core/endless';
import type { ScriptStep } from '../../core/script';
import { playOut } from '../bots/play-out';
import { faultKey } from '../counting/count';
import type { Plan } from '../plan';
import { tableOf } from '../replay';
import type { GameRef, SavedGame } from '../report';
import { Abridger } from './abridge';
import { smallest } from './minimise';
import { Trial } from './trial';

const TITLES = { loop: 'Loops', error: 'Errs', stuck: 'Gets stuck' };
/** A line of no more steps than this is not worth looking for another way to the fault. */
const SHORT = 8;
const SPARE_CARDS = 3;

function abridged(trial: Trial, steps: ScriptStep[]): ScriptStep[] {
  const abridger = new Abridger(trial.scenario, trial.seed, steps);
  let best = steps;
  smallest(abridger.optional, (kept) => {
    const line = trial.exhausted ? undefined : abridger.lineOf(kept);
    if (!line || !trial.fails(line)) return false;
    best = line;
    return true;
  });
  return best;
}

/** Facts cannot hold everything, such as where on its tile a piece lies, so the bots also try afresh from late on. */
function anotherWay(trial: Trial, steps: ScriptStep[]): ScriptStep[] {
  let best = steps;
  for (let back = 1; back < steps.length && best.length > SHORT && !trial.exhausted; back *= 2) {
    const start = new Abridger(trial.scenario, trial.seed, steps.slice(0, -back)).lineOf([]);
    const line = start && trial.playOn(start);
    const short = line && abridged(trial, line);
    if (short && short.length < best.length) best = short;
  }
  return best;
}

/** A deck that holds only what the fault needs would run out once the content is mended, and may loop for that. */
function restocked(set: Mapping, whole: Mapping): Mapping {
  const decks = Object.keys(set).filter((fact) => fact.startsWith('decks.'));
  const piles = decks.flatMap((deck) => [deck, deck.replace('decks.', 'discards.')]).filter((pile) => pile in whole);
  const stocked = piles.map((pile) => {
    const [needed, others] = [listOf(set[pile]), listOf(whole[pile])];
    return [pile, [...needed, ...others.filter((card) => !needed.includes(card)).slice(0, SPARE_CARDS)]];
  });
  return { ...set, ...Object.fromEntries(stocked) };
}

function withFewerFacts(trial: Trial, steps: ScriptStep[], index: number): ScriptStep[] {
  const step = steps[index];
  if (!isMapping(step) || !isMapping(step.set)) return steps;
  const lineOf = (set: Mapping): ScriptStep[] =>
    steps.toSpliced(index, 1, ...(Object.keys(set).length > 0 ? [{ set }] : []));
  const needed = smallest(Object.entries(step.set), (facts) => trial.fails(lineOf(Object.fromEntries(facts))));
  const set = Object.fromEntries(needed);
  for (const [fact, value] of needed) {
    if (Array.isArray(value)) set[fact] = smallest<Json>(value, (few) => trial.fails(lineOf({ ...set, [fact]: few })));
  }
  const stocked = restocked(set, step.set);
  return lineOf(!same(stocked, set) && trial.fails(lineOf(stocked)) ? stocked : set);
}

export function shrunk(plan: Plan, example: GameRef): SavedGame | undefined {
  const { scenario, seed, patch } = tableOf(plan, example);
  const played: ScriptStep[] = [];
  const { fault } = playOut(scenario, seed, plan.bot, { steps: played });
  if (!fault) return undefined;
  const trial = new Trial(scenario, seed, plan.bot, faultKey(fault, scenario.players), played);
  const beforeCircling = played.slice(0, -MOST_MOVES_A_TURN);
  let steps = abridged(trial, trial.silent && trial.fails(beforeCircling) ? beforeCircling : played);
  steps = anotherWay(trial, steps);
  for (let index = steps.length - 1; index >= 0; index--) steps = withFewerFacts(trial, steps, index);
  steps = smallest(steps, (line) => trial.fails(line));
  const { message = fault.message, closing } = trial.showing(steps);
  return {
    name: `${TITLES[fault.kind]}: ${message.split(/(?<=[.?]) /)[0]}`,
    with: patch,
    steps: [...steps, ...closing],
  };
}
