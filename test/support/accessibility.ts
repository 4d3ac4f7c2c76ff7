import axe from 'axe-core';

/** What axe-core calls serious or critical in the document that holds this element. */
export async function seriousFaults(body) {
  // A CSP does not bind what the debugger evaluates.
  await (await (await body.elementHandle()).ownerFrame()).evaluate(axe.source);
  const { violations } = await body.evaluate(() => window.axe.run(document, { iframes: false, preload: false }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html.slice(0, 100)} ${failureSummary}`),
    );
}
