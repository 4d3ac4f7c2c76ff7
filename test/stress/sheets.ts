// Mutated spreadsheets and pictures.
import { crc32, deflateSync, inflateSync } from 'node:zlib';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import writeXlsxFile from 'write-excel-file/node';
import { decode } from '../../engine/content/files';
import { loadScenario } from '../../engine/content/gate';
import { startOf } from '../../engine/content/problem';
import { anyOf } from '../../engine/core/random';
import { readBook } from '../../engine/exchange/book';
import { csvOf } from '../../engine/exchange/export';
import { importSheet } from '../../engine/exchange/import';
import { inFull } from '../../engine/exchange/outcome';
import { mapIn } from '../../engine/exchange/remembered';
import { ChoiceError, SheetError } from '../../engine/exchange/sheet';
import { readArt } from '../../node/exports/art';
import { JPEG, plainPng, turnedJpeg } from '../support/pictures';
import { judgeProblems, judgeWords, unlessRefused } from './faults';
import { below, mutatedBytes, mutatedData, mutatedText, mutatedXml } from './mutations';
import { anyGame, filesWith, HOME, mutatedYaml, remembered } from './samples';
import { exportAs, useYaml } from './uses';

const packOf = (game) => `${HOME}${game}/starter/my-expansion.pack.yaml`;

/** The starter pack's cards, as the export writes them. */
const rowsOf = remembered((game) => {
  const { assembled, ownCards } = loadScenario(filesWith({}), packOf(game));
  return Papa.parse(csvOf(assembled, ownCards), { skipEmptyLines: true }).data;
});

const partsOf = remembered(async (game) => {
  const cells = rowsOf(game).map((row) => row.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell)));
  return unzipSync(await writeXlsxFile(cells).toBuffer());
});

function mutatedRows(game, random) {
  const cellOf = (cell) => (typeof cell === 'string' ? cell : JSON.stringify(cell));
  return mutatedData(rowsOf(game), random).map((row) => [row].flat().map(cellOf));
}

/** Into this pack, the one that the sheet came from, or a new one. */
async function useSheet({ game, content, pack }, random) {
  const path = pack !== undefined || random() < 0.5 ? packOf(game) : `${HOME}new.pack.yaml`;
  const files = filesWith(pack === undefined ? {} : { [path]: pack });
  const request = { path, game, sheets: [], map: new Map(), force: random() < 0.3 };
  const imported = await unlessRefused([SheetError, ChoiceError], async () =>
    importSheet(files, await readBook('/cards', content, mapIn(pack ?? '')), request),
  );
  judgeProblems(imported?.problems ?? []);
  if (!imported?.result) return false;
  for (const line of inFull(imported.result.outcome)) judgeWords(line);
  if (random() < 0.15) await useYaml(filesWith({ [path]: imported.result.text }), path, random);
  return true;
}

export const delimited = (name, separators) => ({
  make(random) {
    const [game, way] = [anyGame(random), random()];
    const rows = way < 0.5 ? mutatedRows(game, random) : rowsOf(game);
    const text = Papa.unparse(rows, { delimiter: anyOf(separators, random) });
    const bytes = Buffer.from(way > 0.65 ? mutatedText(text, random) : text, random() < 0.1 ? 'utf16le' : 'utf8');
    return { game, path: name, content: way >= 0.5 && way <= 0.65 ? mutatedBytes(bytes, random) : bytes };
  },
  use: useSheet,
});

/** A sound sheet with headings of its own, into a pack that remembers what they mean. */
export const importMap = {
  make(random) {
    const game = anyGame(random);
    const map = Object.fromEntries(rowsOf(game)[0].map((key) => [`Our ${key}`, key]));
    const data = { game, 'x-import-map': map };
    return { game, path: 'mapped.pack.yaml', content: mutatedYaml({ game, data }, random) };
  },
  use({ game, content }, random) {
    const [keys, ...cards] = rowsOf(game);
    const sheet = Papa.unparse([keys.map((key) => `Our ${key}`), ...cards]);
    return useSheet({ game, content: Buffer.from(sheet), pack: content }, random);
  },
};

export const workbook = {
  async make(random) {
    const game = anyGame(random);
    const parts = await partsOf(game);
    const zip = (files) => zipSync(files, { level: 1, mtime: '2030-01-01T12:00' });
    if (random() < 0.25) return { game, path: 'cards.xlsx', content: mutatedBytes(zip(parts), random) };
    const names = Object.keys(parts).sort();
    const name = anyOf(random() < 0.6 ? names.filter((each) => /sheet1\.xml$|Strings/.test(each)) : names, random);
    const { [name]: old, ...others } = parts;
    const changed = random() < 0.03 ? {} : { [name]: strToU8(mutatedXml(strFromU8(old), random)) };
    return { game, path: 'cards.xlsx', content: zip({ ...others, ...changed }) };
  },
  use: useSheet,
};

/** With its check sums put right, damage gets past the first thing that a reader looks at. */
function resealed(png) {
  for (let at = 8; at + 12 <= png.length; at += 12 + png.readUInt32BE(at)) {
    const end = at + 8 + png.readUInt32BE(at);
    if (end + 4 <= png.length) png.writeUInt32BE(crc32(png.subarray(at + 4, end)), end);
  }
  return png;
}

/** The header and the unpacked pixels are changed, since nearly any change to packed ones is caught at once. */
function repainted(png, random) {
  const at = png.indexOf('IDAT') + 4;
  const end = at + png.readUInt32BE(at - 8);
  const pixels = deflateSync(mutatedBytes(inflateSync(png.subarray(at, end)), random));
  const result = Buffer.concat([png.subarray(0, at), pixels, png.subarray(end)]);
  result.writeUInt32BE(pixels.length, at - 8);
  if (random() < 0.4) result[16 + below(13, random)] = anyOf([0, 1, 2, 3, 4, 6, 8, 16, 255], random);
  return result;
}

const PAINTED = `${HOME}painted.pack.yaml`;

async function usePicture({ path, content }, random) {
  const pack = `game: space-borne\ncards: { wrench: { deck: bonus, art: ${path} } }`;
  const files = filesWith({ [PAINTED]: pack, [HOME + path]: decode(content) });
  const { art, faults } = await readArt(async (each) => files(each), [{ written: path, span: startOf(PAINTED) }]);
  for (const fault of faults.values()) judgeWords(fault);
  const [passed, luck] = [art.size > 0, random()];
  if (luck < (passed ? 0.1 : 0.002)) await exportAs(luck < 0.005 ? 'tts' : 'pdf', files, PAINTED);
  return passed;
}

export const png = {
  make(random) {
    const bytes = anyOf([mutatedBytes, repainted], random)(plainPng([200, 40, 40], 8, 6), random);
    return { path: 'art.png', content: random() < 0.9 ? resealed(bytes) : bytes };
  },
  use: usePicture,
};

export const jpeg = {
  make: (random) => ({ path: 'art.jpg', content: mutatedBytes(anyOf([JPEG, turnedJpeg(6)], random), random) }),
  use: usePicture,
};
