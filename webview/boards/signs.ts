// Line drawings that say what a piece does. Each reaches about 13 from the origin.
import type { Container } from '@svgdotjs/svg.js';
import type { Piece } from '../../engine/effects/program';
import { shape, stroke } from './paint';

export const SHIELD = 'M0-13 11-9V0Q11 9 0 14-11 9-11 0V-9Z';
export const CROSSHAIR = 'M-9 0a9 9 0 1 0 18 0A9 9 0 1 0-9 0M0-14v8M0 6v8M-14 0h8M6 0h8';
export const DROP = 'M0-13C4-6 9-2 9 4A9 9 0 0 1-9 4C-9-2-4-6 0-13Z';
export const CARDS = 'M-10-8h13v20h-13zM-4-8v-4h13V8H3';
export const REPAIR = `${SHIELD}M0-5V6M-5 .5H5`;
export const SPIRAL = 'M0 0a3 3 0 0 1 3 3 5 5 0 0 1-10-1A8 8 0 0 1 9-1 12 12 0 0 1-4 12';
export const BOLT = 'M3-13-8 2h7l-2 11L8-3H1Z';
export const PIN = 'M0 13C-14-3-8-13 0-13S14-3 0 13ZM-2-4h4';
export const CHEVRONS = 'M-11-10-1 0-11 10M1-10 11 0 1 10';
export const HELMET = 'M-11 2a11 12 0 1 1 22 0v9h-22ZM-7-4H7V2Q0 7-7 2Z';
const STAR = 'M0-13 3-3 13 0 3 3 0 13-3 3-13 0-3-3Z';

/** The sign of the first key of `signs` that is a verb of the piece's, or a setting that it modifies. Else a star. */
export function signFor({ verbs, modifies }: Piece, signs: Record<string, string>): string {
  return Object.entries(signs).find(([word]) => verbs.has(word) || modifies.includes(word))?.[1] ?? STAR;
}

export function drawSign(parent: Container, sign: string, colour: string = '#ffe9a8'): void {
  shape(parent, sign, stroke(colour, 1.8));
}
