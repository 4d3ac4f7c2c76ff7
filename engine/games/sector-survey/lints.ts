// What Sector Survey tells the shared lints, and its own: victories, cards and squares that play cannot reach.
import { own } from '../../core/data';
import { counted, joined, quoted } from '../../core/words';
import type { Condition } from '../../effects/language';
import type { Square } from '../../grid/grid';
import type { Finding, GameLints, Linting } from '../../lints/linting';
import { type Ceilings, ceilingsOf } from './ceilings';
import { type SurveyContent, UPGRADE } from './content';
import type { SurveyScenario } from './state';
import { asCount, isVictory } from './victories';

type SurveyLinting = Linting<SurveyContent>;

/** The keys of a file that can put something out of reach, likeliest first. */
const CAUSES = ['resources', 'board', 'cards', 'pieces', 'resource-types', 'rules', 'packs'];

/** The entry itself if this file wrote it, or else the part of this file that may have done it. */
function blame({ root, wrote }: SurveyLinting, entry: object, key: string, causes: string[] = CAUSES): Finding['at'] {
  if (wrote(entry, key)) return [entry, key, 'key'];
  return [root, causes.find((each) => root[each] !== undefined) ?? '', 'key'];
}

/** Why a condition can never hold for `you`. */
function whyNever(scenario: SurveyScenario, ceilings: Ceilings, condition: Condition): string | undefined {
  const { all = [], any, fact = '', above } = asCount(scenario, condition);
  const whyNot = (each: Condition): string | undefined => whyNever(scenario, ceilings, each);
  const ways = any?.map(whyNot);
  if (ways) return ways.every(Boolean) ? ways[0] : undefined;
  const ceiling = ceilings.get(fact);
  if (!ceiling || typeof above !== 'number') return all.map(whyNot).find(Boolean);
  return above < ceiling.most ? undefined : `${quoted(fact)} must reach ${Math.floor(above) + 1}, and ${ceiling.why}`;
}

function lostVictories(linting: SurveyLinting, ceilings: Ceilings): Finding[] {
  return Object.entries(linting.content.goals ?? {}).flatMap(([id, goal]) => {
    const why = isVictory(goal) && goal.if && whyNever(linting.scenario as SurveyScenario, ceilings, goal.if);
    if (!why) return [];
    const message = `The victory ${quoted(id)} cannot be reached: ${why}. Change one of the two, or remove the goal with \`${id}: null\`.`;
    return { code: 'unwinnable', message, at: blame(linting, goal, 'if'), dependsOnTable: true };
  });
}

function deadCards(linting: SurveyLinting, ceilings: Ceilings): Finding[] {
  const { content, scenario } = linting;
  if (scenario.program.modified.has('discount')) return [];
  const discount = Number(content.rules.discount);
  return Object.entries(content.cards ?? {}).flatMap(([id, card]) => {
    const short = Object.entries(card.requires ?? {}).find(
      ([type, count]) => count > 0 && count - discount > (ceilings.get(`you.${type}`)?.most ?? count),
    );
    if (!short || card.count === 0) return [];
    const [type, count] = short;
    const message = `${quoted(id)} can never be played: it requires ${count} ${type}, and ${ceilings.get(`you.${type}`)?.why}. Lower that, or add resources.`;
    return { code: 'never-holds', message, at: blame(linting, card.requires ?? {}, type), dependsOnTable: true };
  });
}

/** Tokens that block and that no effect shifts. A Station can still be put beside what they wall off. */
function walledSpots(linting: SurveyLinting): Finding[] {
  const { terrain, blockers, spots, entries, program } = linting.scenario as SurveyScenario;
  const pieces = [...program.cards.values(), ...program.tokens.values(), ...program.powers, ...program.scenarioPieces];
  if (pieces.some(({ verbs }) => verbs.has('token'))) return [];
  const isWall = (square: Square): boolean => blockers.includes(terrain.get(square) ?? '');
  const at = blame(linting, linting.content.board ?? {}, 'tokens', ['board', 'tokens', 'packs']);
  const buried = [...spots.keys()].filter(isWall);
  const messages = [
    ...(buried.length > 0
      ? [
          `A token that blocks lies on the ${buried.length === 1 ? 'resource' : 'resources'} at ${joined(buried)}, which no piece can map. Move one or the other.`,
        ]
      : []),
    ...Object.entries(entries)
      .filter(([, squares]) => squares.every(isWall))
      .map(([side]) => `Tokens block every entry of the ${side} player, whose ships can never enter. Clear one.`),
  ];
  return messages.map((message) => ({ code: 'unused', message, at, dependsOnTable: true }));
}

function strandedShips(linting: SurveyLinting): Finding[] {
  const { content } = linting;
  const { kinds, program } = linting.scenario as SurveyScenario;
  const steps = Number(content.rules['entry-steps']) - Number(content.rules['move-bonus']);
  if (program.modified.has('move-bonus') || program.modified.has('entry-steps')) return [];
  const improves = JSON.stringify([content.cards, content.powers, content.given]);
  return [...kinds.values()]
    .filter(
      ({ id, station, move }) => !station && move < steps && !improves.includes(`"upgrade-move":{"piece":"${id}"`),
    )
    .map(({ id, move }) => ({
      code: 'unused',
      message: `The ship ${quoted(id)} has Move ${move}, and entering the board takes ${counted(steps, 'step')}. Raise its \`move\`, or make it a \`station\`.`,
      at: blame(linting, content.pieces ?? {}, id, ['rules', 'packs']),
    }));
}

/** The settings that stop all mapping at 0. */
const ESSENTIALS = ['pieces-per-turn', 'mappings-per-turn'];

function idleTurns(linting: SurveyLinting): Finding[] {
  const { content, scenario } = linting;
  return ESSENTIALS.filter((name) => content.rules[name] === 0 && !scenario.program.modified.has(name)).map((name) => ({
    code: 'unwinnable',
    message: `With ${quoted(name)} at 0, no piece can ever map. Raise it, or add something that will \`modify\` it.`,
    at: blame(linting, content.rules, name, ['rules', 'packs']),
    dependsOnTable: true,
  }));
}

export const lints: GameLints<SurveyContent> = {
  own(linting): Finding[] {
    const ceilings = ceilingsOf(linting);
    return [
      ...lostVictories(linting, ceilings),
      ...deadCards(linting, ceilings),
      ...walledSpots(linting),
      ...strandedShips(linting),
      ...idleTurns(linting),
    ];
  },
  idle: ({ pieces = {}, resources = {} }) => [
    ...Object.keys(pieces)
      .filter((id) => !own(pieces, id)?.start && !own(pieces, id)?.station)
      .map((id) => ({ key: 'pieces', id, wayIn: 'Give it a `start`, or a card that will `deploy` it' })),
    ...Object.keys(resources)
      .filter((id) => own(resources, id)?.count === 0)
      .map((id) => ({ key: 'resources', id, wayIn: 'Raise its `count`, or name it under `board.spots`' })),
  ],
  tags: [UPGRADE],
  words: {},
  most: {},
  tilesCalled: (_, name) => [name],
};
