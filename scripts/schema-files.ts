import { definitionsOf } from '../engine/content/file-schemas';
import { FILE_KINDS } from '../engine/content/files';
import { GAMES } from '../engine/games';

const $schema = 'http://json-schema.org/draft-07/schema#';

/** The text of each file under `schemas/`, by its path. */
export function schemaFiles(): Map<string, string> {
  const files = new Map<string, object>();
  for (const [game, definition] of GAMES) {
    const definitions = definitionsOf(definition);
    files.set(`schemas/${game}/definitions.schema.json`, {
      $schema,
      title: `${definition.game.name} for Orrery`,
      definitions,
    });
    for (const kind of FILE_KINDS.filter((each) => definitions[each])) {
      const allOf = [{ $ref: `definitions.schema.json#/definitions/${kind}` }];
      files.set(`schemas/${game}/${kind}.schema.json`, { $schema, title: `${definition.game.name} ${kind}`, allOf });
    }
  }
  return new Map([...files].map(([path, schema]) => [path, `${JSON.stringify(schema, null, 1)}\n`]));
}
