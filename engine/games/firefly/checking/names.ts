// The ids that a scenario knows.
import { unseated } from '../../../content/seats';
import { isMapping, own, range } from '../../../core/data';
import type { Names } from '../../../core/facts';
import { quoted } from '../../../core/words';
import { partsOf } from '../cards/parts';
import { MOST_BRIBES } from '../cards/skill-tests';
import {
  CARD_TYPES,
  COLOURS,
  canBeAce,
  type FireflyContent,
  FREIGHT,
  HAVEN,
  MEDIC,
  memberIds,
  SECTOR_TAGS,
  SKILLS,
  ZONES,
} from '../content';
import { SECTOR_KINDS } from '../flight/map';
import { PATROLS } from '../flight/patrols';
import { MOST } from '../schemas';
import { ACTIONS } from '../state';

/** By each id that one of a crew can go by, its card. */
export function memberCardsOf({ cards = {} }: FireflyContent): Map<string, string> {
  const members = new Map<string, string>();
  for (const [card, { type, count = 1 }] of Object.entries(cards)) {
    if (type !== 'crew' && type !== 'leader') continue;
    for (const id of memberIds(card, Math.min(MOST, Number(count) || 1)))
      if (id === card || !members.has(id)) members.set(id, card);
  }
  return members;
}

/** Content with errors may hold anything. */
function wordsOn<T>(entries: Record<string, T>, key: keyof T): string[] {
  return Object.values(entries).flatMap((entry) => (Array.isArray(entry[key]) ? entry[key].map(String) : []));
}

export function names(content: FireflyContent): Names {
  const { cards = {}, sectors = {}, elsewhere = {} } = content;
  const mapped = Object.keys(sectors);
  const tags = wordsOn(sectors, 'tags');
  const options = Object.values(cards).flatMap((card) =>
    partsOf(card).flatMap(({ path }) => (path.at(-2) === 'options' ? String(path.at(-1)) : [])),
  );
  const [keywords, professions] = [wordsOn(cards, 'keywords'), [MEDIC, ...wordsOn(cards, 'professions')]];
  const coined = {
    keyword: keywords,
    profession: professions,
    ace: [...keywords, ...professions, ...Object.keys(cards).filter((id) => canBeAce(cards[id] ?? {}))],
    'sector-tag': [...SECTOR_TAGS, ...tags],
  };
  const kinds: Record<string, readonly string[]> = {
    ...coined,
    ...Object.fromEntries(
      CARD_TYPES.map((type) => [type, Object.keys(cards).filter((id) => cards[id]?.type === type)]),
    ),
    member: [...memberCardsOf(content).keys()],
    place: mapped,
    site: [...mapped, ...tags, HAVEN, ...Object.keys(isMapping(elsewhere) ? elsewhere : {})],
    'tile-or-kind': [...ZONES, ...SECTOR_KINDS, ...SECTOR_TAGS, ...tags, ...mapped],
    skill: SKILLS,
    freight: FREIGHT,
    action: ACTIONS,
    patrol: PATROLS,
    // A playtest may `refuse` any answer that the game could take.
    answer: [...options, ...range(MOST_BRIBES).map((points) => String(points + 1))],
    goal: ['story-finished', 'turn-limit'],
  };
  const explain = (kind: string, id: string): string | undefined => {
    const [card, pack] = [own(cards, id), own(elsewhere, id)];
    if (kind === 'player' && (COLOURS as readonly string[]).includes(id)) return unseated(id);
    if (pack && (kind === 'sector' || kind === 'place'))
      return `${quoted(id)} is a sector of ${pack}. Add that under \`packs\`.`;
    if (kind === 'deck' && own(content.contacts, id))
      return `The contact ${quoted(id)} needs a deck for its jobs. Add ${quoted(`${id}: { empty: nothing, hand: hand }`)} under \`decks\`.`;
    const typed = kind === 'member' || CARD_TYPES.some((type) => type === kind);
    return card && typed
      ? `${quoted(id)} is not of \`type: ${kind === 'member' ? 'crew' : kind}\`. Name a card that is.`
      : undefined;
  };
  return {
    ids: new Map(Object.entries(kinds).map(([kind, ids]) => [kind, new Set(ids)])),
    open: Object.keys(coined),
    explain,
  };
}
