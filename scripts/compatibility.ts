// Prints the compatibility table of some evidence folders, once they are seen to be intact. With --into FILE it goes
// between that file's two markers instead, and with --check as well the file is only compared.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { requireUndisputed } from '../harness/evidence/audit.ts';
import { findConflict } from '../harness/evidence/conflicts.ts';
import { printable } from '../runtime/platform/terminal.ts';
import { messageOf } from '../runtime/protocol/errors.ts';
import { renderCompatibility } from './lib/compatibility.ts';

const [begin, end] = ['<!-- compatibility -->', '<!-- /compatibility -->'];

try {
  const options = { into: { type: 'string' }, check: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.length === 0 || (values.check && !values.into))
    throw new Error('Usage: node scripts/compatibility.ts EVIDENCE… [--into FILE [--check]]');
  const runs = positionals.flatMap((path) => requireUndisputed(path, { spareReports: true }).runs);
  // Runs of one matrix share a column, so they must belong together. Each column may be of its own revision.
  for (const ofMatrix of Map.groupBy(runs, ({ matrix }) => matrix.name).values()) {
    const conflict = findConflict(ofMatrix);
    if (conflict) throw new Error(conflict);
  }
  const table = renderCompatibility(runs);
  if (values.into) place(table, values.into, values.check);
  else console.log(table);
} catch (error) {
  console.error(printable(messageOf(error)));
  process.exitCode = 1;
}

function place(table: string, file: string, onlyCheck = false): void {
  const text = readFileSync(file, 'utf8');
  const [from, to] = [text.indexOf(begin), text.indexOf(end)];
  if (from < 0 || to < from) throw new Error(`${file} needs the lines ${begin} and ${end}.`);
  const wanted = `${text.slice(0, from)}${begin}\n${table}\n${text.slice(to)}`;
  if (!onlyCheck) writeFileSync(file, wanted);
  else if (wanted !== text) throw new Error(`The table in ${file} is out of date. The evidence gives:\n\n${table}`);
}
