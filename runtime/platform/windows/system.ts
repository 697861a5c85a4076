import { win32 } from 'node:path';

/** A path in Windows's own folder. Its tools are never looked for on the PATH or in the current folder. */
export function systemPath(...parts: string[]): string {
  const root = process.env.SystemRoot ?? '';
  return win32.join(/^[a-z]:\\/i.test(root) ? root : 'C:\\Windows', 'System32', ...parts);
}

export function powerShellPath(): string {
  return systemPath('WindowsPowerShell', 'v1.0', 'powershell.exe');
}
