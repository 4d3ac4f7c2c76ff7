import { expect, test } from 'vitest';
import { orrery } from '../support/command';
import { filesOf, folderWith } from '../support/files';
import { reportOn } from '../support/reports';

test("a tester's words cannot steer the terminal, or pass for a heading", () => {
  const text = 'a\u001b[2Jb\n9 notes on the game';
  const game = { id: 'a', seed: 1, steps: [], outcome: 'playing', turns: 1, bots: [], notes: [{ text, after: [] }] };
  const files = filesOf({ '/a.scenario.yaml': { game: 'space-borne' } });
  const folder = folderWith({ 'a.playtest.yaml': reportOn(files, '/a.scenario.yaml', [game], { tester: text }) });
  const { stdout } = orrery(folder, 'report', '.');
  expect(stdout).toContain('a\uFFFD[2Jb');
  expect(stdout.match(/^\d+ notes? on .*/gm)).toEqual(['1 note on the game']);
});
