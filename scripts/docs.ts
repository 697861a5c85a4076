// Fills the reference tables of the manual, which stand between `<!-- generated: TABLE -->` and `<!-- end -->`.
// scripts/lib/reference.ts lists the tables. With --check it writes nothing, and fails if a page is out of date.
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../runtime/protocol/errors.ts';
import { fillMarkers } from './lib/markers.ts';
import { referenceTable } from './lib/reference.ts';

process.chdir(join(import.meta.dirname, '..'));
const { values } = parseArgs({ options: { check: { type: 'boolean' } } });

const problems = globSync(['*.md', 'docs/**/*.md']).flatMap((file) => {
  try {
    const page = readFileSync(file, 'utf8');
    const current = fillMarkers(page, 'generated', referenceTable);
    if (current === page) return [];
    if (values.check) return `${file} is out of date. Run: pnpm reference`;
    writeFileSync(file, current);
    return [];
  } catch (error) {
    return `${file}: ${messageOf(error)}`;
  }
});
console.log(problems.join('\n') || 'The reference tables are up to date.');
process.exitCode = problems.length > 0 ? 1 : 0;
