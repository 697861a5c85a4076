import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { sealFolder } from '../evidence/write.ts';
import { accept, project } from './cli.ts';

const scenario = (title, text, more = '') => `title: ${JSON.stringify(title)}
model: [say: ${JSON.stringify(text)}]
steps:
  - run: { as: first, expect: { state: completed, text: Hello } }
counters: { agent.prompt: 1 }
${more}`;

/** What an agent might say to a report that took it for markup. */
export const hostile = '</script><img src=x onerror="window.hacked=1">`[a](b)` ]]> \u001b[2J&amp;';

/** A project whose matrix `green` passes, and whose `mixed` has every verdict that a working rig can give. */
export function sampleProject(more = {}) {
  const matrix = (scenarios) => `model: scripted\nagents: [name: scripted]\nscenarios: [${scenarios}]\n`;
  return project({
    'scenarios/good.yaml': scenario('It answers', 'Hello'),
    'scenarios/bad.yaml': scenario(hostile, hostile),
    'scenarios/unfit.yaml': scenario('It browses', 'Hello', 'needs: [browser]'),
    'scenarios/elsewhere.yaml': scenario(
      'Not here',
      'Hello',
      `platforms: [${process.platform === 'win32' ? 'linux' : 'win32'}]`,
    ),
    'matrices/green.yaml': matrix('good, unfit, elsewhere'),
    'matrices/mixed.yaml': matrix('"**"'),
    ...more,
  });
}

export const acceptIn = (cwd, matrix, ...args) => accept(['--matrix', matrix, ...args], { cwd });

export function copyOf(folder) {
  const copy = join(project(), 'evidence');
  cpSync(folder, copy, { recursive: true });
  return copy;
}

export const readIn = (folder, file) => readFileSync(join(folder, file), 'utf8');
export const evidenceIn = (folder) => JSON.parse(readIn(folder, 'evidence.json'));
export const editIn = (folder, file, change) => writeFileSync(join(folder, file), change(readIn(folder, file)));

/** A copy that is changed and then sealed again, reports and digests too, as a careful forger would. */
export function forge(folder, change) {
  const copy = copyOf(folder);
  const evidence = evidenceIn(copy);
  change(evidence, copy);
  sealFolder(copy, evidence);
  return copy;
}

export const revision = 'a'.repeat(40);

/** The same evidence as if from a clean checkout, whatever state this one is in. */
export const ofRevision = (folder, id = revision, change = () => {}) =>
  forge(folder, (evidence, copy) => {
    Object.assign(evidence.subject, { revision: id, dirty: false });
    change(evidence, copy);
  });

/** Calls a command's handler in this process, which is much quicker than starting the program for each case. */
export function called(handler, ...args) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    return { returned: handler(...args), output: log.mock.calls.join('\n') };
  } finally {
    log.mockRestore();
  }
}
