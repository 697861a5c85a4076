import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { project, root } from './cli.ts';

export const ownMatrix = `model: scripted
agents: [name: scripted]
scenarios: ["**"]
ownSteps: ../trials/steps.mts
ownChecks: ../trials/checks.mts
`;

/** A user's project with the examples of docs/extending.md in it, and this checkout as its `seatrial`. */
export function ownProject(files = {}) {
  const folder = project({ 'package.json': '{ "type": "commonjs" }', 'matrices/project.yaml': ownMatrix });
  cpSync(join(root, 'harness/project/fixtures'), folder, { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules/seatrial'), 'junction');
  return folder;
}
