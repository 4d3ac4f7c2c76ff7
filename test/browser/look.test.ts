import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seriousFaults } from '../support/accessibility';
import { playing } from '../support/browser';
import { screenshot } from '../support/chromium';

const THEMES = {
  light: { colorScheme: 'light' },
  dark: { colorScheme: 'dark' },
  'high-contrast': { colorScheme: 'dark', forcedColors: 'active' },
};
const read = (name) => [name, readFileSync(`scenarios/leviathan-wake/${name}`, 'utf8')];
const FILES = Object.fromEntries(
  ['migrations.campaign.yaml', 'last-migration.scenario.yaml', 'leviathan-wake.pack.yaml'].map(read),
);

test.each(
  Object.keys(THEMES).flatMap((theme) => [
    [theme, 600],
    [theme, 1600],
  ]),
)('in the %s theme at %i px nothing overflows, and axe finds nothing serious', async (theme, width) => {
  const { page, table } = await playing(FILES, { ...THEMES[theme], viewport: { width, height: 950 } });
  await table.shootAt(0);
  await table.button(/end turn/i).click();
  await page.mouse.move(0, 0);
  await expect.poll(() => page.locator('.flash').count()).toBe(0);
  await screenshot(page, `${theme}-${width}`);
  await page.getByText('Not available now').click();
  for (const tab of ['Log', 'Inspector', 'Save', 'Campaign']) {
    await table.tab(tab);
    expect(await seriousFaults(page.locator('body')), tab).toEqual([]);
    const overflowing = await page.evaluate(() =>
      [...document.querySelectorAll('html, .stage, .side, .panel')]
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => box.className),
    );
    expect(overflowing, tab).toEqual([]);
  }
});
