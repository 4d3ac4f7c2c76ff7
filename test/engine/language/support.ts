import { readFileSync } from 'node:fs';
import { rulesIn } from '../../../webview/rules';
import { filesOf } from '../../support/files';

const RULES = rulesIn(readFileSync('docs/space-borne/rules.md', 'utf8'));

export const PACK = 'game: space-borne\n';

/** A library of these files, and the position of the `¦` in one of them. */
export function marked(texts) {
  const [path, text] = Object.entries(texts).find(([, each]) => each.includes('¦'));
  const all = { ...texts, [path]: text.replace('¦', '') };
  const library = {
    files: filesOf(all),
    paths: Object.keys(all),
    rulesOf: () => RULES,
    pictureOf: (scenario, key, id) => (key === 'counters' ? undefined : `${scenario.name}/${key}/${id}`),
  };
  return { library, position: { path, offset: text.indexOf('¦') }, texts: all };
}

export const LEVIATHAN = Object.fromEntries(
  ['leviathan-wake.pack', 'last-migration.scenario', 'leviathan-wake.playtest', 'migrations.campaign'].map((name) => [
    `/l/${name}.yaml`,
    readFileSync(`scenarios/leviathan-wake/${name}.yaml`, 'utf8'),
  ]),
);

/** Leviathan Wake, with the cursor in the first place where one of its files has this text. */
export function inLeviathan(text) {
  const plain = text.replace('¦', '');
  const [path, whole] = Object.entries(LEVIATHAN).find(([, each]) => each.includes(plain));
  return marked({ ...LEVIATHAN, [path]: whole.replace(plain, text) });
}
