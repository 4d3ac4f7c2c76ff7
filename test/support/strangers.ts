// Each game's starter as a stranger might have written it.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

export const MARKUP = '<img src=x class=theirs>';

/** A place and a card that each starter defines. */
const PIECES = {
  'space-borne': { tiles: 'solar-sail', cards: 'lucky-wrench' },
  'sector-survey': { tokens: 'beacon', cards: 'ion-drive' },
  'space-mercenaries': { tiles: 'solar-flare', cards: 'scatter-gun' },
  smugglers: { tiles: 'derelict', cards: 'afterburner' },
  firefly: { sectors: 'rust-moon', cards: 'tinker-joss' },
};

/** Its place and its card get these ids, and markup for their words. The scenario comes first. */
export function strangersStarter(game, ids) {
  const names = ['my-game.scenario.yaml', 'my-expansion.pack.yaml'];
  const [scenario, pack] = names.map((name) => parse(readFileSync(`scenarios/${game}/starter/${name}`, 'utf8')));
  const pieces = Object.entries(PIECES[game]);
  for (const [key, id] of pieces) Object.assign(pack[key][id], { name: MARKUP, text: MARKUP });
  const textOf = (content) =>
    pieces.reduce((text, [, id], at) => text.replaceAll(id, ids[at]), JSON.stringify({ ...content, name: MARKUP }));
  return Object.fromEntries([scenario, pack].map((content, at) => [names[at], textOf(content)]));
}
