// A collation as a page with no script. Its links run one command of ours.
import { createHash } from 'node:crypto';
import { baseName } from '../../engine/content/files';
import type { Item } from '../../engine/reports/outline';
import { escaped, shellHtml } from '../../webview/host/page';

export const OPEN_REPORT = 'orrery.openReport';

/** `today` is the file to play it on, in place of its own content. */
export type Link = NonNullable<Item['at']> & { today?: string };

const STYLE = `body { max-width: 60em; line-height: 1.5; overflow-wrap: anywhere; }
h1 { font-size: 1.4em; }
h2 { margin: 1.2em 0 0.2em; font-size: 1.15em; }
ul { margin: 0; padding: 0; list-style: none; }
ul ul { padding-left: 1.2em; }
li { margin: 0.4em 0; }
span { white-space: pre-wrap; }
small { display: block; color: var(--vscode-descriptionForeground); }`;

function linkHtml(label: string, { file, playtest, step, today }: Link): string {
  // The editor decodes the arguments twice.
  const json = JSON.stringify([{ file, playtest, step, today }]).replaceAll('%', '\\u0025');
  return `<a href="command:${OPEN_REPORT}?${encodeURIComponent(json)}">${escaped(label)}</a>`;
}

export function collationHtml(title: string, [summary, ...sections]: Item[], today?: string): string {
  const itemHtml = ({ text, detail, at, items }: Item): string => {
    const again = today && at?.playtest && linkHtml("Try on today's content", { ...at, today });
    const small = [detail && escaped(detail), at && linkHtml(baseName(at.file), at), again].filter(Boolean).join(' · ');
    return `<li><span>${escaped(text)}</span>${small && `<small>${small}</small>`}${listHtml(items)}</li>`;
  };
  const listHtml = (items: Item[] = []): string => (items.length > 0 ? `<ul>${items.map(itemHtml).join('')}</ul>` : '');
  return shellHtml({
    title,
    allowed: `style-src 'sha256-${createHash('sha256').update(STYLE).digest('base64')}'`,
    head: `<style>${STYLE}</style>`,
    body: `<main><h1>${escaped(summary?.text ?? '')}</h1>
${today ? `<p>Today's content is ${escaped(baseName(today))}.</p>` : ''}
${sections.map(({ text, items }) => `<h2>${escaped(text)}</h2>${listHtml(items)}`).join('\n')}</main>`,
  });
}
