// A saved object for Tabletop Simulator, with its thumbnail and its pictures.
import { stemOf } from '../../../engine/content/files';
import { type Mapping, sum } from '../../../engine/core/data';
import { counted, joined } from '../../../engine/core/words';
import { type Choices, ExportError, type Exported, type Version } from '../exporter';
import { BOARD, type Lot, lotsOf } from '../lots';
import { warningsOn } from '../warnings';
import { folderAt } from './address';
import { Objects, spotOf } from './objects';
import { withPhotos } from './photos';
import { Pictures } from './pictures';
import { type Pile, pilesOf } from './piles';
import { renderer } from './raster';

/** Every copy is written out in full. */
const MOST_PIECES = 10_000;

function copiesIn(lots: Lot[]): number {
  return sum(lots.map(({ copies }) => copies));
}

function whyNothing({ only, against }: Choices): string {
  if (only?.includes(BOARD)) return 'Boards are not exported to Tabletop Simulator. Choose decks or kinds of piece.';
  if (against) return 'No piece differs from the other version, so there is nothing to export.';
  return 'There are no such pieces to export. A pack gives only its own, unless you ask for all.';
}

function summary(piles: Pile[], sheets: number): string {
  const decks = piles.filter(({ format }) => format);
  const bags = piles.filter(({ format }) => !format);
  const held = (some: Pile[], noun: string): string => counted(copiesIn(some.flatMap(({ lots }) => lots)), noun);
  return joined([
    ...(decks.length > 0 ? [`${held(decks, 'card')} on ${counted(sheets, 'sheet')}`] : []),
    ...(bags.length > 0 ? [`${held(bags, 'piece')} in ${counted(bags.length, 'bag')}`] : []),
  ]);
}

export async function exportTts(version: Version, choices: Choices, pause: () => Promise<void>): Promise<Exported> {
  const { scenario, path } = version;
  const objects = new Objects(scenario, folderAt(choices.url));
  const piles = pilesOf(scenario, lotsOf(version, choices));
  const lots = piles.flatMap((pile) => pile.lots);
  const [first] = piles;
  if (!first) throw new ExportError(whyNothing(choices));
  if (copiesIn(lots) > MOST_PIECES) {
    throw new ExportError(
      `That is ${copiesIn(lots)} pieces, and a saved object may hold ${MOST_PIECES}. Lower a count, or export only some of the decks.`,
    );
  }
  const render = await renderer();
  const drawn = await withPhotos(version, lots, render, pause);
  const pictures = new Pictures(drawn, render, pause);
  const states: Mapping[] = [];
  let sheetCount = 0;
  for (const [index, pile] of piles.entries()) {
    const spot = spotOf(index, piles.length);
    if (pile.format) {
      const sheets = await pictures.sheets(pile, pile.format);
      sheetCount += sheets.length;
      states.push(objects.deck(pile, pile.format, sheets, spot));
    } else states.push(objects.bag(pile, await pictures.figures(pile), spot));
  }
  // The list of saved objects shows the file's name, and every game's base pack has the same one.
  const name = stemOf(path) === 'base' ? `${scenario.game.id}-base` : stemOf(path);
  const save = { SaveName: '', GameMode: '', Date: '', Table: '', Sky: '', Note: '', Rules: '', ObjectStates: states };
  return {
    // The saved object is written last, so that it never names a picture that is not there.
    content: new Map<string, Uint8Array | string>([
      ...pictures.files,
      [`${name}.png`, pictures.thumbnail(first)],
      [`${name}.json`, `${JSON.stringify(save, undefined, 2)}\n`],
    ]),
    problems: warningsOn(drawn, lots),
    said: summary(piles, sheetCount),
  };
}
