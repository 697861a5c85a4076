import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { describeLibrary, formatNotices, type Inlined, inlinedFile, noticesFile } from '../../bundle/libraries.ts';

/** Records which libraries each program has inside it, since their licences must travel with it. */
export function writeInlined(dist: string, programs: string[], metafiles: Metafile[]): void {
  const uses = programs.flatMap((program, index) =>
    Object.values(metafiles[index]?.outputs ?? {})
      .flatMap(({ inputs }) => Object.keys(inputs))
      .flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [])
      .map((folder) => ({ folder, program })),
  );
  const libraries = [...Map.groupBy(uses, ({ folder }) => folder)]
    .map(([folder, all]) => ({ ...describeLibrary(folder), programs: [...new Set(all.map(({ program }) => program))] }))
    .sort((a, b) => (`${a.name} ${a.version}` < `${b.name} ${b.version}` ? -1 : 1));
  writeFileSync(join(dist, inlinedFile), `${JSON.stringify({ format: 1, libraries } satisfies Inlined, null, 2)}\n`);
  writeFileSync(join(dist, noticesFile), formatNotices(libraries));
}
