import { existsSync, globSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listFiles } from '../../harness/evidence/subject.ts';
import { findExecutable } from '../../runtime/platform/executables.ts';
import { fixturesFolder, sdkFile, toolsFolder } from '../layout.ts';
import { readJson } from '../libraries.ts';
import { Tree } from '../tree.ts';
import { assertSame, type Site, Unverified } from './site.ts';

/** esbuild heads each module with its path, so whatever was compiled in shows by name. */
const foreign = /acpx|codex-acp|better-sqlite3|node:sqlite|runtime\/(drivers|daemon|server)\//;

export async function checkSdkInstalls(site: Site): Promise<void> {
  const project = new Tree(site.folder('app'));
  const npm = [process.execPath, findNpm(), '--offline', '--no-audit', '--no-fund', '--no-update-notifier'];
  project.write('package.json', { name: 'app', private: true, type: 'module' });
  await site.succeed('npm install', [...npm, 'install', site.path(sdkFile)], project.root);
  for (const folder of [join(project.root, 'node_modules'), site.folder('npm-cache')])
    rmSync(folder, { recursive: true });
  await site.succeed('npm ci', [...npm, 'ci'], project.root);
  const script = "import { connectDock } from 'seatrial/client'; console.log(typeof connectDock);";
  const printed = await site.succeed(
    'The import',
    [process.execPath, '--input-type=module', '-e', script],
    project.root,
  );
  assertSame('The type of connectDock', printed, 'function');
}

export function checkSdkStandsAlone(site: Site): void {
  const project = installedProject(site);
  const { packages } = readJson<{ packages: object }>(project, 'package-lock.json');
  const names = Object.keys(packages).flatMap((path) => path.split('node_modules/').at(-1) || []);
  assertSame('What the SDK installs', names.sort(), ['seatrial', 'ws']);
  const modules = join(project, 'node_modules');
  for (const path of listFiles(modules)) {
    const code = /\.[cm]?js$/.test(path) ? readFileSync(join(modules, path), 'utf8') : '';
    const found = path.endsWith('.node') ? 'a native addon' : foreign.exec(`${path}\n${code}`)?.[0];
    if (found) throw new Error(`${path} brings in ${found}.`);
  }
}

/** Each fixture under refused/ must fail, and for the reason on its first line. */
export async function checkSdkTypes(site: Site): Promise<void> {
  const cwd = installedProject(site);
  new Tree(cwd).copy(site.path(fixturesFolder), '.');
  const [right = [], wrong = []] = ['compiles', 'refused'].map((folder) =>
    globSync(`${folder}/*.ts`, { cwd }).map((file) => file.replaceAll('\\', '/')),
  );
  if (right.length === 0 || wrong.length === 0) throw new Error('There are no type fixtures.');
  const flags = '--ignoreConfig --noEmit --strict --module nodenext --target es2024 --types node --pretty false';
  const compiler = site.path(toolsFolder, 'typescript', 'bin', 'tsc');
  const tsc = [process.execPath, compiler, ...flags.split(' '), '--typeRoots', site.path(toolsFolder, '@types')];
  await site.succeed('Compiling the right uses', [...tsc, ...right], cwd);
  const errors = (await site.run([...tsc, ...wrong], cwd)).output.split(/\n(?=\S)/);
  for (const file of wrong) {
    const reason = /^\/\/ Refused with: (.+)/.exec(readFileSync(join(cwd, file), 'utf8'))?.[1];
    if (!reason || !errors.some((error) => error.startsWith(`${file}(`) && error.includes(reason)))
      throw new Error(`${file} was not refused with: ${reason}`);
  }
}

function installedProject(site: Site): string {
  if (!existsSync(join(site.folder('app'), 'node_modules', 'seatrial')))
    throw new Unverified('The SDK is not installed.');
  return site.folder('app');
}

/** Its script, so that it runs on this Node, and with no shell on Windows. */
export function findNpm(): string {
  const onPath = findExecutable('npm');
  const beside = ['../lib', '.'].map((way) => join(dirname(process.execPath), way, 'node_modules/npm/bin/npm-cli.js'));
  const found = [...beside, ...(onPath ? [realpathSync(onPath)] : [])].find(
    (path) => path.endsWith('.js') && existsSync(path),
  );
  if (!found) throw new Unverified('npm, which comes with Node, was not found.');
  return found;
}
