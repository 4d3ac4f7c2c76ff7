// A report as one HTML file: the playtester's own page, with the findings and the texts inside it.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLED } from '../engine/content/files';
import { distinct } from '../engine/core/data';
import type { LabRequest } from '../engine/lab/request';
import { FINDINGS_ID, type Findings, type Played } from '../webview/lab/messages';
import { textsFor } from '../webview/lab/texts';
import { shellHtml } from '../webview/page';
import { PACKAGE_ROOT, writeAtomically } from './disk';
import { checkWritable } from './lab-files';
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
  const asset = (name: string): string => readFileSync(join(PACKAGE_ROOT, 'dist', name), 'utf8');
  const hash = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const sources = textsFor(run, distinct(report.comparison?.diverging.map(({ file }) => file) ?? []));
  const data = withoutFolders({ report, run: { ...run, sources } }).replaceAll('<', '\\u003c');
  // The bundler has escaped `</script`. The opening of a comment can hide the end of a script too.
  const [script, style] = [asset('playtester.js').replaceAll('<!--', '\\x3c!--'), asset('playtester.css')];
  const title = report.name.replace(/[&<]/g, (char) => `&#${char.charCodeAt(0)};`);
  return shellHtml({
    title: `${title}: Orrery report`,
    allowed: `script-src ${hash(script)}; style-src ${hash(style)}`,
    head: `<style>${style}</style>`,
    body: `<noscript>This report needs JavaScript. It uses no network.</noscript>
<div id="orrery"></div>
<script type="application/json" id="${FINDINGS_ID}">${data}</script>
<script>${script}</script>`,
  });
}

export function writeReport(run: Pick<Run, 'plan' | 'report'>, path: string, force: boolean | undefined): void {
  checkWritable(path, force);
  writeAtomically(path, reportHtml(findingsOf(run)));
}
