/** A notification makes links of Markdown, and a file's words may be a stranger's. */
export function unlinked(text: string): string {
  return text.replaceAll('](', '] (');
}
