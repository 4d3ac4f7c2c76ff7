// Files come from strangers, so their words must stay words in Markdown: no link, image or HTML.

const LONGEST = 1000;

export function escaped(text: string): string {
  const line = text.slice(0, LONGEST).replace(/\s+/g, ' ').trim();
  // Entities, because some renderers link an address even through backslashes.
  return line.replace(/[!-+\-/:-@[-`{-~]|(?<=www|^\d+)\./gi, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function code(text: string): string {
  return `\`${text.slice(0, LONGEST).replace(/[`\s]+/g, ' ')}\``;
}

/** Text of ours that may quote a user's words between backticks. */
export function withCode(text: string): string {
  return text.replace(/`([^`]+)`|[^`]+|`/g, (part, inner?: string) =>
    inner ? code(inner) : part.replace(/\S(.*\S)?/s, escaped),
  );
}

export function paragraphs(parts: (string | undefined | false)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
