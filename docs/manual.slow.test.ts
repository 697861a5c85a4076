import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { emptyFolder, type } from '../bundle/testing/commands.ts';
import { root } from '../harness/testing/cli.ts';
import { walk } from './testing/walk.ts';
import { slowWalks } from './testing/walks.ts';

const [checkout, folder] = [emptyFolder(), emptyFolder()];

// Other tiers run the whole matrices. What is tried here is that the commands lead from one to the next.
beforeAll(() => {
  type(root, `git clone --quiet . ${checkout}`);
  for (const file of globSync('matrices/{deterministic,example-*,linux-*}.yaml', { cwd: checkout })) {
    const { agents, exclude: _exclude, ...matrix } = parse(readFileSync(join(checkout, file), 'utf8'));
    const scenarios = file.includes('codex') ? ['run/complete', 'relay/delegate'] : ['run/complete'];
    const unexcused = agents.map((agent) => ({ ...agent, knownFailures: undefined }));
    writeFileSync(join(checkout, file), stringify({ ...matrix, agents: unexcused, scenarios }));
  }
  type(checkout, 'git -c user.name=Reader -c user.email=reader@example.com commit --quiet --all --message Cut');
});

test.for(Object.keys(slowWalks))('a reader can %s', { timeout: 3_600_000 }, async (name) => {
  expect(await walk(slowWalks[name], folder, checkout)).toMatch(slowWalks[name].prints);
});
