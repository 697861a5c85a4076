import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { accept, project, seatrial } from '../../testing/cli.ts';
import { describedAdapter } from './adapter.ts';
import { splitCommand } from './command.ts';
import { findAgentMistake } from './mistakes.ts';

const small = join(import.meta.dirname, 'fixtures', 'small-agent.ts');
const verdicts = ({ results }) => Object.fromEntries(results.map(({ scenario, verdict }) => [scenario, verdict]));

test('--agent-command tries what applies, and its evidence verifies', async () => {
  const cwd = project();
  const line = `"${process.execPath}" '${relative(cwd, small)}'`;
  const { exit, stdout, evidence, out } = await accept(['--agent-command', line], { cwd });
  expect(exit, stdout).toBe(0);
  expect(verdicts(evidence)).toEqual({
    'any/once': 'passed',
    'any/resume': 'not-applicable',
    'any/two-turns': 'passed',
  });
  expect(readFileSync(join(out, 'evidence.json'), 'utf8')).not.toContain('small-agent');
  expect((await seatrial(['verify', out])).exit).toBe(0);
});

test.each([
  ['chat', 'passed', undefined],
  ['messages', 'unverified', expect.stringContaining('used the dialect "chat"')],
])('an agent that speaks chat completions and is described with "%s" is %s', async (dialect, verdict, why) => {
  const env = { OPENAI_BASE_URL: '{{modelUrl}}' };
  const agents = [{ name: 'small', command: [process.execPath, small], env, dialect, tools: {} }];
  const matrix = JSON.stringify({ model: 'scripted', agents, scenarios: ['approval/deny', 'session/two-turns'] });
  const { evidence } = await accept(['--matrix', 'm.yaml'], { cwd: project({ 'm.yaml': matrix }) });
  expect(evidence.results.map((result) => [result.verdict, result.why])).toEqual([
    ['not-applicable', expect.stringContaining('permissionInteractions')],
    [verdict, why],
  ]);
});

test("a description's tools become calls, and its files are written and guarded", () => {
  const tools = {
    shell: { name: 'sh', input: { argv: ['-c', '{{command}}'] } },
    callerTool: { namespace: 'dock', name: '{{name}}' },
    checklist: { name: 'todo', key: 'todos', item: { label: '{{text}}', state: '{{status}}' } },
  };
  const [home, files] = [project(), { 'a/b.json': { url: '{{modelOrigin}}' } }];
  const adapter = describedAdapter({ tools, files }, ['agent']);
  const { vocabulary, guardedFiles } = adapter.aim({ home, modelUrl: 'http://127.0.0.1:9/v1' });
  expect(adapter.lacks).toEqual(['permissionInteractions']);
  expect(guardedFiles.map((path) => readFileSync(path, 'utf8'))).toEqual(['{"url":"http://127.0.0.1:9"}']);
  expect(vocabulary.shell('echo "$&"', false)).toEqual({ name: 'sh', input: { argv: ['-c', 'echo "$&"'] } });
  expect(() => vocabulary.shell('ls', true)).toThrow('tools.askingShell');
  expect(vocabulary.tool('work', { a: 1 })).toEqual({ namespace: 'dock', name: 'work', input: { a: 1 } });
  expect(vocabulary.checklist([{ text: 'Read', status: 'pending' }]).input).toEqual({
    todos: [{ label: 'Read', state: 'pending' }],
  });
});

test.each([
  [{ name: 'codex' }, 'another name'],
  [{ command: undefined }, 'add its "command"'],
  [{ files: { '../out': '' } }, 'stay in'],
  [{ env: { URL: '{{modelURL}}' } }, '"modelUrl"'],
  [{ tools: { shell: { name: 'sh', input: {} } } }, '{{command}}'],
])('an agent with %j is refused', (change, advice) => {
  expect(findAgentMistake({ name: 'mine', command: ['agent'], ...change }).message).toContain(advice);
});

test('a command is split at spaces outside quotes, and nothing in it is expanded', () => {
  expect(splitCommand(` C:\\a\\b.exe --name="two words" '' "it's" $HOME `)).toEqual([
    'C:\\a\\b.exe',
    '--name=two words',
    '',
    "it's",
    '$HOME',
  ]);
  expect(() => splitCommand('agent "open')).toThrow('not closed');
});
