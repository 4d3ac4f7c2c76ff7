import { overflowProblems } from '../cards/overflow';
import { lintProblems } from '../lints';
import { textProblems } from '../text/proof';
import { loadCampaign } from './campaign';
import { FILE_KINDS, type Files, kindOf, suffixes } from './files';
import { loadScenario } from './gate';
import { loadPlaytests } from './load-playtests';
import { error, ownFault, type Problem, startOf, tidied } from './problem';

/** Every problem in a file and in the files that it loads. */
export function checkFile(files: Files, path: string): Problem[] {
  try {
    return problemsOf(files, path);
  } catch (thrown) {
    return [ownFault(path, thrown)];
  }
}

function problemsOf(files: Files, path: string): Problem[] {
  const kind = kindOf(path);
  if (kind === 'scenario' || kind === 'pack') {
    const { problems, assembled } = loadScenario(files, path);
    return assembled
      ? tidied([...problems, ...lintProblems(assembled), ...textProblems(assembled), ...overflowProblems(assembled)])
      : problems;
  }
  if (kind === 'campaign') return loadCampaign(files, path).problems;
  if (kind === 'playtest') {
    const { playtests, problems } = loadPlaytests(files, path);
    return tidied([...problems, ...playtests.flatMap((playtest) => playtest.load().problems)]);
  }
  return [
    error(
      'file',
      `Orrery knows a file by the end of its name: ${suffixes(FILE_KINDS)}. Rename this one.`,
      startOf(path),
    ),
  ];
}
