import { isBuiltin } from 'node:module';
import type { Plugin } from 'esbuild';

/**
 * Loads Node's own modules and the `external` packages with `require`. An `import` reads every export of a module, and
 * for `node:http` alone that loads a whole fetch implementation: more than a short command needs for all its work.
 */
export function requireAtRuntime(external: string[]): Plugin {
  return {
    name: 'require-at-runtime',
    setup(build) {
      build.onResolve({ filter: /^[a-z]/ }, ({ path, namespace }) => {
        if (!isBuiltin(path) && !external.includes(path)) return undefined;
        return namespace === 'required'
          ? { path, external: true }
          : { path, namespace: 'required', sideEffects: false };
      });
      build.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
        contents: `module.exports = require(${JSON.stringify(path)});`,
      }));
    },
  };
}
