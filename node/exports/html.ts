// A page on which a tester plays offline, writes notes and saves a report.
import { basePackOf } from '../../engine/content/files';
import { heldScenario, stampOf } from '../../engine/reports/handout';
import { faultOfDeal, HANDOUT_ID, type Handout } from '../../webview/offline/handout';
import { lonePage } from '../lone-page';
import { ExportError, type Exporter } from './exporter';
import { artWarnings } from './warnings';

export const exportHtml: Exporter = async (version) => {
  const { assembled, scenario, sources } = version;
  // A picture's own name may tell of the designer's folders.
  const names = new Map([...version.art.keys()].map((path, index) => [path, `picture-${index + 1}`]));
  const handout: Handout = {
    stamp: stampOf(assembled),
    seed: scenario.seed,
    shown: heldScenario(assembled, (path) => names.get(path)),
    reported: heldScenario(assembled),
    base: String(sources[basePackOf(scenario.game.id)]),
    art: Object.fromEntries([...version.art].map(([path, picture]) => [`/${names.get(path)}`, picture])),
  };
  // Files that each keep to the limits can pass them once they are one.
  const fault = faultOfDeal(handout, scenario.seed);
  if (fault) {
    const why =
      fault.code === 'limit'
        ? 'is too large for one. Export a scenario with fewer packs.'
        : `cannot be read back from one. ${fault.message}`;
    throw new ExportError(`A report must hold all of the content, and this ${why}`);
  }
  const content = lonePage(`${scenario.game.name}: ${scenario.name}`, HANDOUT_ID, JSON.stringify(handout));
  const { version: named, fingerprint } = handout.stamp;
  const size = `${(Buffer.byteLength(content) / 1e6).toFixed(1)} MB`;
  return {
    content,
    problems: artWarnings(version, scenario.program.art),
    said: `a page of ${size} that plays ${scenario.name}${named ? ` ${named}` : ''} (${fingerprint})`,
  };
};
