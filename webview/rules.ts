/** The text of each rule in a page of the manual, by id. A rule is a list item that starts with its id in bold. */
export function rulesIn(markdown: string): Map<string, string> {
  const items = markdown.matchAll(/^- \*\*([A-Z]{2}-[A-Z]+-\d+)\*\* (.+)$/gm);
  return new Map([...items].map(([, id = '', text = '']) => [id, text]));
}
