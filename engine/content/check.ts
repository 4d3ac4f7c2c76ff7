import { artProblems } from '../cards/art';
import { overflowProblems } from '../cards/overflow';
import { lintProblems } from '../lints';
import { textProblems } from '../text/proof';
import { loadCampaign } from './campaign';
import { FILE_KINDS, type Files, kindOf, suffixes } from './files';
import { loadScenario } from './gate';
import { loadPlaytests } from './load-playtests';
import { error, ownFault, type Problem, startOf, tidied } from './problem';

/** Every problem in a file and in the files that it loads. Pictures are too large to read at each key, so only if asked. */
export function checkFile(files: Files, path: string, pictures?: Files): Problem[] {
  try {
    return problemsOf(files, path, pictures);
  } catch (thrown) {
    return [ownFault(path, thrown)];
  }
}

function problemsOf(files: Files, path: string, pictures?: Files): Problem[] {
  const kind = kindOf(path);
  if (kind === 'scenario' || kind === 'pack') {
    const { problems, assembled } = loadScenario(files, path);
    const art = pictures ? artProblems(assembled?.scenario?.program.art ?? [], pictures) : [];
    return assembled
      ? tidied([
          ...problems,
          ...lintProblems(assembled),
          ...textProblems(assembled),
          ...overflowProblems(assembled),
          ...art,
        ])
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
