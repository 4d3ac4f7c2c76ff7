// Reads a PDF back with pdf.js. Lengths are in mm from the top left corner of the page.
import { getDocument, OPS, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';

const MM = 25.4 / 72;

/** To a hundredth of a mm, and never -0. */
export const near = (length) => Math.round(length * 100) / 100 + 0;

function boxAround(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const box = { left, right, top, bottom, width: right - left, height: bottom - top };
  const all = { ...box, x: (left + right) / 2, y: (top + bottom) / 2 };
  return Object.fromEntries(Object.entries(all).map(([name, length]) => [name, near(length)]));
}

const corners = (x, y, right, bottom) => [
  [x, y],
  [right, y],
  [right, bottom],
  [x, bottom],
];

function along([p0, p1, p2, p3], t) {
  const u = 1 - t;
  return [0, 1].map((i) => u ** 3 * p0[i] + 3 * u * u * t * p1[i] + 3 * u * t * t * p2[i] + t ** 3 * p3[i]);
}

/** Adds each stroke of the pen to `paths`. pdf.js may hand one over in two halves. */
function addPaths(paths, [ops, numbers], matrix) {
  const left = [...numbers];
  const next = () => Util.applyTransform(left.splice(0, 2), matrix);
  for (const op of ops) {
    if (op === OPS.moveTo || op === OPS.rectangle) paths.push({ points: [] });
    const { points } = paths.at(-1);
    if (op === OPS.moveTo || op === OPS.lineTo) points.push(next());
    else if (op === OPS.rectangle) {
      const [x, y, width, height] = left.splice(0, 4);
      points.push(...corners(x, y, x + width, y + height).map((point) => Util.applyTransform(point, matrix)));
    } else if (op === OPS.curveTo || op === OPS.curveTo2) {
      const curve = [points.at(-1), op === OPS.curveTo ? next() : points.at(-1), next(), next()];
      points.push(...[0.25, 0.5, 0.75, 1].map((t) => along(curve, t)));
    }
  }
}

async function readPage(page) {
  const { fnArray, argsArray } = await page.getOperatorList();
  const [, , width, height] = page.view.map((length) => length * MM);
  const read = { width: near(width), height: near(height), pieces: [], paths: [], lines: [], pictures: [] };
  const [saved, fonts] = [[], new Set()];
  let [matrix, depth] = [[MM, 0, 0, -MM, 0, height], 0];
  const around = (box) => boxAround(corners(...box).map((point) => Util.applyTransform(point, matrix)));
  for (const [index, op] of fnArray.entries()) {
    const args = argsArray[index];
    const holder = depth > 0 ? read.pieces.at(-1) : read;
    if (op === OPS.save || op === OPS.paintFormXObjectBegin) saved.push(matrix);
    if (op === OPS.restore || op === OPS.paintFormXObjectEnd) matrix = saved.pop();
    if (op === OPS.transform) matrix = Util.transform(matrix, args);
    if (op === OPS.constructPath) addPaths(holder.paths, args, matrix);
    if (op === OPS.beginText) holder.lines.push('');
    if (op === OPS.showText) holder.lines.push(holder.lines.pop() + args[0].map(({ unicode }) => unicode).join(''));
    if (op === OPS.paintImageXObject) holder.pictures.push(around([0, 0, 1, 1]));
    if (op === OPS.setFont) fonts.add(page.commonObjs.get(args[0]));
    if (op === OPS.paintFormXObjectEnd) depth--;
    if (op === OPS.paintFormXObjectBegin && depth++ === 0) {
      // `up` is the way that the top of the piece points.
      const up = [near(-matrix[2]), near(-matrix[3])];
      read.pieces.push({ ...around(args[1]), up, paths: [], lines: [], pictures: [] });
    }
  }
  for (const path of [read, ...read.pieces].flatMap(({ paths }) => paths)) Object.assign(path, boxAround(path.points));
  return { ...read, fonts: [...fonts], footer: read.lines.find((line) => line.startsWith('Page ')) };
}

/** Each page with its pieces, and the paths and lines of text that are on none of them. */
export async function pagesOf(bytes) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), stopAtErrors: true }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) pages.push(await readPage(await pdf.getPage(number)));
  await pdf.destroy();
  return pages;
}
