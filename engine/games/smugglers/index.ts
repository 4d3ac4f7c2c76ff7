import type { GameDefinition } from '../../content/definition';

export const smugglers: GameDefinition | undefined = undefined;
