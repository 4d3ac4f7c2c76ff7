// Reads from the card font how far each character advances, so that no host has to parse a font to lay out a card.
import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';

const FILES = { regular: 'Regular', bold: 'Bold', italic: 'It' };

/** Thousandths of an em, as runs of neighbouring characters: `32:200,289 160:200` starts with a space of 200. */
function advancesOf(file: string): string {
  const font = create(readFileSync(`node_modules/source-sans/TTF/SourceSans3-${file}.ttf`)) as Font;
  const codes = font.characterSet.filter((code) => font.hasGlyphForCodePoint(code)).sort((a, b) => a - b);
  const entries = codes.map((code, index) => {
    const advance = Math.round((font.glyphForCodePoint(code).advanceWidth * 1000) / font.unitsPerEm);
    return codes[index - 1] === code - 1 ? `,${advance}` : ` ${code}:${advance}`;
  });
  return entries.join('').trim();
}

export function fontFiles(): Map<string, string> {
  const advances = Object.fromEntries(Object.entries(FILES).map(([style, file]) => [style, advancesOf(file)]));
  return new Map([
    ['engine/generated/advances.json', `${JSON.stringify(advances, null, 2)}\n`],
    ['docs/font-licence.txt', readFileSync('node_modules/source-sans/LICENSE.md', 'utf8').replaceAll('\r', '')],
  ]);
}
