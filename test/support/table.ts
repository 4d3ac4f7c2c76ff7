// Drives the playtester as a person would. `root` is its page, or its frame inside an editor.
export function tableIn(page, root = page) {
  const middle = async (selector) => {
    const { x, y, width, height } = await root.locator(selector).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const settled = async () => {
    // The board is busy from the render that follows the release.
    await page.waitForTimeout(60);
    await root.locator('.space[aria-busy="false"]').waitFor();
  };
  const table = {
    root,
    middle,
    settled,
    ship: (player) => middle(`[data-ship="${player}"] .disc`),
    tile: (place) => middle(`[data-place="${place}"]`),
    /** Clicks a square or a zone of a grid board. */
    async click(square) {
      await page.mouse.click(...(await middle(`[data-square="${square}"]`)));
    },
    async hover(square) {
      await page.mouse.move(...(await middle(`[data-square="${square}"]`)));
    },
    /** Drags a brush of the painter from one square to another. */
    async paint(brush, from, to = from) {
      await root.getByRole('radio', { name: brush, exact: true }).click({ force: true });
      await table.hover(from);
      await page.mouse.down();
      await table.hover(to);
      await page.mouse.up();
    },
    /** The squares that carry a mark of this kind. */
    marked: async (kind) =>
      (
        await root.locator(`[data-mark="${kind}"]`).evaluateAll((marks) => marks.map(({ dataset }) => dataset.at))
      ).sort(),
    button: (name) => root.getByRole('button', { name, exact: typeof name === 'string' }),
    status: () => root.locator('.status').innerText(),
    place: () => root.locator('.place').innerText(),
    banners: async () => (await root.locator('.banner').allInnerTexts()).join('\n'),
    tab: (name) => root.getByRole('tab', { name }).click(),
    async log() {
      await table.tab('Log');
      return root.locator('.steps').innerText();
    },
    /** Takes hold of a ship and pulls by so many pixels, without letting go. */
    async pull(player, [dx, dy]) {
      const [x, y] = await table.ship(player);
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + dx, y + dy, { steps: 4 });
    },
    async flick(player, by) {
      await table.pull(player, by);
      await page.mouse.up();
      await settled();
    },
    async shootAt(place, hand = 'perfect') {
      await root.getByLabel('Who flicks').selectOption(hand);
      await page.mouse.click(
        ...(await (typeof place === 'number'
          ? table.tile(place)
          : middle(`[data-target="${place}"] circle >> nth=-1`))),
      );
      await settled();
    },
    async fact(name) {
      await table.tab('Inspector');
      await root.getByLabel('Find a fact').fill(name);
      const cell = root.locator('.facts tr', { has: root.getByRole('rowheader', { name, exact: true }) }).locator('td');
      return (await cell.locator('input').count()) > 0 ? cell.locator('input').inputValue() : cell.innerText();
    },
    async setFact(name, value) {
      await table.fact(name);
      await root.getByLabel(name, { exact: true }).fill(String(value));
      await root.getByLabel(name, { exact: true }).press('Enter');
    },
  };
  return table;
}
