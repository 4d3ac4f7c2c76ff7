// Gives a run of the unit tests a temporary folder of its own, and removes it afterwards.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function setup() {
  const scratch = mkdtempSync(join(tmpdir(), 'orrery-'));
  process.env[process.platform === 'win32' ? 'TEMP' : 'TMPDIR'] = scratch;
  return () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
