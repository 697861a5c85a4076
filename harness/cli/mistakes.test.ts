import { expect, test } from 'vitest';
import { project, seatrial } from '../testing/cli.ts';

const cwd = project({ 'a-file': '' });

test.for([
  ['accept deterministic --list', /Did you mean --matrix deterministic\?\n$/],
  ['accept nothing-like-it --list', /The nearest of \d+ are: (\S+ ){4}\S+\n$/],
  ['accept run/complete --matrix deterministic --out a-file/below', /a file is in the way\. Choose another place\.\n$/],
])('`seatrial %s` exits 64 with the next step', async ([line, said]) => {
  expect(await seatrial(line.split(' '), { cwd })).toMatchObject({ exit: 64, stderr: expect.stringMatching(said) });
});
