import { expect, test } from 'vitest';
import { pretendToBe } from '../platform/testing/pretend.ts';
import { agentEnvironment } from './environment.ts';

const ours = { Path: 'C:\\tools', SystemRoot: 'C:\\Windows', USERPROFILE: 'C:\\u', API_KEY: 'secret' };

test("on Windows a name's case does not matter, and the allow-list still does", () => {
  pretendToBe('win32');
  const env = agentEnvironment(ours, { path: 'D:\\own' });
  expect(Object.keys(env).sort()).toEqual(['NODEFAULTCURRENTDIRECTORYINEXEPATH', 'PATH', 'SYSTEMROOT', 'USERPROFILE']);
  expect(env.PATH).toMatch(/^D:\\own;/);
});

test("elsewhere Windows's variables are not passed on", () => {
  pretendToBe('linux');
  expect(Object.keys(agentEnvironment(ours))).toEqual(['PATH']);
});
