// What the model's `shell` intent runs: `rig=ID run=NAME [effect=NAME] [hold=NAME] [after=NAME] [stubborn=true]`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { TrialFolder } from './trial-folder.ts';

const [script = '', ...words] = process.argv.slice(1);
const { run, effect, hold, after, stubborn, resist } = Object.fromEntries(words.map((word) => word.split('=')));
const folder = new TrialFolder('.');

if (resist) for (const signal of ['SIGTERM', 'SIGHUP', 'SIGINT']) process.on(signal, () => {});
if (stubborn) {
  const rest = words.filter((word) => !word.startsWith('stubborn='));
  await once(spawn(process.execPath, [script, ...rest, 'resist=true'], { detached: true, stdio: 'ignore' }), 'exit');
} else {
  if (effect) folder.affect(effect, run);
  if (hold) await folder.hold(hold);
  if (after) folder.affect(after, run);
}
