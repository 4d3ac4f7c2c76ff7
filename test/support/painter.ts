// The painter as a designer uses it. `root` is the page, or the frame that holds it.
import { vi } from 'vitest';

export function painterIn(page, root = page) {
  async function pointAt(place) {
    // A redraw can take the hex away between finding it and measuring it.
    const { x, y, width, height } = await vi.waitUntil(
      () => root.locator(`[data-place="${place}"]`).boundingBox(),
      15_000,
    );
    await page.mouse.move(x + width / 2, y + height / 2);
  }
  return {
    pointAt,
    view: (name) => root.getByRole('navigation', { name: 'Views' }).getByRole('button', { name }).click(),
    choose: (name) => root.getByRole('radio', { name: new RegExp(`^${name}`) }).check(),
    /** In one jump, with `meanwhile` before the button is let go. */
    async drag(from, to, meanwhile?) {
      await pointAt(from);
      await page.mouse.down();
      await pointAt(to);
      await meanwhile?.();
      await page.mouse.up();
    },
    hex: (place) => root.locator(`[data-hex="${place}"]`).evaluate(({ dataset }) => `${dataset.how} ${dataset.tile}`),
    tiles: () => root.locator('[data-hex]').evaluateAll((hexes) => hexes.map(({ dataset }) => dataset.tile)),
  };
}
