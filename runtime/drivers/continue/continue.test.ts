// What can be tried without Continue. The scenarios in harness/agents/continue try the real one.
import { chmodSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project } from '../../../harness/testing/cli.ts';
import { TurnReader } from './history.ts';
import { locateContinue } from './locate.ts';
import { veil } from './veil.ts';

const user = { message: { role: 'user', content: 'Go' } };
const said = (content, ...toolCallStates) => ({ message: { role: 'assistant', content }, toolCallStates });
const called = (name, status, more = {}) => ({ toolCallId: 'c', toolCall: { function: { name } }, status, ...more });
const texts = (news) => [...news].flatMap(({ content }) => content?.text ?? []);

test('each message is told once, none from an earlier turn, and a compaction loses no later one', () => {
  const before = [user, said('Old')];
  const reader = new TurnReader(before);
  expect(texts(reader.read([...before, user, said('One')]))).toEqual(['One']);
  expect(texts(reader.read([...before, user, said('One'), said('Two')]))).toEqual(['Two']);
  const summary = { ...said('Summary'), conversationSummary: 'Summary' };
  expect(texts(reader.read([summary, user, said('Three')]))).toEqual(['Three']);
  expect(texts(new TurnReader([summary, said('Three')]).read([summary, said('Three'), user]))).toEqual([]);
});

test('a checklist is read as people and models write Markdown, once its call is done', () => {
  const checklist = '# Plan\r\n- [ ] One \r\n  * [X] Two\n1. [~] Three\n+ [-] Four\n- [] Five\n- no box';
  const plans = (status) =>
    [...new TurnReader([]).read([said('', called('Checklist', status, { parsedArgs: { checklist } }))])]
      .filter(({ sessionUpdate }) => sessionUpdate === 'plan')
      .map(({ entries }) => entries.map(({ content, status: state }) => `${content} ${state}`));
  expect(plans('calling')).toEqual([]);
  expect(plans('done')).toEqual([
    ['One pending', 'Two completed', 'Three in_progress', 'Four cancelled', 'Five pending'],
  ]);
});

test("only a result of the caller's tools shows a delivery, and its error flag is kept", () => {
  const output = [{ content: JSON.stringify([{ text: 'No', _meta: { id: 'ask', isError: true } }]) }];
  const read = (name) => [...new TurnReader([]).read([said('', called(name, 'done', { output }))])];
  expect(read('dock_work')).toMatchObject([{ received: 'ask' }, { status: 'failed' }]);
  expect(read('Bash')).toMatchObject([{ status: 'completed' }]);
});

test("without the grant the dock's files are refused, also through a link, and the session's own are not", () => {
  const base = project({ 'state/token': '', 'state/own/input': '', 'state-2/file': '' });
  symlinkSync(join(base, 'state'), join(base, 'link'));
  const spec = {
    home: join(base, 'home'),
    folder: join(base, 'state/own'),
    hidden: [join(base, 'state')],
    script: '/a/b/c',
  };
  const refused = (granted) =>
    ['state/token', 'link/token', 'state/own/../token', 'state/own/input', 'state-2/file'].filter(
      (path) => veil({ ...spec, granted })(`${base}/${path}`) instanceof Error,
    );
  expect(refused(false)).toEqual(['state/token', 'link/token', 'state/own/../token']);
  expect(refused(true)).toEqual([]);
});

test('cn is followed to its package through a link or from beside a shim, and a namesake is refused', () => {
  const inPackage = 'shim/node_modules/@continuedev/cli';
  const manifest = JSON.stringify({ name: '@continuedev/cli', version: '1.2.3', bin: { cn: 'dist/cn.js' } });
  const programs = [`${inPackage}/dist/cn.js`, 'shim/cn', 'other/cn'];
  const base = project({
    [`${inPackage}/package.json`]: manifest,
    ...Object.fromEntries(programs.map((path) => [path, ''])),
  });
  for (const path of programs) chmodSync(join(base, path), 0o700);
  const script = join(base, programs[0]);
  mkdirSync(join(base, 'linked'));
  symlinkSync(script, join(base, 'linked/cn'));
  const on = (folder) => locateContinue({ env: { PATH: join(base, folder) } });
  for (const folder of ['linked', 'shim']) expect(on(folder)).toEqual({ script, version: '1.2.3' });
  expect(() => on('other')).toThrow('does not lead to @continuedev/cli');
  expect(() => locateContinue({ executable: join(base, 'absent') })).toThrow('npm install --global @continuedev/cli');
});
