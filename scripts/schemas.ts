// Writes the JSON Schemas in evidence-schema/, and records the examples again when they no longer fit (or with
// --examples). With --check it writes nothing, and fails if anything is out of date.
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, extname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { findMisfit, publishedSchemas } from './lib/published-schemas.ts';

process.chdir(join(import.meta.dirname, '..'));
const { values } = parseArgs({ options: { check: { type: 'boolean' }, examples: { type: 'boolean' } } });

const examples = 'evidence-schema/examples';
/** Each example, and where it is in the evidence of a real run. */
const recorded = {
  'evidence.json': 'evidence.json',
  'history.jsonl': 'histories/receipt-sigkill.scripted.jsonl',
  'scenario.yaml': 'scenarios/receipt/sigkill.yaml',
  'matrix.yaml': 'matrices/deterministic.yaml',
};
const schemaFile = (name: string) => `evidence-schema/${name}.schema.json`;
const read = (file: string) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);

if (!values.check) {
  mkdirSync(examples, { recursive: true });
  for (const [name, text] of Object.entries(publishedSchemas)) writeFileSync(schemaFile(name), text);
  if (values.examples || findBadExamples().length > 0) recordExamples();
}
const stale = Object.keys(publishedSchemas).filter((name) => read(schemaFile(name)) !== publishedSchemas[name]);
const problems = [...stale.map((name) => `${schemaFile(name)} is out of date.`), ...findBadExamples()];
console.log(problems.length > 0 ? `${problems.join('\n')}\nRun: pnpm schemas` : 'evidence-schema/ is up to date.');
process.exitCode = problems.length > 0 ? 1 : 0;

function findBadExamples(): string[] {
  return [...new Set([...Object.keys(recorded), ...globSync('*', { cwd: examples })])].flatMap((name) => {
    const [text, schema] = [read(join(examples, name)), publishedSchemas[basename(name, extname(name))]];
    const misfit = text && schema ? findMisfit(schema, name, text) : 'it or its schema is missing';
    return misfit ? `${examples}/${name} does not fit: ${misfit}.` : [];
  });
}

function recordExamples(): void {
  mkdirSync('.local', { recursive: true });
  const out = mkdtempSync('.local/example-');
  const node = (...args: string[]) => execFileSync(process.execPath, args, { stdio: 'inherit' });
  node('scripts/build.ts');
  node('dist/seatrial.js', 'accept', 'receipt/sigkill', '--matrix', 'deterministic', '--out', out);
  for (const [name, path] of Object.entries(recorded)) copyFileSync(join(out, path), join(examples, name));
  rmSync(out, { recursive: true });
}
