import { Ajv, type Options } from 'ajv';
import type { Static, TSchema } from 'typebox';
import type { Validator } from './explain.ts';

export const ajvOptions: Options = { verbose: true, allErrors: false, strict: false, inlineRefs: false };

const ajv = new Ajv(ajvOptions);

/**
 * In the runtime, call this only from a file named `validators.ts` that exports nothing else. The build replaces such a file with
 * ajv's generated code, so that neither TypeBox nor the schema compiler is loaded when a command starts.
 */
export function validator<S extends TSchema>(schema: S): Validator<Static<S>> {
  return ajv.compile(schema) as Validator<Static<S>>;
}
