// The most that a player's counts can ever be. Where effects or `given` could raise one, it has no ceiling.
import { isMapping, type Json, sum } from '../../core/data';
import { counted } from '../../core/words';
import type { Linting } from '../../lints/linting';
import { eachMapping } from '../../lints/mappings';
import { deployedBy } from './cards';
import { PLAYERS, RANDOM, type SurveyContent } from './content';
import { setsToDeal } from './setup';
import type { SurveyScenario } from './state';

/** By the name of the fact, as in `you.solid`. `why` is a clause. */
export type Ceilings = Map<string, { most: number; why: string }>;

function onlySoMany(count: number, noun: string): string {
  return count === 0 ? `no ${noun}` : `only ${counted(count, noun)}`;
}

function addTypes(ceilings: Ceilings, scenario: SurveyScenario): void {
  const { spots, resources, types, program } = scenario;
  const pins = [...spots.values()].filter((pin) => pin !== RANDOM);
  const dealt = setsToDeal(scenario).flat();
  const counts = [...types.keys()].map((type) => {
    const among = (ids: string[]): number => ids.filter((id) => resources.get(id)?.type === type).length;
    const most = among(pins) + Math.min(among(dealt), spots.size - pins.length);
    ceilings.set(`you.${type}`, { most, why: `the board has at most ${most} of that type` });
    return most;
  });
  ceilings.set('you.pegs.size', { most: spots.size, why: `the board has ${counted(spots.size, 'resource')}` });
  const pegs = program.modified.has('pegs') ? spots.size : Number(program.rules.pegs);
  for (const [fact, setting] of [
    ['you.surveyed-types', 'survey-size'],
    ['you.mastered-types', 'mastery-size'],
  ] as const) {
    if (program.modified.has(setting)) continue;
    const size = Number(program.rules[setting]);
    const asked = `the ${size} that \`${setting}\` asks for`;
    const plentiful = counts.filter((count) => count >= size).length;
    const [room, holder] = pegs < spots.size ? [pegs, counted(pegs, 'peg')] : [spots.size, counted(spots.size, 'spot')];
    const covered = Math.floor(room / size);
    ceilings.set(
      fact,
      plentiful <= covered
        ? { most: plentiful, why: `the board has ${asked} in ${onlySoMany(plentiful, 'type')}` }
        : { most: covered, why: `with ${holder} a player can map ${asked} in ${onlySoMany(covered, 'type')}` },
    );
  }
}

function addDeployments(ceilings: Ceilings, { kinds, program }: SurveyScenario, everything: Json): void {
  const steps: string[] = [];
  let isRecycled = [...program.decks.values()].some(({ hand, empty }) => hand && empty !== 'nothing');
  eachMapping(everything, ({ deploy, shuffle, card }) => {
    if (isMapping(deploy)) steps.push(deploy.amount === undefined ? String(deploy.piece) : `${deploy.piece}*`);
    isRecycled ||= shuffle !== undefined || card !== undefined;
  });
  const ships = [...kinds.values()].map(({ id, supply, start, station }) => {
    const cards = [...program.cards.values()].filter((card) => deployedBy(card) === id);
    // Any other step that deploys one may run any number of times.
    const isPlain = !steps.includes(`${id}*`) && steps.filter((each) => each === id).length === cards.length;
    const copies = isPlain && (!isRecycled || cards.length === 0) ? sum(cards.map(({ count }) => count)) : supply;
    const spare = supply - start * PLAYERS.length;
    const most = Math.min(copies, spare);
    const why =
      copies < spare
        ? `the deck has ${onlySoMany(copies, 'such card')}`
        : `the supply has ${onlySoMany(spare, 'figure')} to spare`;
    ceilings.set(`you.deployed.${id}`, { most, why });
    return station && !program.rules['stations-are-ships'] && !program.modified.has('stations-are-ships') ? 0 : most;
  });
  ceilings.set('you.deployed', {
    most: sum(ships),
    why: `the cards and the supply allow ${onlySoMany(sum(ships), 'ship')}`,
  });
}

/** Every piece that is deployed takes a base. */
function limitByBases(ceilings: Ceilings, { kinds, program }: SurveyScenario): void {
  if (program.modified.has('ownership-bases')) return;
  const most = Number(program.rules['ownership-bases']) - sum([...kinds.values()].map(({ start }) => start));
  const why = `a starting fleet leaves ${onlySoMany(most, 'base')} spare (\`ownership-bases\`)`;
  for (const [fact, ceiling] of ceilings) {
    if (fact.startsWith('you.deployed') && most < ceiling.most) ceilings.set(fact, { most, why });
  }
}

export function ceilingsOf(linting: Linting<SurveyContent>): Ceilings {
  const { content, owners } = linting;
  const scenario = linting.scenario as SurveyScenario;
  const ceilings: Ceilings = new Map();
  const everything = [{ ...content, abilities: null }, ...owners.map(({ root }) => root.abilities)] as unknown as Json;
  const written = Object.keys(content.given ?? {});
  eachMapping(everything, ({ set, add }) => {
    for (const facts of [set, add]) if (isMapping(facts)) written.push(...Object.keys(facts));
  });
  if (!written.some((fact) => fact.startsWith('resources.'))) addTypes(ceilings, scenario);
  if (!written.some((fact) => /\.deployed\.|\.hand$|^decks\./.test(fact))) {
    addDeployments(ceilings, scenario, everything);
    // Setting where a kind's pieces are can take some out of the fleet.
    if (!written.some((fact) => scenario.kinds.has(fact.split('.').at(-1) ?? ''))) limitByBases(ceilings, scenario);
  }
  return ceilings;
}
