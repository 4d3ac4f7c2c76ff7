// `npm run generate` writes validators.js beside this file, from the schemas.
import type { ValidateFunction } from 'ajv';

/** By game, then by kind of file. */
export const validators: Record<string, Record<string, ValidateFunction>>;
