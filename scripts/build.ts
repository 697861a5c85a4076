// Builds `dist/`: the one artifact that users run and that the harness tries.
import { execFileSync } from 'node:child_process';
import { existsSync, globSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { digestArtifact, readCheckout } from '../harness/evidence/subject.ts';
import { readBuildInfo } from '../runtime/platform/installation.ts';
import { digestOf, sha256 } from '../runtime/protocol/digest.ts';
import { banner } from './lib/banner.ts';
import { writeInlined } from './lib/inlined.ts';
import { leanZod } from './lib/lean-zod.ts';
import { precompileValidators } from './lib/precompile.ts';
import { external, programs } from './lib/programs.ts';
import { requireAtRuntime } from './lib/required.ts';

process.chdir(join(import.meta.dirname, '..'));

const { version, engines } = JSON.parse(readFileSync('package.json', 'utf8'));
const checkout = readCheckout('.') ?? { revision: null, dirty: true };
const sourceFiles = globSync([
  '{runtime,harness,bundle,scripts}/**/*.ts',
  '{package,tsconfig*}.json',
  'pnpm-lock.yaml',
]);
const sources = digestOf(sourceFiles.sort().map((path) => [path, sha256(readFileSync(path))]));

if (!isCurrent()) await compile();
const info = { version, ...checkout, sha256: digestArtifact('dist'), sources };
writeFileSync(`dist/.${process.pid}.json`, `${JSON.stringify(info, null, 2)}\n`);
renameSync(`dist/.${process.pid}.json`, 'dist/build.json');

/** A `dist/` that was edited by hand is built again too, or evidence would name a revision that it does not match. */
function isCurrent(): boolean {
  if (!existsSync('dist/build.json')) return false;
  const built = readBuildInfo('dist');
  return 'sources' in built && built.sources === sources && built.sha256 === digestArtifact('dist');
}

async function compile(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  mkdirSync('dist');
  // One build for each program, so that none loads a chunk that only another needs.
  const builds = await Promise.all(
    Object.entries(programs).map(([name, entry]) =>
      build({
        entryPoints: { [name]: entry },
        outdir: 'dist',
        chunkNames: `${name}.[name]-[hash]`,
        bundle: true,
        splitting: name !== 'dock.client',
        format: 'esm',
        platform: 'node',
        target: 'node24',
        external: ['vitest'],
        mainFields: ['module', 'main'],
        banner: { js: banner(name, engines.node) },
        metafile: true,
        plugins: [precompileValidators, leanZod, requireAtRuntime(external)],
        logLevel: 'warning',
      }),
    ),
  );
  writeInlined(
    'dist',
    Object.keys(programs),
    builds.map(({ metafile }) => metafile),
  );
  for (const config of ['tsconfig.types.json', 'tsconfig.harness-types.json'])
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', config], { stdio: 'inherit' });
}
