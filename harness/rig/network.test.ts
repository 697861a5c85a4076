import { expect, test } from 'vitest';
import { accept, project } from '../testing/cli.ts';

const scenario = `title: An agent is given the refusing proxy
model:
  - shell: { run: 'echo "[$HTTPS_PROXY $NODE_USE_ENV_PROXY]"' }
  - say: "{{result}}"
steps:
  - run: { as: first, expect: { text: { $has: "[http://127.0.0.1:1 1]" } } }
`;

test('where no namespace can be made, the agent gets the proxy and the evidence says so', async ({ skip }) => {
  const cwd = project({ 'proxy.yaml': scenario });
  // With this PATH there is no `unshare`, as on macOS.
  const { evidence } = await accept(['proxy.yaml', '--matrix', 'deterministic'], {
    cwd,
    env: { PATH: cwd, HOME: cwd },
  });
  skip(evidence.environment.network === 'loopback-only', 'This machine has nothing but loopback anyway.');
  expect(evidence).toMatchObject({ verdict: 'passed', environment: { network: 'refusing-proxy' } });
});
