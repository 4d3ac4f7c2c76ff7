// A saved object for Tabletop Simulator, with its thumbnail and its pictures.
import { stemOf } from '../../../engine/content/files';
import type { Mapping } from '../../../engine/core/data';
import { counted, joined } from '../../../engine/core/words';
import { type Choices, ExportError, type Exported, type Version } from '../exporter';
import { warningsOn } from '../warnings';
import { folderAt } from './address';
import { Objects } from './objects';
import { withPhotos } from './photos';
import { Pictures } from './pictures';
import { copiesIn, type Piles, pilesOf } from './piles';
import { renderer } from './raster';
import { boardSpot, spotOf } from './table';

/** Every copy is written out in full. */
const MOST_PIECES = 10_000;

function summary({ decks, bags, board }: Piles, sheets: number): string {
  const cards = counted(copiesIn(decks.flatMap(({ lots }) => lots)), 'card');
  const pieces = counted(copiesIn(bags.flatMap(({ figures }) => figures)), 'piece');
  return joined([
    ...(decks.length > 0 ? [`${cards} on ${counted(sheets, 'sheet')}`] : []),
    ...(bags.length > 0 ? [`${pieces} in ${counted(bags.length, 'bag')}`] : []),
    ...(board ? ['the board'] : []),
  ]);
}

function checkSize({ decks, bags, board }: Piles, { against }: Choices): void {
  const count = copiesIn([...decks.flatMap(({ lots }) => lots), ...bags.flatMap(({ figures }) => figures)]);
  if (count > MOST_PIECES) {
    throw new ExportError(
      `That is ${count} pieces, and an export may hold ${MOST_PIECES}. Lower a count, or export only some of the decks.`,
    );
  }
  if (count > 0 || board) return;
  throw new ExportError(
    against
      ? 'No piece differs from the other version, so there is nothing to export.'
      : 'There are no such pieces to export. A pack gives only its own, unless you ask for all.',
  );
}

export async function exportTts(version: Version, choices: Choices, pause: () => Promise<void>): Promise<Exported> {
  const { scenario, path } = version;
  const objects = new Objects(scenario, folderAt(choices.url));
  const piles = pilesOf(version, choices);
  checkSize(piles, choices);
  const { lots, decks, bags, board } = piles;
  const render = await renderer();
  const drawn = await withPhotos(version, lots, render, pause);
  const pictures = new Pictures(drawn, render, pause);
  const pileCount = decks.length + bags.length;
  const states: Mapping[] = [];
  let sheetCount = 0;
  for (const deck of decks) {
    const sheets = await pictures.sheets(deck);
    sheetCount += sheets.length;
    states.push(objects.deck(deck, sheets, spotOf(states.length, pileCount)));
  }
  for (const bag of bags) {
    const spot = spotOf(states.length, pileCount);
    const contents: Mapping[] = [];
    for (const figure of bag.figures) contents.push(...objects.figures(figure, await pictures.sides(figure), spot));
    states.push(objects.bag(bag, contents, spot));
  }
  if (board) states.push(...objects.figures(board, await pictures.sides(board), boardSpot(board.face, pileCount)));
  // The list of saved objects shows the file's name, and every game's base pack has the same one.
  const name = stemOf(path) === 'base' ? `${scenario.game.id}-base` : stemOf(path);
  const save = { SaveName: '', GameMode: '', Date: '', Table: '', Sky: '', Note: '', Rules: '', ObjectStates: states };
  return {
    // The saved object is written last, so that it never names a picture that is not there.
    content: new Map<string, Uint8Array | string>([
      ...pictures.files,
      [`${name}.png`, pictures.thumbnail(piles)],
      [`${name}.json`, `${JSON.stringify(save, undefined, 2)}\n`],
    ]),
    problems: [...warningsOn(drawn, lots), ...piles.problems],
    said: summary(piles, sheetCount),
  };
}
