import { type CSharp, PowerShell } from './powershell.ts';

let shell: PowerShell | undefined;

/** Calls a method in the one PowerShell that this process keeps. */
export function callNative(type: CSharp, method: string, ...words: string[]): string {
  shell ??= new PowerShell();
  return shell.call(type, method, ...words);
}
