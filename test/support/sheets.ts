import { strToU8, zipSync } from 'fflate';
import { parse } from 'yaml';
import { readBook } from '../../engine/exchange/book';
import { importSheet } from '../../engine/exchange/import';
import { filesOf } from './files';

export const PACK = '/my.pack.yaml';

/** Imports a text or bytes, into `pack` if that is given. `cards` are the pack's own entries. */
export async function imported(sheet, { pack, others = {}, map = {}, separator, ...request } = {}) {
  const columns = new Map(Object.entries(map));
  const book = await readBook('/cards.csv', typeof sheet === 'string' ? strToU8(sheet) : sheet, columns, separator);
  const files = filesOf(pack === undefined ? others : { ...others, [PACK]: pack });
  const usual = { path: PACK, game: 'space-borne', deck: 'bonus', sheets: [], map: columns };
  const { result, problems } = importSheet(files, book, { ...usual, ...request });
  const said = (severity) => problems.filter((each) => each.severity === severity).map(({ message }) => message);
  return {
    ...result?.outcome,
    text: result?.text,
    cards: result && parse(result.text, { merge: true }).cards,
    problems,
    errors: said('error'),
    warnings: said('warning'),
    notes: said('info'),
  };
}

/** The parts of a workbook whose tabs are given as XML rows. The first tab is in the last file. */
export function workbookParts(tabs) {
  const names = Object.keys(tabs);
  const fileOf = (at) => `worksheets/sheet${names.length - at}.xml`;
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  return {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="${fileOf(at)}"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [`xl/${fileOf(at)}`, `<worksheet><sheetData>${tabs[name]}</sheetData></worksheet>`]),
    ),
  };
}

export function zipped(parts) {
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), { level: 1 });
}

/** A cell is a text, or `[attributes, XML]`. */
export function xmlRow(number, ...cells) {
  const written = cells.map((cell, at) => {
    const [attributes, inner] = Array.isArray(cell) ? cell : ['t="inlineStr"', `<is><t>${cell}</t></is>`];
    return `<c r="${'ABCDEF'[at]}${number}" ${attributes}>${inner}</c>`;
  });
  return `<row r="${number}">${written.join('')}</row>`;
}
