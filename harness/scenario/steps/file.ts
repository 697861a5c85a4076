import fs from 'node:fs';
import { dirname, sep } from 'node:path';
import { Type } from 'typebox';
import { Dictionary, Text } from '../../../runtime/protocol/schemas.ts';
import { editJson } from '../../rig/services.ts';
import { modeOf } from '../../witnesses/modes.ts';
import { defineStep, observing } from '../step-kind.ts';
import { fill } from '../variables.ts';

const { Optional } = Type;

export const file = defineStep({
  about:
    'Change a file of the rig, and look at it: whether it `exists`, its `mode`, and its `text` or the `entries` below it',
  args: observing(['exists', 'mode', 'text', 'entries'], {
    path: Text,
    copyOf: Optional(Text),
    write: Optional(Type.String()),
    set: Optional(Dictionary(Type.Unknown(), { description: 'Keys to change in a JSON file' })),
    chmod: Optional(Type.String({ pattern: '^[0-7]{3}$', expected: 'three octal digits, in quotes' })),
    moveTo: Optional(Text),
  }),
  run(rig, args) {
    const { path, copyOf, write, set, chmod, moveTo, expect } = fill(args, rig.variables);
    if (copyOf || write !== undefined) fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    if (copyOf) fs.copyFileSync(copyOf, path);
    if (write !== undefined) fs.writeFileSync(path, write, { mode: 0o600 });
    if (set) editJson(path, set);
    if (chmod) fs.chmodSync(path, chmod);
    if (moveTo) fs.renameSync(path, moveTo);
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    return {
      exists: stats !== undefined,
      mode: stats && modeOf(path, stats).toString(8),
      // Only when asked for, since a file may hold a token.
      text: stats?.isFile() && expect?.text !== undefined ? fs.readFileSync(path, 'utf8') : undefined,
      entries: stats?.isDirectory()
        ? fs
            .readdirSync(path, { recursive: true })
            .map((entry) => String(entry).replaceAll(sep, '/'))
            .sort()
        : undefined,
    };
  },
});
