// Runs the sections in scripts/bench/, or those that are named, and prints one table. See docs/performance.md.
import { globSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { enterIsolation } from '../harness/rig/network.ts';
import { messageOf } from '../runtime/protocol/errors.ts';
import { suggest } from '../runtime/protocol/explain.ts';
import { describeMachine, type Row, type Section, tabulate } from './lib/bench-table.ts';
import { fillFile } from './lib/markers.ts';

const root = join(import.meta.dirname, '..');
const known = globSync('*.ts', { cwd: join(root, 'scripts', 'bench') })
  .map((file) => basename(file, '.ts'))
  .sort();
const { names, write } = readArguments();
enterIsolation();

const rows: Row[] = [];
for (const name of names) {
  const started = performance.now();
  mkdirSync(join(root, '.local', 'bench'), { recursive: true });
  const folder = mkdtempSync(join(root, '.local', 'bench', 'b'));
  try {
    const section: Section = (await import(`./bench/${name}.ts`)).default;
    rows.push(...(await section(folder)));
    rmSync(folder, { recursive: true });
    console.error(`${name}: ${Math.round((performance.now() - started) / 1000)} s`);
  } catch (error) {
    console.error(`${name} did not run: ${messageOf(error)}\nIts files are kept in ${folder}.`);
    process.exitCode = 1;
  }
}

const figures = `${tabulate(rows)}\n\n${describeMachine()}`;
console.log(`\n${figures}`);
if (write && process.exitCode) console.error('Nothing was written, since a section did not run.');
else if (write) fillFile(join(root, 'docs', 'performance.md'), 'measured', () => figures);

function readArguments(): { names: string[]; write?: boolean } {
  try {
    const { values, positionals } = parseArgs({ allowPositionals: true, options: { write: { type: 'boolean' } } });
    const stray = positionals.find((name) => !known.includes(name));
    if (stray) throw new Error(`There is no section "${stray}". ${suggest(stray, known)}`);
    if (values.write && positionals.length > 0)
      throw new Error('--write publishes the whole table, so name no section.');
    return { names: positionals.length > 0 ? positionals : known, write: values.write };
  } catch (error) {
    console.error(`${messageOf(error)}\nUsage: pnpm bench [--write | SECTION...]`);
    process.exit(64);
  }
}
