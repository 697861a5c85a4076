// Runs a command while the Codex of this home is aimed at the scripted model, which stands in for a login.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { homedir } from 'node:os';
import { aimAgent } from '../../scripts/lib/local-dock.ts';

const [command = '', ...args] = process.argv.slice(2);
await aimAgent({ name: 'codex', scriptOf: () => [{ say: 'An empty folder.' }] }, { home: homedir(), clientFile: '' });
const [exit] = await once(spawn(command, args, { stdio: 'inherit' }), 'exit');
process.exit(exit ?? 1);
