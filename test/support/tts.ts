import { PNG } from 'pngjs';
import { exported, versionOf } from '../../node/exports';
import { filesOf } from './files';

const HOST = 'https://example.com/game/';

/** Reads an export as Tabletop Simulator would. `read` gives a file's bytes by its address. */
export function savedObject(text, read) {
  const decoded = new Map();
  const image = (url) => decoded.get(url) ?? decoded.set(url, PNG.sync.read(Buffer.from(read(url)))).get(url);
  const piles = JSON.parse(text).ObjectStates;
  const all = piles.flatMap((pile) => [pile, ...(pile.ContainedObjects ?? [])]);
  const sheetOf = ({ CardID, CustomDeck }) => CustomDeck[Math.floor(CardID / 100)];
  function faceOf(card) {
    const { FaceURL, NumWidth, NumHeight } = sheetOf(card);
    const [sheet, slot] = [image(FaceURL), card.CardID % 100];
    const [width, height] = [sheet.width / NumWidth, sheet.height / NumHeight];
    const face = new PNG({ width, height });
    PNG.bitblt(sheet, face, (slot % NumWidth) * width, Math.floor(slot / NumWidth) * height, width, height);
    return face;
  }
  return { text, piles, all, cards: all.filter(({ Name }) => Name === 'Card'), image, sheetOf, faceOf };
}

/** At shares of the width and the height. */
export function colourAt({ width, height, data }, across, down) {
  const at = 4 * (Math.floor(down * height) * width + Math.floor(across * width));
  return [...data.subarray(at, at + 4)];
}

export async function packVersion(pack, others = {}) {
  const files = filesOf({ '/my.pack.yaml': { game: 'space-borne', ...pack }, ...others });
  const { version, problems } = await versionOf(async (path) => files(path), '/my.pack.yaml');
  if (!version) throw new Error(problems.map(({ message }) => message).join('\n'));
  return version;
}

export async function ttsOf(pack, { files = {}, pause = async () => {}, ...choices } = {}) {
  const made = await exported('tts', await packVersion(pack, files), { url: HOST, ...choices }, pause);
  return { ...made, ...savedObject(made.content.get('my.json'), (url) => made.content.get(url.replace(HOST, ''))) };
}
