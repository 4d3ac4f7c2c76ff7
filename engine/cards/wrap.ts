// Breaks text into lines. All widths are in ems, so words are measured once and wrapped at any size.
import { type FontStyle, widthOf } from './font';

/** What cannot be broken. */
export interface Word {
  text: string;
  width: number;
  /** The room that it needs from the word before, if they share a line. */
  gap: number;
  startsLine: boolean;
}

export interface Row {
  words: Word[];
  width: number;
}

/** Scripts that are written without spaces, and break between any two characters. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
/** A word ends at a space, or after a dash or a slash, but `-1` keeps its sign and `1/2` stays whole. */
const WORD = new RegExp(
  String.raw`([ \n]*)([${UNSPACED}]\p{P}*|[-–—/]*[^-–—/ \n${UNSPACED}]+(?:[-–/]\d+[:;,.)]*)*[-–—/]*|[-–—/]+)`,
  'gu',
);
/** No drawing can show these, and XML cannot even hold some. */
const UNPRINTABLE = /(?!\n)[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u00ad]/gu;

export function printable(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.trim();
  return text.normalize().replaceAll('\t', ' ').replace(UNPRINTABLE, '').trim();
}

export function wordsOf(text: string, style: FontStyle): Word[] {
  if (text === '') return [];
  const space = widthOf(' ', style);
  const shown = printable(text);
  const words: Word[] = [];
  for (let match = WORD.exec(shown); match; match = WORD.exec(shown)) {
    const before = match[1] ?? '';
    const word = match[2] ?? '';
    words.push({ text: word, width: widthOf(word, style), gap: before ? space : 0, startsLine: before.includes('\n') });
  }
  return words;
}

/** A number goes down to the next row with its noun: the word after it or, if it ends a line, the word before. */
function takesLastWord({ words }: Row, word: Word, next: Word | undefined, width: number): boolean {
  const last = words.at(-1) as Word;
  if (words.length < 2 || word.startsLine || last.width + word.gap + word.width > width) return false;
  const pairs = (number: Word, noun: Word): boolean => /^[-+]?\d+$/.test(number.text) && /^\p{L}/u.test(noun.text);
  return pairs(last, word) || ((next?.startsLine ?? true) && pairs(word, last));
}

/** A word that is wider than `width` gets a row to itself, and sticks out. */
export function wrap(words: Word[], width: number): Row[] {
  const rows: Row[] = [];
  for (const [index, word] of words.entries()) {
    const row = rows.at(-1);
    if (row && !word.startsLine && row.width + word.gap + word.width <= width) {
      row.words.push(word);
      row.width += word.gap + word.width;
    } else if (row && takesLastWord(row, word, words[index + 1], width)) {
      const last = row.words.pop() as Word;
      row.width -= last.gap + last.width;
      rows.push({ words: [last, word], width: last.width + word.gap + word.width });
    } else rows.push({ words: [word], width: word.width });
  }
  return rows;
}

export function textOf(words: Word[]): string {
  return words.map(({ text, gap }, index) => (index > 0 && gap > 0 ? ` ${text}` : text)).join('');
}

/** As much of a text as fits with an ellipsis after it. */
export function cutShort(text: string, style: FontStyle, width: number): string {
  let room = width - widthOf('…', style);
  let kept = '';
  for (const char of text) {
    room -= widthOf(char, style);
    if (room < 0) break;
    kept += char;
  }
  return `${kept.trimEnd()}…`;
}
