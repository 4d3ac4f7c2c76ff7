import { expect, test } from 'vitest';
import { GAMES } from '../../engine/games';
import { playing } from '../support/browser';
import { MARKUP, strangersStarter } from '../support/strangers';

test.each([...GAMES.keys()])("%s: a stranger's words and ids stay text in every view", async (game) => {
  const { page, table } = await playing(strangersStarter(game, ['__proto__', 'constructor']), {
    reducedMotion: 'reduce',
  });
  const staysText = async () => {
    expect(await page.locator('.theirs').count()).toBe(0);
    expect(await page.locator('body').textContent()).not.toMatch(/native code|\[object |cannot be shown/);
  };
  await staysText();
  for (const view of await page.getByRole('navigation', { name: 'Views' }).getByRole('button').all()) {
    await view.click();
    await staysText();
  }
  await table.button('Proof').click();
  expect(await page.locator('[data-piece="cards.constructor"] h2').innerText()).toContain(MARKUP);
});
