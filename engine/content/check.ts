import { loadCampaign } from './campaign';
import { FILE_KINDS, type Files, kindOf } from './files';
import { loadPlaytests, loadScenario } from './gate';
import { error, type Problem, startOf, tidied } from './problem';

/** Every problem in a file and in the files that it loads. */
export function checkFile(files: Files, path: string): Problem[] {
  const kind = kindOf(path);
  if (kind === 'scenario' || kind === 'pack') return loadScenario(files, path).problems;
  if (kind === 'campaign') return loadCampaign(files, path).problems;
  if (kind === 'playtest') {
    const { playtests, problems } = loadPlaytests(files, path);
    return tidied([...problems, ...playtests.flatMap((playtest) => playtest.load().problems)]);
  }
  const suffixes = FILE_KINDS.map((each) => `\`.${each}.yaml\``).join(', ');
  return [error('file', `Orrery knows a file by the end of its name: ${suffixes}. Rename this one.`, startOf(path))];
}
