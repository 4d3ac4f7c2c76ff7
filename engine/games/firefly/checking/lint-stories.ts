// Warnings about a story that cannot be won, or that is won before it is played.
import { own } from '../../../core/data';
import { counted, quoted } from '../../../core/words';
import { holds } from '../../../effects/evaluate';
import type { Condition } from '../../../effects/language';
import { clashIn } from '../../../lints/contradictions';
import type { Finding } from '../../../lints/linting';
import { HAVEN, type StoryText } from '../content';
import { sectorsOfSite } from '../flight/map';
import { rule } from '../state';
import type { Entry } from './blame';
import { canProceed, NO_WAY_THROUGH } from './lint-cards';
import { keyOf, type Review, warning } from './review';

function conjuncts(condition: Condition): Condition[] {
  return condition.all?.flatMap(conjuncts) ?? [condition];
}

/** A story may be played at another table than this one, so what the table could mend is only a note in a pack. */
function deadEnds(review: Review, id: string, story: StoryText): Finding[] {
  const { table, content, linting } = review;
  const { goals = [], victory } = story;
  const played = id === content.story;
  const findings: Finding[] = [];
  const lost = (why: string, at: Entry, dependsOnTable: boolean = false): void => {
    const causes: Entry[] = played && dependsOnTable ? [[content, 'story'], ...review.switches('havens')] : [];
    findings.push({
      ...warning(review, 'unwinnable', `${quoted(id)} cannot be won: ${why}`, at, ...causes),
      dependsOnTable,
    });
  };
  if (goals.length === 0 && !victory && table.scenario.program.goals.length === 0)
    lost('it has no `goals` and no `victory`. Give it one or both.', keyOf(content.stories ?? {}, id), true);
  const ownHavens = !played && table.scenario.stories.get(id)?.modifies.includes('havens');
  for (const [index, goal] of goals.entries()) {
    const [which, pack] = [`goal ${index + 1}`, own(content.elsewhere, goal.site)];
    if (goal.site === HAVEN && !rule(table, 'havens') && !ownHavens)
      lost(
        `${which} is at a haven, and nobody has one. Set \`havens: true\`, or \`modify\` it in the story.`,
        [goal, 'site'],
        true,
      );
    // A story bound for another pack's map waits for that pack, as a card does.
    if (pack && played && sectorsOfSite(table, table.state.turn, goal.site).length === 0)
      lost(`${which} is at ${quoted(goal.site)}, a sector of ${pack}. Add that under \`packs\`.`, [goal, 'site'], true);
    if (!canProceed({ test: goal.test }))
      lost(`each result of the test of ${which} ends the attempt. ${NO_WAY_THROUGH}`, keyOf(goal, 'test'));
  }
  const conditions = victory ? conjuncts(victory) : [];
  const clash = clashIn(linting, new Map(), conditions);
  if (clash) lost(`${clash.why}. Change \`victory\`.`, clash.at);
  const most: Record<string, [number, string]> = {
    'you.goals': [goals.length, 'goal'],
    'you.solid.size': [table.scenario.contacts.size, 'contact'],
  };
  for (const condition of conditions) {
    const { fact = '', above, is } = condition;
    const [limit = Infinity, noun = ''] = own(most, fact) ?? [];
    const least = typeof above === 'number' ? above + 1 : Number(is);
    if (least > limit)
      lost(
        `it asks for ${counted(least, noun)}, and the game has ${limit}. Ask for fewer.`,
        [condition, is === undefined ? 'above' : 'is'],
        noun === 'contact',
      );
  }
  return findings;
}

function wonAtOnce(review: Review): Finding[] {
  const { table, content } = review;
  const story = own(content.stories, table.scenario.story.id);
  const { goals = [], victory } = story ?? {};
  // Only money is settled before the players have made their choices.
  if (!story || goals.length > 0 || !victory || conjuncts(victory).some(({ fact }) => fact !== 'you.money')) return [];
  if (!table.scenario.players.some((you) => holds(table, { you }, victory))) return [];
  const message = `${quoted(table.scenario.story.id)} is won before the first move: the starting money meets its \`victory\`. Change one of them.`;
  const causes = [keyOf(content.rules, 'starting-money'), keyOf(content, 'given'), keyOf(content, 'story')];
  return [{ ...warning(review, 'no-effect', message, keyOf(story, 'victory'), ...causes), dependsOnTable: true }];
}

/** A pack offers its stories and Set Up cards to any scenario. A scenario's own are for itself. */
function unpicked({ content, before, linting }: Review): Finding[] {
  if (linting.isPack) return [];
  return (
    [
      ['stories', 'story'],
      ['setups', 'setup'],
    ] as const
  ).flatMap(([key, choice]) =>
    Object.keys(content[key] ?? {})
      .filter((id) => id !== content[choice] && !own(before[key], id))
      .map(
        (id): Finding => ({
          code: 'unused',
          message: `This is not played. Write \`${choice}: ${id}\`, or remove it.`,
          at: keyOf(content[key] ?? {}, id),
        }),
      ),
  );
}

function stories(review: Review): Finding[] {
  return Object.entries(review.content.stories ?? {}).flatMap(([id, story]) => deadEnds(review, id, story));
}

export const storyLints = [stories, wonAtOnce, unpicked];
