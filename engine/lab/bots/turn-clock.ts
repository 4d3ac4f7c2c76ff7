import type { EffectTable } from '../../effects/vocabulary';

/** Tells a bot when to start counting a turn's moves again. */
export class TurnClock {
  private turn = -1;
  private serial = 0;

  /** Whether the turn has changed, or been rewound, since the last look. */
  restarted({ state: { turnNumber, serial } }: EffectTable): boolean {
    // A game's events are numbered upwards, so a lower number means that the playtester has rewound it.
    const restarted = turnNumber !== this.turn || serial < this.serial;
    this.turn = turnNumber;
    this.serial = serial;
    return restarted;
  }
}
