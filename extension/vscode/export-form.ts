// The list in which an export's choices are seen and changed. Enter on its first line accepts them all.

import * as vscode from 'vscode';
import { baseName } from '../../engine/content/files';
import { titled } from '../../engine/core/words';
import type { ExportName } from '../../node/exports';
import { EXPORTS } from '../../node/exports';
import { BACKS, CARD_SIZES, type Choices, MOST_BLEED, PAPERS, type Version } from '../../node/exports/exporter';
import { millimetres, offset } from '../../node/exports/lengths';
import { isWhole, namesIn } from '../../node/exports/lots';
import type { Workspace } from './workspace';

export const LAST_COMMIT = 'last-commit';

/** Plain data, so that it can be kept for the next time. */
export interface Form extends Omit<Choices, 'against'> {
  /** From the folder of the file. */
  out: string;
  /** A path, or `LAST_COMMIT`. */
  against?: string;
}

interface Field {
  label: string;
  shown: string;
  /** Nothing if the user backs out. */
  ask(): Promise<Partial<Form> | undefined>;
}

async function choose(
  title: string,
  options: [label: string, change: Partial<Form>][],
): Promise<Partial<Form> | undefined> {
  const items = options.map(([label, change]) => ({ label, change }));
  return (await vscode.window.showQuickPick(items, { title }))?.change;
}

/** `parse` throws the reason to refuse a text. */
async function type(
  prompt: string,
  value: string,
  parse: (text: string) => Partial<Form>,
): Promise<Partial<Form> | undefined> {
  const validateInput = (text: string): string | undefined => {
    try {
      parse(text);
      return undefined;
    } catch (thrown) {
      return (thrown as Error).message;
    }
  };
  const text = await vscode.window.showInputBox({ prompt, value, validateInput });
  return text === undefined ? undefined : parse(text);
}

function oneOf<K extends 'paper' | 'cardSize' | 'backs'>(
  form: Form,
  key: K,
  label: string,
  values: readonly string[],
): Field {
  const options = values.map((value): [string, Partial<Form>] => [titled(value), { [key]: value }]);
  return { label, shown: titled(form[key] ?? values[0] ?? ''), ask: () => choose(label, options) };
}

function fieldsOf(form: Form, version: Version, workspace: Workspace): Record<keyof Form, Field> {
  const { out, all, only, against, bleed = 0, offset: moved = [0, 0], url } = form;
  return {
    out: {
      label: 'Write to',
      shown: out,
      ask: () =>
        type('A path from the folder of the file', out, (text) => {
          if (text.trim() === '') throw new Error('Type a name.');
          return { out: text.trim() };
        }),
    },
    all: {
      label: 'Content',
      shown: all ? 'With all that it builds on' : "The pack's own",
      ask: async () => ({ all: !all }),
    },
    only: {
      label: 'Pieces',
      shown: only?.join(', ') ?? 'Every kind',
      async ask(): Promise<Partial<Form> | undefined> {
        const items = namesIn(version).map((label) => ({ label, picked: only?.includes(label) }));
        const picked = await vscode.window.showQuickPick(items, {
          title: 'Only these; or none, for every kind',
          canPickMany: true,
        });
        return picked && { only: picked.length > 0 ? picked.map(({ label }) => label) : undefined };
      },
    },
    against: {
      label: 'Changes only',
      shown: against ? `Since ${against === LAST_COMMIT ? 'the last commit' : baseName(against)}` : 'No',
      async ask(): Promise<Partial<Form> | undefined> {
        const change = await choose('Only what has changed?', [
          ['No', { against: undefined }],
          ['Since the last commit', { against: LAST_COMMIT }],
          ['Since another file...', { against: '' }],
        ]);
        if (change?.against !== '') return change;
        const filters = { 'Scenarios and packs': ['yaml', 'yml'] };
        const [uri] =
          (await vscode.window.showOpenDialog({ filters, defaultUri: workspace.uriOf(version.path) })) ?? [];
        return uri && { against: workspace.pathOf(uri) };
      },
    },
    paper: oneOf(form, 'paper', 'Paper', PAPERS),
    cardSize: oneOf(form, 'cardSize', 'Card size', CARD_SIZES),
    bleed: {
      label: 'Bleed',
      shown: `${bleed} mm`,
      ask: () =>
        type('How far each piece runs past its cut, in mm', String(bleed), (text) => ({
          bleed: millimetres(0, MOST_BLEED)(text),
        })),
    },
    backs: oneOf(form, 'backs', 'Backs', BACKS),
    offset: {
      label: 'Offset of the backs',
      shown: `${moved[0]} mm right, ${moved[1]} mm down`,
      ask: () => type('Right and down, in mm, as in 1.5,-0.5', moved.join(), (text) => ({ offset: offset(text) })),
    },
    url: {
      label: 'Address of the sheets',
      shown: url ?? 'The folder itself, for this computer alone',
      ask: () =>
        type('Where you will host the folder; or nothing', url ?? '', (text) => ({ url: text.trim() || undefined })),
    },
  };
}

export async function fillIn(
  start: Form,
  name: ExportName,
  version: Version,
  workspace: Workspace,
): Promise<Form | undefined> {
  for (let form = start; ; ) {
    const fields = fieldsOf(form, version, workspace);
    const idle = { all: isWhole(version, {}), offset: (form.backs ?? 'none') === 'none' } as Record<string, boolean>;
    const keys: (keyof Form)[] = ['out', ...EXPORTS[name].choices];
    const items = keys
      .filter((key) => !idle[key])
      .map((key) => ({ label: fields[key].label, description: fields[key].shown, field: fields[key] }));
    const picked = await vscode.window.showQuickPick<vscode.QuickPickItem & { field?: Field }>(
      [{ label: '$(check) Export' }, { label: '', kind: vscode.QuickPickItemKind.Separator }, ...items],
      {
        title: `${baseName(version.path)} as ${EXPORTS[name].noun}`,
        placeHolder: 'Press Enter to export, or pick a line to change it',
      },
    );
    if (!picked?.field) return picked && form;
    form = { ...form, ...(await picked.field.ask()) };
  }
}
