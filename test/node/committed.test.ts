import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lastCommitOf } from '../../node/committed';
import { folderWith } from '../support/files';

const OLD = 'game: space-borne\nmode: rookie\nplayers: 3\nrules: { fuel: 50 }\n';
const EDITED = OLD.replace('50', '40');

/** What the last commit holds of `tables/new.scenario.yaml`, once it is written and the `gone` files are deleted. */
async function committedAs(committed, gone, text = EDITED) {
  const folder = folderWith(committed);
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd: folder });
  git('init', '--quiet');
  git('add', '.');
  git('commit', '--quiet', '--no-gpg-sign', '--message', 'Start');
  for (const name of gone) rmSync(join(folder, name));
  const file = join(folder, 'tables/new.scenario.yaml');
  writeFileSync(file, text);
  const commit = await lastCommitOf(file);
  return typeof commit === 'string' ? commit : commit(file);
}

const [A, B] = ['tables/a.scenario.yaml', 'tables/b.scenario.yaml'];

test('a file that was renamed and edited is compared with its old text', async () => {
  expect(await committedAs({ [A]: OLD, [B]: 'game: firefly\n' }, [A, B])).toBe(OLD);
});

test.each([
  ['a copy of one that is still there', { [A]: OLD }, [], EDITED],
  ['unlike the one that has gone', { [A]: OLD }, [A], 'game: space-borne\nmode: pro\nplayers: 2\n'],
  ['of another game', { [A]: OLD }, [A], OLD.replace('space-borne', 'firefly')],
  ['like it only as any file is', { [A]: OLD }, [A], 'game: space-borne\nplayers: 3\n'],
  ['like two that have gone', { [A]: OLD, [B]: OLD }, [A, B], EDITED],
  ['like a file of another kind', { 'tables/a.pack.yaml': OLD }, ['tables/a.pack.yaml'], EDITED],
])('a file that is %s is new', async (_, committed, gone, text) => {
  expect(await committedAs(committed, gone, text)).toContain('is new since the last commit');
});
