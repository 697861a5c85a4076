import { pathToFileURL } from 'node:url';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'esbuild';
import { ajvOptions } from '../../runtime/protocol/validator.ts';

/** Replaces each `validators.ts` with ajv's generated code for the same exports. */
export const precompileValidators: Plugin = {
  name: 'precompile-validators',
  setup(build) {
    build.onLoad({ filter: /[/\\]validators\.ts$/ }, async ({ path }) => {
      const validators: Record<string, { schema: object }> = await import(pathToFileURL(path).href);
      const ajv = new Ajv({ ...ajvOptions, code: { source: true, esm: true } });
      for (const [name, { schema }] of Object.entries(validators)) ajv.addSchema(schema, name);
      const names = Object.fromEntries(Object.keys(validators).map((name) => [name, name]));
      return { contents: standalone.default(ajv, names), loader: 'js' };
    });
  },
};
