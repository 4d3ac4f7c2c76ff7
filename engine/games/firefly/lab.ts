// What Firefly adds to the lab.
import type { LabRules } from '../../lab/bot';
import type { FireflyTable } from './state';

export const lab: LabRules<FireflyTable> | undefined = undefined;
