import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Static, Type } from 'typebox';
import { socketFolder } from '../../../../runtime/platform/local-socket.ts';
import { Text } from '../../../../runtime/protocol/schemas.ts';
import type { Rig } from '../../../rig/rig.ts';
import { list, parseOrEmpty } from '../../../witnesses/looks.ts';
import { fill } from '../../variables.ts';

export const Targets = {
  paths: Type.Optional(Type.Array(Text, { description: 'Files and folders' })),
  pipes: Type.Optional(Type.Boolean({ description: 'Every named pipe of the server and the daemon' })),
};

const TargetsObject = Type.Object(Targets);

export function needsWindows(): string | undefined {
  return process.platform === 'win32' ? undefined : 'needs win32';
}

export function findTargets({ variables, places }: Rig, { paths = [], pipes }: Static<typeof TargetsObject>): string[] {
  const folders = pipes ? [places.server, places.state].map(socketFolder) : [];
  // Where a socket would be, a file names the pipe.
  const names = folders.flatMap((folder) =>
    list(folder)
      .filter((name) => !name.startsWith('.'))
      .map((name) => String(parseOrEmpty(readFileSync(join(folder, name), 'utf8')).name)),
  );
  return [...fill(paths, variables), ...names];
}
