// Runs before each file of unit tests.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll } from 'vitest';

// One commit must get one verdict. Another SEED looks for faults in other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });

const scratch = mkdtempSync(join(tmpdir(), 'orrery-'));
process.env[process.platform === 'win32' ? 'TEMP' : 'TMPDIR'] = scratch;
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
