// For `npm install --global GIT-URL`, npm builds in a throwaway clone with a second `npm install`. That one is global
// too, so it links the clone into place; the package is then unpacked through the link, and deleted with the clone.
// This puts an empty folder back in the link's place.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join, sep } from 'node:path';
import { name } from '../package.json';

const { npm_config_cache: cache, npm_config_global_prefix: prefix } = process.env;
const here = realpathSync('.');

// A link to any other folder was asked for, as by `npm link`.
if (cache && prefix && existsSync(cache) && here.startsWith(realpathSync(cache) + sep)) {
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (existsSync(link) && realpathSync(link) === here) {
    unlinkSync(link);
    mkdirSync(link);
  }
}
