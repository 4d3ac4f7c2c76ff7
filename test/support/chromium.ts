import { mkdirSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/tools';

export function launchChromium() {
  const args = ['--disable-background-networking', '--disable-component-update', '--disable-quic', '--disable-sync'];
  return chromium.launch({ executablePath: findChromium(), args });
}

/** For a person to look at. Nothing compares them. */
export async function screenshot(page, name) {
  mkdirSync('test/screenshots', { recursive: true });
  await page.screenshot({ path: `test/screenshots/${name}.png` });
}
