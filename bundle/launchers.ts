import { commands } from './layout.ts';
import type { Tree } from './tree.ts';

/** Adds bin/. A Node that is missing or far too old is named here; the programs check its minor version. */
export function addLaunchers(bundle: Tree, range: string): void {
  const major = Number(/\d+/.exec(range)?.[0]);
  for (const name of commands) {
    const refusal = `${name} needs Node ${major} or newer on the PATH`;
    const script = `#!/bin/sh
found=$(node --version 2>/dev/null)
major=\${found#v}
if ! [ "\${major%%.*}" -ge ${major} ] 2>/dev/null; then
  echo "${refusal}, and found \${found:-none}." >&2
  exit 2
fi
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in */*) ;; *) self=./$self ;; esac
exec node "\${self%/*}/../dist/${name}.js" "$@"
`;
    const batch = `@where /q node || (echo ${refusal}, and found none. 1>&2 & exit /b 2)\r\n@node "%~dp0..\\dist\\${name}.js" %*\r\n`;
    if (process.platform === 'win32') bundle.write(`bin/${name}.cmd`, batch);
    else bundle.write(`bin/${name}`, script, 0o755);
  }
}
