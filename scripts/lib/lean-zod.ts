import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

/**
 * The ACP library builds some hundred zod schemas when it is loaded, of which a process uses few: this has each built at
 * its first use. And `import { z }` would keep all of zod in the bundle, with its messages in fifty languages.
 */
export const leanZod: Plugin = {
  name: 'lean-zod',
  setup(build) {
    build.onLoad({ filter: /[/\\](zod\.gen|schema-deserialize|acpx[/\\]dist[/\\]ipc-\w+)\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8')
        .replace('import { z } from', 'import * as z from')
        .replace(/^(export const z[A-Z]\w* = )(.*?);\n(?=\/[*/]|export )/gms, '$1/* @__PURE__ */ z.lazy(() => $2);\n'),
    }));
  },
};
