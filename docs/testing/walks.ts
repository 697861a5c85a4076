import { stripTypeScriptTypes } from 'node:module';
import { block, blocks, read } from './pages.ts';
import type { Walk } from './walk.ts';

const lines = (...parts: string[]) => parts.join('\n');
const onPath = block('README.md', 'export PATH');
const useCheckout = `cd "$CHECKOUT"\n${onPath}\ncd - >/dev/null`;
const certify = 'openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=localhost -keyout key.pem -out cert.pem';

/** Each has an empty folder, and this checkout's commands. */
export const quickWalks: Record<string, Walk> = {
  'try one scenario and verify it': {
    script: block('README.md', 'receipt/sigkill'),
    prints: /^passed +receipt\/sigkill codex.*INTACT and PASSED/ms,
  },
  'merge shards, and sign the result': {
    script: lines(
      block('docs/matrices.md', '--shard'),
      'mv .local/merged DIR',
      block('docs/evidence.md', 'seatrial sign'),
    ),
    prints: /from 2 run.*Signed by the key/s,
  },
  'attest a manual check': {
    files: {
      'manual.yaml': `model: scripted\nagents: [name: scripted]\nscenarios: [run/complete]\n${blocks('docs/evidence.md', 'yaml').find((code) => code.startsWith('manual:'))}`,
    },
    script: lines(
      'seatrial accept --matrix manual.yaml --out DIR || [ $? = 2 ]',
      'ln -s "$CHECKOUT/dist" BUNDLE',
      block('docs/evidence.md', 'seatrial attest'),
      'seatrial verify DIR',
    ),
    prints: /UNVERIFIED.*INTACT and PASSED/s,
  },
  'bring a dock up on one machine': {
    hasLogin: true,
    script: lines(block('docs/dock.md', 'dock up'), 'dock client nodes ~/.local/state/seatrial/*/server/client.json'),
    prints: /^device +connected$/m,
  },
  'run a dock over TLS, and change its credentials': {
    hasLogin: true,
    script: lines(
      `${certify} && export NODE_EXTRA_CA_CERTS="$PWD/cert.pem"`,
      block('docs/dock.md', 'dock server init'),
      'mkdir ~/project && cp -p ~/dock/{device-pairing,client}.json .',
      "trap 'dock daemon stop ~/.dock/config.json' EXIT",
      block('docs/dock.md', 'dock daemon init'),
      block('docs/dock.md', 'dock client run'),
      block('docs/agents.md', 'inventory'),
      block('docs/dock.md', 'add-app'),
      block('docs/dock.md', 'rotate'),
      block('docs/dock.md', 'dock daemon doctor'),
    ),
    prints: /^An empty folder\.$.*^codex: ready.*new credential, and is connected/ms,
  },
};

/** In order, in one folder. `$CHECKOUT` is a fresh clone whose matrices are cut down to a scenario or two. */
export const slowWalks: Record<string, Walk> = {
  'set up a clone and accept it': {
    script: lines(
      'cd "$CHECKOUT"',
      block('README.md', 'scripts/run accept'),
      onPath,
      block('docs/platforms.md', 'pnpm install'),
      block('docs/mcp.md', 'relay/delegate'),
      block('docs/live.md', 'rehearse'),
    ),
    prints: /Matrix linux-codex.*Matrix deterministic.*relay\/delegate.*Matrix live-codex/s,
  },
  'gate a release on its evidence': {
    script: lines(
      'cd "$CHECKOUT"',
      onPath,
      'seatrial accept --matrix deterministic --out .local/merged',
      block('docs/matrices.md', '--require'),
      'cd - >/dev/null',
      'seatrial accept --out DIR && seatrial keygen release && seatrial sign DIR --key release.key',
      'COMMIT=$(git -C "$CHECKOUT" rev-parse HEAD)',
      block('docs/evidence.md', '--require'),
    ),
    prints: /INTACT and PASSED.*Signed by the key.*INTACT and PASSED/s,
  },
  'build a bundle, and accept it with and without a checkout': {
    script: lines(
      'cd "$CHECKOUT"',
      onPath,
      block('docs/bundles.md', 'pnpm accept-bundle'),
      block('docs/bundles.md', 'keygen'),
      'cd - && cp "$CHECKOUT/.local/signed.tar.gz" seatrial.tar.gz && cp "$CHECKOUT/.local/release.pub" .',
      block('docs/bundles.md', 'tar xf'),
    ),
    prints: /^(?!.*with changes).*Bundle \w+: passed\..*Bundle \w+: passed\./s,
  },
  'install, upgrade and roll back a device': {
    hasLogin: true,
    script: lines(
      useCheckout,
      'seatrial bundle newer --no-agents --key "$CHECKOUT/.local/release.key"',
      'mkdir ~/project && dock server init ~/dock',
      'dock daemon init --cwd ~/project --home ~/.dock --pairing ~/dock/device-pairing.json',
      block('docs/bundles.md', 'dock daemon install'),
    ),
    prints: /(\(\w{12}\)) is now current.*is now current.*\1 is now current/s,
  },
  'install the package, and try their own scenarios, checks and agent': {
    files: {
      'app/package.json': '{ "type": "module" }',
      'app/my-agent.js': stripTypeScriptTypes(read('harness/agents/described/fixtures/small-agent.ts')),
      'app/trials/checks.mts': read('harness/project/fixtures/trials/checks.mts'),
    },
    script: lines(
      'cd app && npm pack --ignore-scripts "$CHECKOUT"',
      block('docs/bundles.md', 'npm pack'),
      block('docs/extending.md', 'seatrial init'),
      'mv .local/evidence/*-project EVIDENCE',
      block('docs/extending.md', '--checks'),
      block('docs/agents.md', '--agent-command'),
      block('docs/agents.md', 'example-claude'),
    ),
    prints: /^passed +first codex.*x-one-session.*^passed +any\/once own.*^passed +run\/complete claude/ms,
  },
  "run the README's program on the installed package": {
    hasLogin: true,
    files: { 'app/describe.ts': blocks('README.md', 'ts').join('') },
    script: lines('cd app', block('README.md', 'dock up'), 'node describe.ts', 'node describe.ts'),
    prints: /(completed An empty folder\.\n){2}$/,
  },
  'try the other agents': {
    script: lines(
      useCheckout,
      'dsh=$(seatrial agents install dsh) && ln -s "$dsh" "$CHECKOUT/.local/bin/dsh"',
      block('docs/agents.md', 'agents install'),
    ),
    prints: /^passed +run\/complete opencode.*^passed +run\/complete dsh/ms,
  },
  'sweep a scenario on Codex, and replay a storm': {
    script: lines(block('docs/matrices.md', '--sweep'), block('docs/matrices.md', '--seed')),
    prints: /^PASSED: \d\d+ passed.*^PASSED: 1 passed/ms,
  },
};
