import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playing } from '../support/browser';
import { screenshot } from '../support/chromium';
import { plainPng } from '../support/pictures';

const PACK = `game: space-borne
cards:
  drawn: { deck: bonus, text: Repair 1 shield., effect: [{ repair: 1 }], art: ./art/a.png }
  later: { deck: bonus, art: ./b.png }
  secret: { deck: bonus, art: ./secret.txt }
`;
const addressOf = (png) => `data:image/png;base64,${png.toString('base64')}`;

test("a card shows the designer's picture, follows its file, and says when there is none", async () => {
  const [red, blue] = [plainPng([200, 0, 0]), plainPng([0, 0, 200])];
  const { page, table, folder } = await playing({ 'a.pack.yaml': PACK, 'art/a.png': red, 'secret.txt': 'A secret' });
  await table.button('Proof').click();
  const card = (id) => page.locator(`[data-piece="cards.${id}"] svg`).first();
  const picture = (id) => () => card(id).locator('image').getAttribute('href');
  await expect.poll(picture('drawn')).toBe(addressOf(red));
  await expect.poll(() => card('later').textContent()).toContain('Cannot show b.png');
  await expect.poll(() => card('secret').textContent()).toContain('Cannot show secret.txt');
  await screenshot(page, 'art');
  for (const name of ['art/a.png', 'b.png']) writeFileSync(join(folder, name), blue);
  await expect.poll(picture('drawn')).toBe(addressOf(blue));
  await expect.poll(picture('later')).toBe(addressOf(blue));
});
