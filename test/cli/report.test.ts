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

test("--against says when a pack has replaced the table, and when no report is of today's content", () => {
  const game = { id: 'a', seed: 1, steps: ['end-turn', 'end-turn'], outcome: 'playing', turns: 3, bots: [], notes: [] };
  const scenario = 'game: space-borne\nplayers: 2\ngiven: {turn: red}\n';
  const report = reportOn(filesOf({ '/a.scenario.yaml': scenario }), '/a.scenario.yaml', [game]);
  const folder = folderWith({
    'in/a.playtest.yaml': report.replace('turn-number: 3', 'turn: red'),
    'a.scenario.yaml': scenario,
    'p.pack.yaml': 'game: space-borne\n',
  });
  for (const command of ['report', 'test']) {
    expect(orrery(folder, command, 'in', '--against', 'p.pack.yaml').stderr).toContain("its game's default table");
    expect(orrery(folder, command, 'in', '--against', 'a.scenario.yaml').stderr).toBe('');
  }
  const saysStale = (file) => orrery(folder, 'report', 'in', '--against', file).stdout.includes("None is of today's");
  expect([saysStale('p.pack.yaml'), saysStale('a.scenario.yaml')]).toEqual([true, false]);
});
