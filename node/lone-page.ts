// The playtester as one HTML file that asks for no other, with its data inside it.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shellHtml } from '../webview/host/page';
import { PACKAGE_ROOT } from './disk';

/** The page finds `json` by `id`, which tells it what kind of page it is. */
export function lonePage(title: string, id: string, json: string): string {
  const asset = (name: string): string => readFileSync(join(PACKAGE_ROOT, 'dist', name), 'utf8');
  const hash = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  // The bundler has escaped `</script`. The opening of a comment can hide the end of a script too.
  const [script, style] = [asset('playtester.js').replaceAll('<!--', '\\x3c!--'), asset('playtester.css')];
  return shellHtml({
    title,
    allowed: `script-src ${hash(script)}; style-src ${hash(style)}; base-uri 'none'; form-action 'none'`,
    head: `<style>${style}</style>`,
    body: `<noscript>This page needs JavaScript, and uses no network. If this is a preview, open the file in a web browser.</noscript>
<div id="orrery"></div>
<script type="application/json" id="${id}">${json.replaceAll('<', '\\u003c')}</script>
<script>${script}</script>`,
  });
}
