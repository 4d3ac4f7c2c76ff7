// A prototype to print and cut out.
import { missingFrom } from '../../../engine/cards/font';
import { baseName } from '../../../engine/content/files';
import { error, type Problem, startOf, tidied } from '../../../engine/content/problem';
import { distinct, sum } from '../../../engine/core/data';
import { counted, joined, quoted } from '../../../engine/core/words';
import { type Choices, ExportError, type Exporter, type Version } from '../exporter';
import { arranged } from './arrange';
import { type Contents, contentsOf, type Entry } from './contents';
import { addPage, bytesOf, openPdf } from './document';
import { drawKey, keyPages } from './key';
import { drawFooter } from './marks';
import { PAPERS, type Room } from './paper';
import { withUsableArt } from './pictures';
import { Press } from './press';
import { drawBacks, drawFront, type Job } from './sheet';

/** A ream. */
const MOST_SHEETS = 500;

interface Page {
  title: string;
  footer: Room['footer'];
  draw(): void;
}

function* leavesOf(job: Job, contents: Contents, choices: Choices, cut: (entry: Entry) => void): Generator<Page[]> {
  const isDuplex = (choices.backs ?? 'none') !== 'none';
  // Without it, a printer would put the next page on the back of this one.
  const blank: Page = { title: 'Blank back', footer: 'bottom', draw: () => {} };
  for (const sheet of arranged(contents.items, job.paper, job.bleed)) {
    const front = { ...sheet, draw: () => drawFront(job, sheet) };
    const back = { ...sheet, title: `Backs of ${sheet.title}`, draw: () => drawBacks(job, sheet, choices) };
    yield isDuplex ? [front, sheet.placed.some(({ item }) => item.back) ? back : blank] : [front];
  }
  for (const page of keyPages(job, contents.key, cut)) {
    yield [{ title: 'Key', footer: 'bottom', draw: () => drawKey(job, page) }, ...(isDuplex ? [blank] : [])];
  }
}

function nothingIn({ path }: Version, { against, only }: Choices): string {
  if (against) return `Nothing that is printed has changed since ${baseName(against.path)}, so no PDF was written.`;
  const pieces = only ? `nothing of ${joined(only.map(quoted), 'or')}` : 'no pieces';
  return `${baseName(path)} has ${pieces} to print. For the pieces that a pack builds on, add --all.`;
}

function summary({ items, key }: Contents): string {
  const things = distinct(items.map(({ noun }) => noun)).map((noun) => {
    const alike = items.filter((item) => item.noun === noun);
    if (noun === 'board') return `the ${alike[0]?.name.toLowerCase()}`;
    return counted(sum(alike.map(({ copies }) => copies)), noun, noun.replace(/y$/, 'ie').concat('s'));
  });
  return joined([...things, ...(key.length > 0 ? ['a key'] : [])]);
}

/** Of the characters that no other warning names: those on a board, in a card's picture, on a back or in the key. */
function glyphWarnings({ path }: Version, { items, key, problems }: Contents, { missing }: Press): Problem[] {
  const named = new Set(problems.flatMap(({ code, message }) => (code === 'missing-glyph' ? [...message] : [])));
  const warning = (chars: string[], where: string, span = startOf(path)): Problem[] => {
    if (chars.length === 0) return [];
    const shown = joined(distinct(chars).slice(0, 6).map(quoted), 'or');
    const message = `The font has no ${shown}, ${where}, so a box is printed there. Use a word, or a Latin, Greek or Cyrillic letter.`;
    return [error('missing-glyph', message, span)];
  };
  return [
    ...items.flatMap(({ name, face, back, noun }) => {
      const chars = [face, back].flatMap((side) => (side && missing.get(side)) ?? []);
      const unnamed = chars.filter((char) => !named.has(char));
      for (const char of unnamed) named.add(char);
      return warning(unnamed, `on ${noun === 'board' ? `the ${name.toLowerCase()}` : quoted(name)}`);
    }),
    ...key.flatMap(({ piece, words }) =>
      warning(missingFrom(words, 'regular'), `in the key to ${quoted(piece.name)}`, piece.source()),
    ),
  ];
}

export const exportPdf: Exporter = async (given, choices, pause) => {
  const name = baseName(given.path);
  const pdf = openPdf(name);
  const version = withUsableArt(pdf, given);
  const contents = contentsOf(version, choices);
  if (contents.items.length + contents.key.length === 0) throw new ExportError(nothingIn(version, choices));
  const { bleed = 0 } = choices;
  const job = { pdf, press: new Press(pdf, bleed), paper: PAPERS[choices.paper ?? 'a4'], bleed };
  const cut = ({ piece }: Entry): void => {
    const message = `The text of ${quoted(piece.name)} is longer than a column of the key, and is cut off. Shorten it.`;
    contents.problems.push(error('text-overflow', message, piece.source() ?? startOf(version.path)));
  };
  const leaves: Page[][] = [];
  for (const leaf of leavesOf(job, contents, choices, cut)) {
    if (leaves.push(leaf) <= MOST_SHEETS) continue;
    throw new ExportError(
      `To print ${summary(contents)} would take more than ${MOST_SHEETS} sheets. Print a part at a time with --only, or lower a count.`,
    );
  }
  const pages = leaves.flat();
  for (const [index, { title, footer, draw }] of pages.entries()) {
    await pause();
    addPage(pdf, job.paper);
    draw();
    drawFooter(pdf, job.paper, footer, `${title}  ·  ${name}`, `Page ${index + 1} of ${pages.length}`);
  }
  return {
    content: await bytesOf(pdf),
    problems: tidied([...contents.problems, ...glyphWarnings(version, contents, job.press)]),
    said: `${summary(contents)} on ${counted(pages.length, 'page')}`,
  };
};
