interface Shell {
  title: string;
  /** Where its scripts, styles and requests may come from. */
  allowed: string;
  head: string;
  body: string;
}

/** Text, to stand between tags. */
export function escaped(text: string): string {
  return text.replace(/[&<]/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** What every page that holds the playtester has. */
export function shellHtml({ title, allowed, head, body }: Shell): string {
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${allowed}; img-src data:; font-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
${head}
</head>
<body>
${body}
</body>
</html>
`;
}

/** The page around the playtester. `source` is where its script and style may come from. */
export function pageHtml(source: string, script: string, style: string): string {
  return shellHtml({
    title: 'Orrery',
    allowed: `script-src ${source}; style-src ${source}; connect-src ${source}`,
    head: `<link rel="stylesheet" href="${style}">`,
    body: `<div id="orrery"></div>\n<script src="${script}"></script>`,
  });
}
