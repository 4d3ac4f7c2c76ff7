// The edits that a page has made, to undo and redo.
import { EditError, spliceBetween } from '../../engine/content/editing/edits';
import type { Edit } from '../../engine/content/editing/requests';
import { baseName, type Files } from '../../engine/content/files';

export type Direction = 'undo' | 'redo';

interface Step {
  file: string;
  /** The text that the step applies to, and the text that it gives. */
  from: string;
  to: string;
}

const MOST_STEPS = 200;

export class History {
  private readonly steps: Record<Direction, Step[]> = { undo: [], redo: [] };

  record(file: string, before: string, after: string): void {
    this.steps.undo = [...this.steps.undo.slice(1 - MOST_STEPS), { file, from: after, to: before }];
    this.steps.redo = [];
  }

  /** The file of the next step or, with none, of the nearest the other way. */
  fileFor(direction: Direction): string | undefined {
    return (this.steps[direction].at(-1) ?? this.steps[opposite(direction)].at(-1))?.file;
  }

  /** For a host with no undo of its own. What was written since in another program is never overwritten. */
  editFor(direction: Direction, files: Files): Edit {
    const step = this.steps[direction].at(-1);
    if (!step) throw new EditError(`There is nothing to ${direction}.`);
    if (files(step.file) !== step.from) {
      throw new EditError(
        `${baseName(step.file)} has been changed elsewhere since, and to ${direction} would lose that.`,
      );
    }
    return {
      file: step.file,
      splice: spliceBetween(step.from, step.to),
      said: direction === 'undo' ? 'Undone.' : 'Redone.',
    };
  }

  took(direction: Direction): void {
    const step = this.steps[direction].pop();
    if (step) this.steps[opposite(direction)].push({ file: step.file, from: step.to, to: step.from });
  }
}

function opposite(direction: Direction): Direction {
  return direction === 'undo' ? 'redo' : 'undo';
}
