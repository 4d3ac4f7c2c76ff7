// What the game tells the shared lints, and its own: content that loads, but cannot do what it was written for.

import { own } from '../../core/data';
import { openTable } from '../../core/table';
import { counted, joined, quoted } from '../../core/words';
import type { Finding, GameLints, Idle, Linting } from '../../lints/linting';
import { CARD_KINDS, DESTINY, type SmugglersContent } from './content';
import { obstaclesFor } from './movement';
import { facesOf, verdictFor } from './prices';
import { type Planet, rule, type SmugglersScenario, type SmugglersTable } from './state';

type Lints = Linting<SmugglersContent>;

/** A finding is shown on the first of these entries that the file wrote, or else on its `game`. */
function blame({ wrote, root }: Lints, entries: [parent: object | undefined, key: string][]): Finding['at'] {
  const [parent, key] = entries.find(([each, name]) => each && name in each && wrote(each, name)) ?? [root, 'game'];
  return [parent as object, key, 'key'];
}

/** Why no ship could ever deliver this good, unless a card helps. */
function whyNoRun(table: SmugglersTable, good: string, to: Planet): string | undefined {
  const { grid, sites, program, wormholes, laid } = table.scenario;
  const player = table.state.turn;
  const helped = (...settings: string[]): boolean => settings.some((name) => program.modified.has(name));
  const sellers = [...sites].filter(([, { sells }]) => sells.includes(good)).map(([sector]) => sector);
  if (sellers.length === 0) return 'no planet on the board sells it. Add it to the `sells` of one';
  if (to.at === undefined) return `${to.name} has no sector. Give it one under \`board.planets\``;
  const limit = rule(table, 'system-limit');
  const hold = Math.max(limit, rule(table, 'new-pods')) + rule(table, 'pods-bonus');
  if (rule(table, 'run-size') > hold && !helped('pods-bonus', 'run-size', 'system-limit')) {
    return `no ship can have over ${hold} Pods. Lower \`run-size\`, or raise \`system-limit\``;
  }
  const passes = facesOf(table, player).some((face) => verdictFor(table, player, to, face).passes);
  if (
    !passes &&
    !rule(table, 'customs-table').some((id) => table.scenario.verdicts.get(id)?.passes && helped('customs-bonus'))
  ) {
    return `no roll passes the Customs of ${to.name}. Change \`customs-table\`, or its port's \`customs\``;
  }
  const speed = Math.max(limit, rule(table, 'new-lightspeed')) + rule(table, 'movement-bonus');
  let sectors = sellers;
  for (let turn = rule(table, 'run-turns'); turn > 0; turn--) {
    sectors = [...grid.reach(sectors, speed, obstaclesFor(table, player)).keys()];
  }
  const shortCut = sectors.some((at) =>
    ['black-hole', wormholes.size > 1 && 'wormhole'].includes(laid.get(at)?.type ?? ''),
  );
  return sectors.includes(to.at) || shortCut
    ? undefined
    : `${to.name} is too far for ${counted(rule(table, 'run-turns'), 'turn')} at Lightspeed ${speed}. Move it, or raise \`run-turns\``;
}

function impossibleRuns(linting: Lints): Finding[] {
  const { content, scenario } = linting;
  if (!scenario.program.goals.some(({ when }) => when === 'deliver')) return [];
  const table = openTable(scenario) as SmugglersTable;
  const { goods, planets } = scenario as SmugglersScenario;
  const settings = ['run-size', 'run-turns', 'system-limit', 'customs-table'];
  return [...goods.values()].flatMap(({ id, name, run }): Finding[] => {
    const why = run && whyNoRun(table, id, planets.get(run.to) as Planet);
    if (!why) return [];
    const at = blame(linting, [
      ...settings.map((setting): [object, string] => [content.rules, setting]),
      [content.goods, id],
      ...['board', 'planets', 'ports'].map((key): [object, string] => [content, key]),
    ]);
    return [{ code: 'unwinnable', message: `A run of ${name} cannot be made: ${why}.`, at, dependsOnTable: true }];
  });
}

function deadGoods({ content: { goods = {} }, scenario }: Lints): Finding[] {
  const planets = [...(scenario as SmugglersScenario).sites.values()];
  return Object.keys(goods)
    .filter((id) => !goods[id]?.run && planets.some(({ sells }) => sells.includes(id)))
    .filter((id) => !planets.some(({ buys }) => buys.includes(id)))
    .map((id) => ({
      code: 'unmatched',
      message: `${quoted(id)} can be bought, but no planet on the board buys it. Add it to the \`buys\` of one.`,
      at: [goods, id, 'key'],
      dependsOnTable: true,
    }));
}

function unrollable({ content: { tiles = {}, rules } }: Lints): Finding[] {
  return Object.values(tiles)
    .filter(({ number = 0 }) => number > Number(rules['die-sides']))
    .map((tile) => ({
      code: 'never-holds',
      message: `No die shows ${tile.number}, so no ship comes out here. Lower it, or raise \`die-sides\`.`,
      at: [tile, 'number'],
    }));
}

function missingExits({ scenario, root }: Lints): Finding[] {
  const { tiles, wormholes } = scenario as SmugglersScenario;
  const missing = [...tiles.values()].filter(({ number }) => number !== undefined && !wormholes.has(number));
  if (wormholes.size === 0 || missing.length === 0) return [];
  const [names, rolls] = [
    joined(missing.map(({ name }) => name)),
    joined(
      missing.map(({ number }) => String(number)),
      'or',
    ),
  ];
  const message = `With no sector for ${names}, a wormhole roll of ${rolls} leaves a ship off the board. Lay it under \`board.tiles\`, or remove it from \`tiles\`.`;
  return [{ code: 'never-holds', message, at: [root, 'board', 'key'], dependsOnTable: true }];
}

function oddCards({ content: { cards = {}, decks }, scenario }: Lints): Finding[] {
  return [...scenario.program.cards.values()].flatMap((card): Finding[] => {
    const at: Finding['at'] = [cards, card.id, 'key'];
    const warn = (message: string): Finding[] => [{ code: 'no-effect', message, at }];
    if (card.deck !== DESTINY || own(decks, DESTINY)?.hand) return [];
    if (card.tags.includes('spaceship') && card.effect && !card.verbs.has('fight')) {
      return warn('This Spaceship never fights. Add a `fight` step, or tag it `event`.');
    }
    if (card.cost || (typeof card.play === 'object' && card.play.when !== 'drawn')) {
      return warn('A Destiny card acts when drawn, so `play` and `cost` do nothing. Move them to an ability.');
    }
    return [];
  });
}

function idle({ board, tiles = {}, planets = {} }: SmugglersContent): Idle[] {
  const offBoard = (key: 'tiles' | 'planets', ids: string[]): Idle[] =>
    ids
      .filter((id) => !Object.values(board?.[key] ?? {}).includes(id))
      .map((id) => ({ key, id, wayIn: `Give it a sector under \`board.${key}\`` }));
  return [...offBoard('tiles', Object.keys(tiles)), ...offBoard('planets', Object.keys(planets))];
}

export const lints: GameLints<SmugglersContent> = {
  own: (linting) => [impossibleRuns, deadGoods, unrollable, missingExits, oddCards].flatMap((lint) => lint(linting)),
  idle,
  tags: CARD_KINDS,
  words: {},
  most: {},
  tilesCalled: ({ tiles = {}, planets = {} }, name) => [
    ...Object.keys(tiles).filter((id) => id === name || tiles[id]?.kind === name),
    ...Object.keys(planets).filter((id) => ['planet', id, planets[id]?.port].includes(name)),
  ],
};
