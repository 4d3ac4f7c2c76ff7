// What Space Mercenaries tells the shared lints, and its own.
import { own } from '../../core/data';
import { quoted } from '../../core/words';
import type { Finding, GameLints, Linting } from '../../lints/linting';
import { exitsOf } from './asteroids';
import { SQUARE_KINDS } from './board';
import { BASIC, COLOURS, isAction, type MercContent, SHOP } from './content';
import type { MercScenario } from './state';

type Lint = (linting: Linting<MercContent>) => Finding[];

const offBoard: Lint = ({ scenario, wrote }) => {
  const { text, grid } = (scenario as MercScenario).arena;
  const corner = grid.at(grid.columns - 1, 0);
  return [text.zones, text.portals?.white, text.portals?.grey, text.asteroids, text.tiles].flatMap((squares = {}) =>
    Object.keys(squares)
      .filter((square) => !grid.has(square) && wrote(squares, square))
      .map((square) => ({
        code: 'no-effect',
        message: `${quoted(square)} is off the board, which ends at ${quoted(corner)}. Move it, or raise \`columns\` or \`rows\`.`,
        at: [squares, square, 'key'],
        dependsOnTable: true,
      })),
  );
};

const badAsteroids: Lint = ({ scenario, isPack }) => {
  const table = { scenario: scenario as MercScenario };
  const { text, grid, portals, asteroids, inPlay } = table.scenario.arena;
  const starts = [...portals].filter(([, seat]) => seat <= scenario.players.length).map(([square]) => square);
  const trapped = starts.filter((start) => exitsOf(table, start).every((exit) => asteroids.includes(exit)));
  return Object.keys(text.asteroids ?? {}).flatMap((square): Finding[] => {
    const at: Finding['at'] = [text.asteroids ?? {}, square, 'key'];
    const victim = trapped.find((start) => exitsOf(table, start).at(-1) === square);
    if (victim) {
      const message = `This leaves the ship on ${victim} no free Simple Move (SM-SETUP-11). Remove an asteroid beside it.`;
      return [{ code: 'unwinnable', message, at, dependsOnTable: true }];
    }
    if (asteroids.includes(square) || !grid.has(square) || (isPack && !inPlay.has(square))) return [];
    const reason = inPlay.has(square) ? 'A ship starts here (SM-SETUP-10)' : 'This square is out of play';
    return [
      { code: 'no-effect', message: `${reason}, so the asteroid is left out. Move it.`, at, dependsOnTable: true },
    ];
  });
};

const idleCards: Lint = ({ content: { cards = {} }, scenario }) => {
  const { printed, program } = scenario as MercScenario;
  return Object.entries(cards).flatMap(([id, card]): Finding[] => {
    const { deck, effect, play, price = 0, abilities = [] } = card;
    const found: Finding[] = [];
    const note = (key: string, message: string, dependsOnTable?: boolean): void => {
      found.push({ code: 'no-effect', message, at: [card, key, 'key'], dependsOnTable });
    };
    const equipment = deck === SHOP || deck === BASIC;
    if (equipment && effect && !isAction(card) && typeof play !== 'object') {
      note('effect', 'Nothing runs this effect. Give the item a `type`, such as `attack`, so that it can fill a slot.');
    } else if (isAction(card) && !effect && !card.text) note('type', 'This action does nothing. Give it an `effect`.');
    if (deck === SHOP && price > printed.budget && !program.modified.has('budget')) {
      note('price', `Nobody can buy ${quoted(id)} with a budget of ${printed.budget}. Lower its price.`, true);
    }
    if (isAction(card) && !equipment && program.decks.get(deck)?.hand !== 'items') {
      note(
        'type',
        `Only items fill slots. Put the card in the \`shop\` deck, or give ${quoted(deck)} \`hand: items\`.`,
      );
    }
    for (const ability of deck === SHOP ? abilities : []) {
      if ((ability.when ?? ability.before) === 'setup') {
        const message = 'Nobody owns an item yet at `setup`. Did you mean `launch`?';
        found.push({ code: 'no-effect', message, at: [ability, ability.when ? 'when' : 'before'] });
      } else if (['budget', 'item-limit'].includes(ability.modify?.rule ?? '')) {
        const message = 'Items start to work once the shop has closed. Put this in a power instead.';
        found.push({ code: 'no-effect', message, at: [ability, 'modify', 'key'] });
      }
    }
    return found;
  });
};

const stillRays: Lint = ({ content: { patterns = {} } }) =>
  Object.values(patterns).flatMap(({ rays }) =>
    rays.flatMap((ray): Finding[] => {
      const index = ray.findIndex(([right, ahead]) => right === 0 && ahead === 0);
      const message = "`[0, 0]` is the ship's own square, where a ray does nothing. Start from the next one.";
      return index < 0 ? [] : [{ code: 'no-effect', message, at: [ray, index] }];
    }),
  );

const noVictory: Lint = ({ content, root }) => {
  if (Object.values(content.goals ?? {}).some(({ outcome }) => outcome === 'won')) return [];
  const message = 'No goal lets anyone win. Keep `last-ship`, or add a goal with `outcome: won`.';
  return [{ code: 'unwinnable', message, at: [root, 'goals', 'key'], dependsOnTable: true }];
};

export const lints: GameLints<MercContent> = {
  own: (linting) => [offBoard, badAsteroids, idleCards, stillRays, noVictory].flatMap((lint) => lint(linting)),
  idle: ({ tiles = {}, patterns = {} }) => [
    ...Object.keys(tiles).map((id) => ({ key: 'tiles', id, wayIn: 'Put it on a square under `board.tiles`' })),
    ...Object.keys(patterns).map((id) => ({ key: 'patterns', id, wayIn: 'Name it as the `pattern` of a step' })),
  ],
  tags: [],
  words: {},
  most: { 'ships.size': COLOURS.length },
  tilesCalled({ tiles = {} }, name): string[] {
    // Any tile may lie on an empty square, or on a portal.
    if (SQUARE_KINDS.some((kind) => kind === name)) return [name, ...Object.keys(tiles)];
    return own(tiles, name) ? [name] : [];
  },
};
