import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { distFolder } from '../../runtime/platform/installation.ts';
import { UsageError } from '../cli/usage-error.ts';

const scenario = `title: The agent runs a command once, and its answer reaches the caller
# What the scripted model does, in order. A nonce is drawn afresh for each run.
model:
  - shell: { effect: marker }
  - say: "{{nonce}}"
steps:
  - run:
      as: first
      expect: { state: completed, text: "{{nonce}}" }
# What the witnesses must have counted at the end.
counters:
  agent.prompt: 1
  effect.marker: 1
`;

const matrix = `title: This project's scenarios, on real Codex with the scripted model
model: scripted
agents:
  - name: codex
scenarios: ["**"]
`;

const files = [
  { path: 'scenarios/first.yaml', format: 'scenario', text: scenario },
  { path: 'matrices/project.yaml', format: 'matrix', text: matrix },
];

/** Writes a scenario and a matrix into the current folder. It overwrites nothing. */
export function init(): void {
  const taken = files.find(({ path }) => existsSync(path));
  if (taken) throw new UsageError(`${taken.path} exists, so nothing was written. Check it with: npx seatrial lint`);
  for (const { path } of files) mkdirSync(dirname(path), { recursive: true });
  for (const { path, format, text } of files) {
    writeFileSync(path, `# yaml-language-server: $schema=${schemaFor(path, format)}\n${text}`, { flag: 'wx' });
    console.log(`Wrote ${path}`);
  }
  ignoreLocalFolder();
  console.log('Next: npx seatrial accept --matrix project');
}

/** Through node_modules where it can be, since the package's real folder may have its version in its name. */
function schemaFor(file: string, format: string): string {
  const linked = resolve('node_modules', 'seatrial');
  const schema = join(existsSync(linked) ? linked : dirname(distFolder), 'evidence-schema', `${format}.schema.json`);
  return relative(dirname(file), schema).split(sep).join('/');
}

/** A failed trial's folder is kept there, with its tokens. */
function ignoreLocalFolder(): void {
  const text = existsSync('.gitignore') ? readFileSync('.gitignore', 'utf8') : '';
  if (/^\uFEFF?\/?\.local\/?\s*$/m.test(text)) return;
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  appendFileSync('.gitignore', `${text === '' || text.endsWith('\n') ? '' : newline}.local/${newline}`);
  console.log('Added .local/ to .gitignore');
}
