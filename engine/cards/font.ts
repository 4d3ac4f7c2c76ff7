// Measures text in the card font. Lines are set with no kerning and no ligatures, so a width is a plain sum.
import advances from '../generated/advances.json';

export const FONT_FAMILY = 'Source Sans 3';
export type FontStyle = keyof typeof advances;

const tables = new Map<FontStyle, Map<number, number>>();

function tableOf(style: FontStyle): Map<number, number> {
  const known = tables.get(style);
  if (known) return known;
  const table = new Map<number, number>();
  for (const run of advances[style].split(' ')) {
    const [first = 0, ...widths] = run.split(/[:,]/).map(Number);
    for (const [index, width] of widths.entries()) table.set(first + index, width);
  }
  tables.set(style, table);
  return table;
}

/** Marks, joiners and the like, which take no room of their own. */
const UNSPACED = /[\p{M}\p{Cf}]/u;

/** The characters that a printed piece cannot show. */
export function missingFrom(text: string, style: FontStyle): string[] {
  return [...text].filter((char) => !tableOf(style).has(char.codePointAt(0) ?? 0) && !/[\s\p{Cf}\p{VS}]/u.test(char));
}

/** In ems. A character that the font lacks is drawn from one of the host's, and is given a full em. */
export function widthOf(text: string, style: FontStyle): number {
  const table = tableOf(style);
  let width = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at) ?? 0;
    if (code > 0xffff) at++;
    width += table.get(code) ?? (UNSPACED.test(String.fromCodePoint(code)) ? 0 : 1000);
  }
  return width / 1000;
}
