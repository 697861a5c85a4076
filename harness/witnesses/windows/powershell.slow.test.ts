// PowerShell 7 on this machine reads and runs what Windows PowerShell 5.1 will. No call reaches Windows itself.
import { execFileSync } from 'node:child_process';
import { afterAll, expect, test, vi } from 'vitest';
import { findExecutable, shellLine } from '../../../runtime/platform/executables.ts';
import { pretendToBe } from '../../../runtime/platform/testing/pretend.ts';
import { hostScript, PowerShell } from '../../../runtime/platform/windows/powershell.ts';
import { processCalls } from '../../../runtime/platform/windows/process-calls.ts';
import { securityCalls } from '../../../runtime/platform/windows/security-calls.ts';
import { project } from '../../testing/cli.ts';
import { trialCalls } from './trial-calls.ts';

const executable = findExecutable('pwsh');
if (!executable) throw new Error('These tests need pwsh on the PATH. Run them with: .ci/run powershell');
const quiet = {
  POWERSHELL_TELEMETRY_OPTOUT: '1',
  POWERSHELL_UPDATECHECK: 'Off',
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
};
const env = { PATH: process.env.PATH, HOME: project(), ...quiet };

const pwsh = (script, text = '') =>
  execFileSync(
    executable,
    ['-NoProfile', '-NonInteractive', '-Command', `$ErrorActionPreference = 'Stop'; ${script}`],
    {
      env: { ...env, TEXT: text },
      encoding: 'utf8',
      stdio: 'pipe',
    },
  ).trim();

const shells = [];
const start = (changes) => shells[shells.push(new PowerShell({ executable, env, ...changes })) - 1];
afterAll(() => {
  for (const shell of shells) shell.close();
});

const probe = {
  name: 'Probe',
  source: `public static class Probe {
    public static string Join(string a, string b) { return a + "|" + b; }
    public static string Pid() { return System.Environment.ProcessId.ToString(); }
    public static string Fail(string why) { throw new System.Exception(why); }
    public static string Hang() { System.Threading.Thread.Sleep(-1); return ""; }
    public static string Die() { System.Environment.Exit(3); return ""; }
  }`,
};

test('the script parses, and uses no operator that 5.1 lacks', () => {
  const objections = `$tokens = $errors = $null
    [void][Management.Automation.Language.Parser]::ParseInput($env:TEXT, [ref]$tokens, [ref]$errors)
    $errors.ErrorId; $tokens.Kind -match '^(Question|AndAnd|OrOr)'`;
  expect(pwsh(objections, hostScript)).toBe('');
  expect(pwsh(objections, '$a ?? $b; if (')).toMatch(/^\w+\s+QuestionQuestion$/);
  // Windows would take a double quote on the command line for its own.
  expect(hostScript).not.toContain('"');
});

const compile = (source) =>
  pwsh("Add-Type -TypeDefinition $env:TEXT -CompilerOptions '-langversion:5', '-warnaserror'; 'compiled'", source);

test.each([securityCalls, processCalls, trialCalls])('$name compiles as C# 5, with no warning', ({ source }) => {
  expect(compile(source)).toBe('compiled');
});

test('newer C# does not', () => {
  expect(() => compile('public static class Newer { public static string A() => "a"; }')).toThrow('CS8026');
});

test('every method takes and returns only strings, and has a name of its own', () => {
  const types = [securityCalls, processCalls, trialCalls];
  const list = `ConvertFrom-Json $env:TEXT | % { Add-Type -TypeDefinition $_.source; ($_.name -as [type]).GetMethods('Public,Static') } |
    % { "$($_.DeclaringType).$($_.Name) $(@($_.ReturnType) + $_.GetParameters().ParameterType | ? { $_ -and $_ -ne [string] })" }`;
  const methods = pwsh(list, JSON.stringify(types)).split(/\s+/);
  expect(methods.filter((name) => !/^(Dock|Trial)\w+\.\w+$/.test(name))).toEqual([]);
  expect(methods).toEqual([...new Set(methods)]);
  expect(methods).toContain('DockSecurity.SealPipe');
});

test('words stay data, an error is thrown, and one PowerShell serves every call', () => {
  const shell = start();
  const pid = shell.call(probe, 'Pid');
  for (const word of ['', `'"; $(exit) \`n %x% \\?\\C:\\`, 'ü 日本 😀\r\nnext', '123', 'x'.repeat(300_000)])
    expect(shell.call(probe, 'Join', word, 'end')).toBe(`${word}|end`);
  expect(() => shell.call(probe, 'Fail', 'as told')).toThrow('as told');
  expect(() => shell.call(probe, 'Absent')).toThrow();
  expect(() => shell.call({ name: 'Broken', source: 'class {' }, 'Any')).toThrow();
  // The real call gets as far as asking Windows, and its failure is no answer.
  expect(() => shell.call(securityCalls, 'User')).toThrow('not supported on this platform');
  expect(shell.call(probe, 'Pid')).toBe(pid);
});

test('a PowerShell that dies, hangs or was left idle is replaced', async () => {
  const isGone = (pid) => vi.waitFor(() => expect(() => process.kill(Number(pid), 0)).toThrow(), 60_000);
  const shell = start({ idleMs: 1 });
  expect(() => shell.call(probe, 'Die')).toThrow('ended with 3');
  await isGone(shell.call(probe, 'Pid'));
  expect(shell.call(probe, 'Join', 'a', 'b')).toBe('a|b');
  expect(() => start({ replyMs: 3000 }).call(probe, 'Hang')).toThrow('did not answer');
});

test('a quoted command line reaches its program unchanged', () => {
  const words = ['a b', "it's", '‘curly’', '$(exit) `n', '#1', 'a;b', '@x', 'rig=1'];
  const echo = `${project({ 'odd $name/echo.js': 'console.log(JSON.stringify(process.argv.slice(2)))' })}/odd $name/echo.js`;
  pretendToBe('win32');
  const line = shellLine([process.execPath, echo, ...words]);
  expect(shellLine(['C:\\Program Files\\node.exe', 'a'])).toBe("& 'C:\\Program Files\\node.exe' a");
  pretendToBe('linux');
  expect(JSON.parse(pwsh(line))).toEqual(words);
});
