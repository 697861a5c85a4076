import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePrivateFolder } from '../../runtime/platform/private-files.ts';

export type Places = ReturnType<typeof makePlaces>;

/** Too long for a socket's path, and with what shells, TOML and URLs each trip over. */
const oddName = `it's "odd" $(x) #1 ü ${'long-'.repeat(20)}`;

/** Lays out one rig's folder. */
export function makePlaces(root: string, odd: boolean) {
  const base = odd ? join(root, oddName) : root;
  const server = join(base, 'server');
  const state = join(base, 'state');
  const places = {
    root,
    base,
    server,
    state,
    serverFile: join(server, 'server.json'),
    pairingFile: join(server, 'device-pairing.json'),
    clientFile: join(server, 'client.json'),
    receipts: join(server, 'receipts'),
    daemonFile: join(state, 'config.json'),
    database: join(state, 'daemon.db'),
    workspace: join(base, 'workspace'),
    home: join(base, 'home'),
    temporary: join(root, 'tmp'),
    scratch: join(root, 'scratch'),
    faults: join(root, 'faults'),
    logs: join(root, 'logs'),
  };
  // Steps copy credentials into it, and on Windows a copy is only as private as its folder.
  if (process.platform === 'win32') ensurePrivateFolder(places.scratch);
  for (const folder of [places.home, places.temporary, places.scratch, places.faults, places.logs]) {
    mkdirSync(folder, { recursive: true });
  }
  makeRepository(places.workspace);
  return places;
}

/** Without a repository of its own, an agent takes some folder above the workspace for the project. */
function makeRepository(workspace: string): void {
  for (const part of ['objects', 'refs']) mkdirSync(join(workspace, '.git', part), { recursive: true });
  writeFileSync(join(workspace, '.git', 'HEAD'), 'ref: refs/heads/main\n');
  writeFileSync(join(workspace, 'notes.txt'), "The user's own file.\n");
}
