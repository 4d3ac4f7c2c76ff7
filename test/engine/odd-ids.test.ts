// Names that every JavaScript object has are ordinary ids, in every game and all the way to the lab and the exports.

import { expect, test } from 'vitest';
import { checkFile } from '../../engine/content/check';
import { GAMES } from '../../engine/games';
import { planOf } from '../../engine/lab/plan';
import { exported, versionOf } from '../../node/exports';
import { HANDOUT_ID } from '../../webview/offline/handout';
import { filesOf } from '../support/files';
import { reportFor, textsFrom } from '../support/lab';
import { strangersStarter } from '../support/strangers';

const ODD = ['__proto__', 'constructor'];
const PATH = '/my-game.scenario.yaml';
const cases = [...GAMES.keys()].flatMap((game) => [ODD, ODD.toReversed()].map((odd) => [game, ...odd]));

test.each(cases)('%s plays with a place called %s and a card called %s', async (game, place, card) => {
  const texts = Object.fromEntries(
    Object.entries(strangersStarter(game, [place, card])).map(([name, text]) => [`/${name}`, text]),
  );
  const files = filesOf(texts);
  const shared = () => [Object.prototype, Object].map((each) => Object.getOwnPropertyNames(each));
  const before = shared();
  expect(checkFile(files, PATH).filter(({ severity }) => severity === 'error')).toEqual([]);

  const report = reportFor(planOf({ ...textsFrom(texts), games: 2 }));
  expect([report.games, report.broken]).toEqual([2, []]);
  expect(JSON.stringify(report)).not.toMatch(/native code|\[object |NaN/);

  const { version } = await versionOf(async (path) => files(path), PATH);
  const made = async (kind) => String((await exported(kind, version, {}, async () => {})).content);
  expect(await made('csv')).toContain(card);
  const [, handout] = new RegExp(`id="${HANDOUT_ID}"[^>]*>([^<]*)</script>`).exec(await made('html'));
  for (const id of ODD) expect(JSON.stringify(JSON.parse(handout))).toContain(id);
  expect(shared()).toEqual(before);
});
