// A report as one HTML file: the playtester's own page, with the findings and the texts inside it.
import { BUNDLED } from '../../engine/content/files';
import { distinct } from '../../engine/core/data';
import type { LabRequest } from '../../engine/lab/request';
import { FINDINGS_ID, type Findings, type Played } from '../../webview/lab/messages';
import { textsFor } from '../../webview/lab/texts';
import { lonePage } from '../lone-page';
import { writeAtomically } from '../writing';
import { checkWritable } from './files';
import type { Run } from './pool';

export function playedOf({ against, playtests, shard, ...played }: LabRequest): Played {
  return played;
}

export function findingsOf({ plan, report }: Pick<Run, 'plan' | 'report'>): Findings {
  return { report, run: playedOf(plan.request) };
}

/** A report is passed around, so it does not say which folders its files were in, unless they say so themselves. */
function withoutFolders(findings: Findings): string {
  const own = Object.keys(findings.run.sources).filter((path) => !path.startsWith(BUNDLED));
  let folder = own[0] ?? '';
  do folder = folder.slice(0, Math.max(0, folder.lastIndexOf('/')));
  while (!own.every((path) => path.startsWith(`${folder}/`)) && folder !== '');
  const json = JSON.stringify(findings);
  const named = Object.values(findings.run.sources).some((text) => typeof text === 'string' && text.includes(folder));
  // One folder is left, for a path that goes up out of it and back in.
  const above = folder.slice(0, Math.max(0, folder.lastIndexOf('/')));
  return named || above === '' ? json : json.replaceAll(JSON.stringify(`${above}/`).slice(0, -1), '"/');
}

export function reportHtml({ report, run }: Findings): string {
  const sources = textsFor(run, distinct(report.comparison?.diverging.map(({ file }) => file) ?? []));
  return lonePage(`${report.name}: Orrery report`, FINDINGS_ID, withoutFolders({ report, run: { ...run, sources } }));
}

export function writeReport(run: Pick<Run, 'plan' | 'report'>, path: string, force: boolean | undefined): void {
  checkWritable(path, force);
  writeAtomically(path, reportHtml(findingsOf(run)));
}
