// Where the text speaks of each sector.
import { BUNDLED } from '../../../../engine/content/files';
import { locate, nodeSpan, originsOf } from '../../../../engine/content/origins';
import type { Span } from '../../../../engine/core/source';
import { branchesOf } from '../../../../engine/games/firefly/checking/check-cards';
import { type FireflyCardText, type FireflyContent, SITE_KEYS } from '../../../../engine/games/firefly/content';
import type { Gesture } from '../../../../engine/games/firefly/paint';

type Sectors = NonNullable<FireflyContent['sectors']>;

/** Its id, in the last layer that has a word on it. */
export function spanOfSector(sectors: Sectors, id: string | undefined): Span | undefined {
  return id !== undefined && id in sectors ? locate(sectors, id, 'key') : undefined;
}

/** Tells a route which end is the designer's own: one that the open file defines, or else one that is not bundled. */
export function withOwnEnd(sectors: Sectors, openFile: string, gesture: Gesture): Gesture {
  if (gesture.tool !== 'route') return gesture;
  const ownership = (id: string): number => {
    const file = originsOf(sectors[id] ?? {}).at(-1)?.page.file ?? BUNDLED;
    return Number(file === openFile) + Number(!file.startsWith(BUNDLED));
  };
  const lead = ownership(gesture.from) - ownership(gesture.to);
  return lead === 0 ? gesture : { ...gesture, own: lead > 0 ? gesture.from : gesture.to };
}

/** The sectors whose entry, in any layer, takes in this line, or that a card or a goal names on it. */
export function sectorsOnLine(content: FireflyContent, file: string, line: number): string[] {
  const { sectors = {}, cards = {}, stories = {} } = content;
  const isHere = (span: Span | undefined): boolean => span?.file === file && span.line <= line && line <= span.endLine;
  const entries = Object.entries(sectors).filter(
    ([id, sector]) =>
      isHere(spanOfSector(sectors, id)) || originsOf(sector).some(({ page, node }) => isHere(nodeSpan(page, node))),
  );
  const parts = [cards, stories].flatMap(Object.values).flatMap(branchesOf) as FireflyCardText[];
  const sites = parts.flatMap((part) =>
    SITE_KEYS.flatMap((key) => (part[key] && isHere(locate(part, key)) ? part[key] : [])),
  );
  const named = Object.entries(sectors).filter(([id, { tags = [] }]) =>
    [id, ...tags].some((word) => sites.includes(word)),
  );
  return [...entries, ...named].map(([id]) => id);
}
