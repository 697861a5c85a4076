import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { routes } from '../../protocol/link.ts';
import { streamLink } from '../../protocol/stream-link.ts';
import { Litter } from './litter.ts';
import { CodexNative } from './native.ts';

test.each(['thread/start', 'thread/resume'])(
  'what the sandbox leaves during %s goes, and nothing else',
  async (method) => {
    const home = mkdtempSync(join(tmpdir(), 'litter-'));
    onTestFinished(() => rmSync(home, { recursive: true }));
    const workspace = join(home, 'workspace');
    mkdirSync(join(workspace, '.agents'), { recursive: true });
    const litter = new Litter(workspace, join(home, 'notes'));
    const [opening, other] = [0, 1].map(() => new CodexNative({ home }, litter));
    const tap = streamLink(connect(await opening.listen()), routes({}));

    await tap.request(method, {});
    mkdirSync(join(workspace, '.aws'));
    other.close();
    expect(readdirSync(workspace)).toEqual(['.agents', '.aws']);

    opening.begin('thread', { blocks: [] });
    opening.close();
    tap.close();
    expect(readdirSync(workspace)).toEqual(['.agents']);
  },
);
