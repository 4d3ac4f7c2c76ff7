// The share of frames dropped while a ship slides.
import { serve } from '../../cli/server';
import { findChromium } from '../../scripts/tools';
import { launchChromium } from '../support/chromium';
import { tableIn } from '../support/table';

const FLICKS = 21;
const FRAME = 1000 / 60;

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Each aims for a moment before it lets go, as a person does. */
const HANDS = {
  async own(page, table, flick) {
    await table.pull(
      'red',
      [
        [100, -20],
        [50, -100],
        [110, 20],
      ][flick % 3],
    );
    await pause(200);
    await page.mouse.up();
  },
  async perfect(page, table, flick) {
    const spot = await table.tile([420, 413, 422][flick % 3]);
    await page.mouse.move(...spot);
    await pause(200);
    await page.mouse.click(...spot);
  },
};

async function measure(hand) {
  const server = await serve({ path: 'orrery:space-borne/standard.scenario.yaml' }, 0);
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1600, height: 950 } });
  const table = tableIn(page);
  await page.goto(server.url);
  await page.getByLabel('Who flicks').selectOption(hand);
  await page.evaluate(() => {
    window.gaps = [];
    let last = 0;
    const tick = (now) => {
      if (document.querySelector('.space[aria-busy="true"]')) window.gaps.push(now - last);
      last = now;
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  });
  for (let flick = 0; flick < FLICKS; flick++) {
    await HANDS[hand](page, table, flick);
    // Waiting by polling the page would itself cost frames.
    await pause(1300);
    await table.button('Undo').click();
  }
  const gaps = await page.evaluate(() => window.gaps);
  const due = gaps.reduce((total, gap) => total + Math.max(1, Math.round(gap / FRAME)), 0);
  const share = (100 * (due - gaps.length)) / due;
  console.log(
    `frames dropped in ${FLICKS} flicks, ${hand} hand: ${due - gaps.length} of ${due}, ${share.toFixed(1)}% (aim: under 2%), Chromium ${browser.version()}`,
  );
  await browser.close();
  server.close();
}

if (findChromium()) void measure('own').then(() => measure('perfect'));
else console.log('frames dropped: skipped, since it needs Chromium');
