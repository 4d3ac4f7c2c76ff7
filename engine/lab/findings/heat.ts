// Where on the board things happened.
import { range } from '../../core/data';
import { PlayError } from '../../core/source';
import { openTable } from '../../core/table';
import type { EffectScenario, EffectTable } from '../../effects/vocabulary';
import type { LabRules } from '../bots/bot';
import { labRulesOf } from '../bots/bots';
import type { Tally } from '../counting/tally';
import type { Heat } from '../report';

/** Each seed deals its own board, so a place is only named for its tile if this many deals agree on it. */
const DEALS = 40;

function dealt(scenario: EffectScenario, seed: number): EffectTable[] {
  try {
    return [openTable(scenario, undefined, seed) as EffectTable];
  } catch (thrown) {
    if (thrown instanceof PlayError) return [];
    throw thrown;
  }
}

const boards = new WeakMap<EffectScenario, Heat['places']>();

function placesOf(scenario: EffectScenario, rules: LabRules): Heat['places'] {
  const known = boards.get(scenario);
  if (known) return known;
  const { board } = scenario.vocabulary;
  const first = openTable(scenario) as EffectTable;
  const others = range(DEALS).flatMap((seed) => dealt(scenario, seed));
  const places = board.places(first).map((place) => {
    const [x, y] = rules.centreOf(place, scenario);
    const label = board.label(first, place);
    const fixed = others.every((table) => board.label(table, place) === label);
    return { place, x: x + 0, y: y + 0, label: fixed ? label : `Place ${place}` };
  });
  boards.set(scenario, places);
  return places;
}

export function heatOf(scenario: EffectScenario, { heat, games, errors }: Tally): Heat | undefined {
  const rules = labRulesOf(scenario);
  if (!rules || rules.heat.length === 0) return undefined;
  const places = placesOf(scenario, rules);
  const layers = rules.heat.map(({ name }, index) => ({
    name,
    values: places.map(({ place }) => (heat[`${index}/${place}`] ?? 0) / Math.max(1, games - errors)),
  }));
  return { places, layers };
}
