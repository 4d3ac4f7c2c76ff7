// A few words on an id or a name, for a list of completions or a hover.

import { type Json, own } from '../core/data';
import type { FactType } from '../core/fact-types';
import { writtenWith } from '../core/script';
import { EVENT } from '../effects/scope';
import { typeInEffect } from './fact-names';
import { sourcesOf } from './kinds';
import { code, escaped } from './markdown';
import type { Scope } from './scope';
import type { Setting } from './setting';

interface Summary {
  /** Plain text. */
  detail?: string;
  /** Markdown. */
  about?: string;
}

const OWN_NAMES: Record<string, string> = {
  you: 'The player whose effect this is.',
  here: 'The place of the tile or token that owns this effect, or else your own.',
  chosen: 'The player who was chosen.',
  die: 'The last roll.',
};

export function typeInWords(type: FactType): string {
  if (type.kind === 'list') return `list of ${typeInWords(type.of)}s`;
  if (type.kind === 'counts') return `count for each ${type.of}`;
  if (type.kind === 'id') return type.orNone ? `${type.of} or none` : type.of;
  return type.kind === 'flag' ? 'true or false' : type.kind;
}

/** A value on one line, spaced as in a pack. */
export function written(value: Json): string {
  return writtenWith(' ', value);
}

function aboutName(setting: Setting, id: string): Summary {
  const type = typeInEffect(setting, id);
  const about = id.startsWith(EVENT)
    ? `From the ${code(setting.event?.moment ?? '')} event that set this effect off.`
    : own(OWN_NAMES, id);
  return { detail: type && typeInWords(type), about: about ?? 'A name for what this effect picks, finds or rolls.' };
}

export function summaryOf(scope: Scope, setting: Setting, kind: string, id: string): Summary {
  const { definition } = scope;
  const { moments, periods, settings, verbs } = definition.vocabulary;
  if (kind === 'name') return aboutName(setting, id);
  if (kind === 'period') return { about: own(periods, id)?.description };
  if (kind === 'verb') return { about: own(verbs, id)?.description };
  if (kind === 'setting' || kind === 'number-setting') {
    const value = own(scope.table('rules'), id);
    return { detail: value === undefined ? undefined : written(value), about: own(settings, id)?.description };
  }
  const moment = kind === 'moment' ? own(moments, id) : undefined;
  if (moment) {
    const data = Object.keys(moment.data).map((key) => code(EVENT + key));
    return { about: data.length > 0 ? `${moment.description} It has ${data.join(', ')}.` : moment.description };
  }
  const kinds = [...sourcesOf(definition, kind), ...(kind === 'place' ? ['token'] : [])];
  const piece = kinds.find((each) => scope.entry({ kind: each, id }));
  const { name, text } = (piece && scope.entry({ kind: piece, id })) || {};
  const isSeat = kind === 'place' && scope.names().ids.get('player')?.has(id);
  return {
    detail: typeof name === 'string' ? name : (piece ?? (isSeat ? 'player' : undefined)),
    about: typeof text === 'string' ? escaped(text) : undefined,
  };
}
