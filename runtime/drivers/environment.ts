import { delimiter, dirname } from 'node:path';

const allowed = [
  /^(PATH|HOME|USER|LOGNAME|SHELL|TERM|TZ|TMPDIR|LANG|LANGUAGE|LC_[A-Z]+)$/,
  /^XDG_(CONFIG|DATA|STATE|CACHE)_HOME$/,
  /^(HTTPS?|ALL|NO)_PROXY$/i,
  /^(SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS)$/,
];

/** An agent's whole environment: the allow-listed part of ours, then what the owner and the driver add. */
export function agentEnvironment(ours: NodeJS.ProcessEnv, ...added: (Record<string, string> | undefined)[]) {
  const kept = Object.entries(ours).filter(([name]) => allowed.some((pattern) => pattern.test(name)));
  const env: Record<string, string> = Object.assign(Object.fromEntries(kept), ...added);
  // A service's PATH is bare, and many agents start with `#!/usr/bin/env node`.
  env.PATH = [env.PATH || '/usr/bin:/bin', dirname(process.execPath)].join(delimiter);
  return env;
}
