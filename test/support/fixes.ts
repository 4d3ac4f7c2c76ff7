import { checkFile } from '../../engine/content/check';
import { spliced } from '../../engine/content/editing/edits';
import { filesOf } from './files';

/** The fixes of a file's first problem, each as the text that it leaves and the problems that remain. */
export function fixesOf(text, path = '/a.scenario.yaml') {
  const files = filesOf({ [path]: text });
  const [problem] = checkFile(files, path);
  if (!problem) throw new Error('There is no problem to fix.');
  return (problem.fixes?.(files) ?? []).map(({ title, splice }) => {
    const fixed = spliced(text, splice);
    const left = checkFile(filesOf({ [path]: fixed }), path).filter(({ code }) => !code.startsWith('text-'));
    return { title, text: fixed, left: left.map(({ message }) => message) };
  });
}
