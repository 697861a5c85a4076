import { createRequire, isBuiltin } from 'node:module';
import { relative } from 'node:path';
import type { Plugin } from 'esbuild';
import { sha256 } from '../../runtime/protocol/digest.ts';

const load = createRequire(import.meta.url);

/**
 * Loads Node's own modules and the `external` packages with `require`, and reads only the exports that are used. An
 * `import` reads all of them, and for `node:http` alone that loads a whole fetch implementation: more than a short
 * command needs for all its work.
 */
export function requireAtRuntime(external: string[]): Plugin {
  return {
    name: 'require-at-runtime',
    setup(build) {
      build.onResolve({ filter: /^[a-z]/ }, ({ path, importer, kind }) => {
        if (!isBuiltin(path) && !external.includes(path)) return undefined;
        if (kind !== 'import-statement') return { path, external: true };
        // One for each importer, or each would be split off into a file of its own.
        return {
          path,
          suffix: `?${sha256(relative('.', importer)).slice(0, 8)}`,
          namespace: 'required',
          sideEffects: false,
        };
      });
      build.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({ contents: standIn(path) }));
    },
  };
}

function standIn(name: string): string {
  const exports = Object.keys(load(name)).filter((key) => key !== 'default' && /^[a-z_]\w*$/i.test(key));
  return [
    `const loaded = /* @__PURE__ */ require(${JSON.stringify(name)});`,
    'export default loaded;',
    ...exports.map(
      (key) => `const ${key}_ = /* @__PURE__ */ Reflect.get(loaded, '${key}'); export { ${key}_ as ${key} };`,
    ),
  ].join('\n');
}
