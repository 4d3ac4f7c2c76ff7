import { expect, test } from 'vitest';
import { playing, QUIET } from '../support/browser';
import { screenshot } from '../support/chromium';

const withKeys = (keys) => ({ 'a.scenario.yaml': `${QUIET}${keys}\n` });

test('pulling back shows the aim and the power, and letting go slides the ship the other way', async () => {
  const { page, table } = await playing();
  const [, startY] = await table.ship('red');
  await table.pull('red', [0, -73]);
  await page.locator('.aim-line').waitFor({ state: 'attached' });
  expect(await page.locator('.readout').innerText()).toContain('3.0 tiles long');
  expect(Number(await page.getByRole('meter').getAttribute('value'))).toBeCloseTo(1153, -1);
  await page.evaluate(() => {
    window.seen = new Set();
    new MutationObserver((changes) =>
      changes.map(({ target }) => window.seen.add(target.getAttribute('transform'))),
    ).observe(document.body, { subtree: true, attributeFilter: ['transform'] });
  });
  await page.mouse.up();
  await table.settled();
  expect(await page.evaluate(() => window.seen.size)).toBeGreaterThan(5);
  expect((await table.ship('red'))[1]).toBeGreaterThan(startY + 150);
  expect(await table.log()).toContain('Red flicks 3 tiles to Deep Space (101).');
  expect(await page.locator('.trail').count()).toBe(1);
});

test('Escape cancels a pull', async () => {
  const { page, table } = await playing();
  await table.pull('red', [0, -73]);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await table.place()).toBe('0/0');
});

test.each(['touch', 'pen'])('a flick can be made by %s', async (kind) => {
  const { page, table } = await playing(undefined, { hasTouch: true });
  const input = await page.context().newCDPSession(page);
  const [x, y] = await table.ship('red');
  for (const [touch, pen, dy] of [
    ['touchStart', 'mousePressed', 0],
    ['touchMove', 'mouseMoved', -40],
    ['touchMove', 'mouseMoved', -73],
    ['touchEnd', 'mouseReleased', -73],
  ]) {
    if (kind === 'pen') {
      await input.send('Input.dispatchMouseEvent', { type: pen, x, y: y + dy, button: 'left', pointerType: 'pen' });
    } else {
      await input.send('Input.dispatchTouchEvent', {
        type: touch,
        touchPoints: touch === 'touchEnd' ? [] : [{ x, y: y + dy }],
      });
    }
  }
  await expect.poll(table.log).toContain('Red flicks 3 tiles');
});

test('a turn can be played by keyboard alone', async () => {
  const { page, table } = await playing();
  const tabTo = async (name) => {
    const focused = () =>
      page.evaluate(() => document.activeElement.getAttribute('aria-label') ?? document.activeElement.textContent);
    for (let presses = 0; !(await focused()).startsWith(name); presses++) {
      expect(presses).toBeLessThan(80);
      await page.keyboard.press('Tab');
    }
  };
  // The board, and not the button of that name in the header.
  await tabTo('Galaxy. Left and right arrows aim');
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
  expect(await page.locator('.readout').innerText()).toContain('tiles long, to Deep Space (101), 3 away');
  await page.keyboard.press('Enter');
  await table.settled();
  await tabTo('Stop and end turn');
  await page.keyboard.press('Enter');
  expect(await table.status()).toContain('Blue:');
  await page.keyboard.press('Control+z');
  expect(await table.status()).toContain('Red: In flight');
});

test('a perfect shot stops on the clicked spot, and a novice hand strays', async () => {
  const hands = '{ novice: { angle: 6, speed: 12 }, expert: { angle: 2, speed: 4 } }';
  const { table } = await playing(withKeys(`rules: { flick-spread: ${hands} }`));
  const miss = async (hand) => {
    await table.shootAt(207, hand);
    const [ship, tile] = [await table.ship('red'), await table.tile(207)];
    await table.button('Undo').click();
    return Math.hypot(ship[0] - tile[0], ship[1] - tile[1]);
  };
  expect(await miss('perfect')).toBeLessThan(2);
  await table.root.evaluate(() => {
    // A hand takes a draw from each byte, and these are all 0.55 of the way up.
    Math.random = () => 0x8c8c8c8c / 2 ** 32;
  });
  const [novice, expert] = [await miss('novice'), await miss('expert')];
  expect(novice).toBeGreaterThan(2.5 * expert);
  expect(expert).toBeGreaterThan(10);
});

test('a ship that falls off the edge recovers on the battle board', async () => {
  const { page, table } = await playing();
  await table.flick('red', [0, 80]);
  expect(await table.status()).toContain('hit the near target within 55 seconds');
  await table.flick('red', [0, 20]);
  await screenshot(page, 'battle-board');
  await table.shootAt('near');
  expect(await table.log()).toMatch(/hits the near target.*misses.*off the edge/s);
  expect(await table.fact('red.at')).toBe('501');
});

test('SB-FUEL-1, SB-RULING-8: the sand timer charges real time, pauses, and runs dry by itself', async () => {
  const { page, table } = await playing();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const pass = async (seconds) => {
    // Effects start on the next frame, which a stopped clock holds back.
    for (const time of [50, 50, seconds * 1000]) await page.clock.runFor(time);
  };
  const shoot = async (place) => {
    await page.mouse.click(...(await table.tile(place)));
    await pass(0.9);
  };
  const timer = async () => Number.parseFloat(await page.getByRole('timer').innerText());
  await page.getByLabel('Who flicks').selectOption('perfect');
  await page.getByLabel('Sand timer').check();
  await pass(10);
  expect(await timer()).toBe(60);
  await shoot(404);
  await pass(10);
  await table.button('Pause').click();
  await pass(30);
  expect(await timer()).toBeCloseTo(49.4, 0);
  await table.button('Resume').click();
  await shoot(402);
  expect(Number(await table.fact('red.fuel'))).toBeCloseTo(49.4, 0);
  await pass(55);
  await pass(1);
  expect([await table.fact('red.fuel'), await table.status()]).toEqual([
    '0',
    expect.stringContaining('Open the reserve'),
  ]);
});

test('in Pro a handicap is named and adds error, and a blind flick hides the board and the aim', async () => {
  const { page, table } = await playing({
    'a.scenario.yaml': `${QUIET.replace('rookie', 'pro')}  stage: 2\n  red.at: 201\n`,
  });
  expect(await page.locator('.readout').innerText()).toContain(
    'Handicap: middle knuckle, off hand. This flick is blind.',
  );
  await screenshot(page, 'black-hole');
  await page.evaluate(() => {
    Math.random = () => 0.7;
  });
  await table.pull('red', [0, 30]);
  await page.locator('.space.blind').waitFor();
  expect([await page.locator('.aim-line').count(), await page.getByRole('meter').count()]).toEqual([0, 0]);
  await page.mouse.up();
  await table.settled();
  // The pull was straight down, so only the handicap can have turned the flick.
  expect((await page.locator('.trail path').getAttribute('d')).match(/L(-?[\d.]+)/)[1]).not.toBe('0.0');
});

test.each([
  ['no-preference', true],
  ['reduce', false],
])('with reduced motion at %s, hits, pirates and the black hole flash: %s', async (reducedMotion, flashes) => {
  const { page, table } = await playing(
    {
      'a.scenario.yaml': `${QUIET.replace('[green, green,', '[black-hole, green,')}  red.recons: 1\n  pirates.401: 1\n`,
    },
    { reducedMotion },
  );
  await page.evaluate(() => {
    window.colours = new Set();
    new MutationObserver(() =>
      [...document.querySelectorAll('.flash')].map((ring) => window.colours.add(ring.getAttribute('stroke'))),
    ).observe(document.body, { subtree: true, childList: true });
  });
  await table.button('End turn').click();
  expect(await table.log()).toContain('The centre tile falls into the black hole.');
  expect(await page.evaluate(() => window.colours.size)).toBe(flashes ? 3 : 0);
  await expect.poll(() => page.locator('.flash').count()).toBe(0);
});

test('the board zooms and pans, and each tile and token has a tooltip', async () => {
  const { page, table } = await playing(withKeys('  pirates.201: 2\n  patrols: [201]\n  fuel-buoy.at: 201'));
  const start = await table.tile(201);
  await page.mouse.move(...start);
  expect(await page.getByRole('tooltip').innerText()).toMatch(
    /Large Asteroids \(201\).*Take 2 damage.*2 pirates.*A patrol.*Fuel Buoy/s,
  );
  const width = async () => (await page.locator('[data-place="201"]').boundingBox()).width;
  const before = await width();
  await page.mouse.wheel(0, -400);
  await expect.poll(width).toBeGreaterThan(2 * before);
  await page.mouse.down();
  await page.mouse.move(start[0] + 80, start[1], { steps: 3 });
  await page.mouse.up();
  expect((await table.tile(201))[0]).toBeCloseTo(start[0] + 80, -1);
  await table.button('Fit the board').click();
  expect([await table.tile(201), await table.place()]).toEqual([start, '0/0']);
});

test('a place is picked on the board, for a move and for a question', async () => {
  const { page, table } = await playing({
    'a.scenario.yaml': QUIET.replace('red.bonus: []', 'red.bonus: [blink-drive]'),
  });
  await table.button('Patrol...').click();
  await page.mouse.click(...(await table.tile(207)));
  await page.locator('.card', { hasText: 'Blink Drive' }).click();
  expect(await table.status()).toContain('Blink Drive: Choose a tile within 3 tiles.');
  await page.mouse.click(...(await table.tile(424)));
  expect([await table.fact('patrols'), await table.fact('red.at')]).toEqual(['[207]', '424']);
});
