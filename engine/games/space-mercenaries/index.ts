import type { GameDefinition } from '../../content/definition';

export const spaceMercenaries: GameDefinition | undefined = undefined;
