/** The page around the playtester. `source` is where its script and style may come from. */
export function pageHtml(source: string, script: string, style: string): string {
  const policy = `default-src 'none'; script-src ${source}; style-src ${source}; connect-src ${source}; img-src data:; font-src data:`;
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Orrery</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${style}">
</head>
<body>
<div id="orrery"></div>
<script src="${script}"></script>
</body>
</html>
`;
}
