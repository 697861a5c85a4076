import { posix, win32 } from 'node:path';
import { systemPath } from '../platform/windows/system.ts';

const allowed = [
  /^(PATH|HOME|USER|LOGNAME|SHELL|TERM|TZ|TMPDIR|LANG|LANGUAGE|LC_[A-Z]+)$/,
  /^XDG_(CONFIG|DATA|STATE|CACHE)_HOME$/,
  /^(HTTPS?|ALL|NO)_PROXY$/i,
  /^(SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS)$/,
];

/** Without these, a Windows program cannot open a socket, start a shell or find its user's folders. */
const allowedOnWindows = [
  ...allowed,
  /^(SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|OS|TEMP|TMP|PROCESSOR_ARCHITECTURE|NUMBER_OF_PROCESSORS)$/,
  /^(USERPROFILE|USERNAME|USERDOMAIN|LOGONSERVER|HOMEDRIVE|HOMEPATH|APPDATA|LOCALAPPDATA)$/,
  /^(PROGRAMDATA|PROGRAMFILES|PROGRAMFILES\(X86\)|PROGRAMW6432)$/,
];

/** An agent's whole environment: the allow-listed part of ours, then what the owner and the driver add. */
export function agentEnvironment(ours: NodeJS.ProcessEnv, ...added: (Record<string, string> | undefined)[]) {
  const isWindows = process.platform === 'win32';
  // On Windows `Path` and `PATH` are one variable, so the later must replace the earlier, not stand beside it.
  const entriesOf = (source: NodeJS.ProcessEnv = {}) =>
    Object.entries(source).map(([name, value]) => [isWindows ? name.toUpperCase() : name, value] as const);
  const patterns = isWindows ? allowedOnWindows : allowed;
  const kept = entriesOf(ours).filter(([name]) => patterns.some((pattern) => pattern.test(name)));
  const env = Object.fromEntries([...kept, ...added.flatMap((source) => entriesOf(source))]) as Record<string, string>;
  // A service's PATH is bare, and many agents start with `#!/usr/bin/env node`.
  const { delimiter, dirname } = isWindows ? win32 : posix;
  env.PATH = [env.PATH || (isWindows ? systemPath() : '/usr/bin:/bin'), dirname(process.execPath)].join(delimiter);
  // Otherwise Windows looks for each command in the current folder first, and that is the workspace.
  if (isWindows) env.NODEFAULTCURRENTDIRECTORYINEXEPATH ??= '1';
  return env;
}
