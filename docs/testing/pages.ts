import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..', '..');
const fenced = /^```(.*)\n([\s\S]*?)^```$/gm;

/** The commands that no walk runs, by what they need. */
const beyondAWalk: Record<string, RegExp> = {
  'a login': /^pnpm accept:|--provider (gemini|continue) /,
  'another platform': /--matrix macos-/,
  'a service manager': / autostart /,
  'a container engine': /^docker /,
  'gitleaks, with which the privacy tier tries it': /^pnpm check:privacy DIR/,
  'an idle machine': /^pnpm bench\b/,
};

export const read = (page: string) => readFileSync(join(root, page), 'utf8');
export const prose = (page: string) => read(page).replace(fenced, '');

export function blocks(page: string, language: string): string[] {
  return [...read(page).matchAll(fenced)].flatMap(([, info, code = '']) => (info === language ? code : []));
}

/** The auditor's script is run whole by harness/evidence/kinds.slow.test.ts, which has cosign. */
export function commandsOf(page: string): string[] {
  return blocks(page, 'sh').flatMap((code) => (code.includes('cosign ') ? [] : splitCommands(code)));
}

export function isForAWalk(command: string): boolean {
  return !inTiers.has(canonical(command)) && !Object.values(beyondAWalk).some((pattern) => pattern.test(command));
}

/** What a walk runs of the one block on that page which holds these words. */
export function block(page: string, words: string): string {
  const found = blocks(page, 'sh').filter((code) => code.includes(words));
  if (found.length !== 1) throw new Error(`${found.length} blocks of ${page} hold "${words}".`);
  return found.flatMap(splitCommands).filter(isForAWalk).join('\n');
}

const inTiers = new Set(globSync('.ci/tiers/*', { cwd: root }).map(read).flatMap(splitCommands).map(canonical));

function splitCommands(code: string): string[] {
  const lines = code.replaceAll('\\\n', ' ').split('\n');
  return lines.map((line) => line.replace(/(^|\s)#.*/, '').trim()).filter(Boolean);
}

function canonical(command: string): string {
  return command
    .replace(/^scripts\/run /, 'pnpm ')
    .replace(/^pnpm (exec node dist\/seatrial\.js |(?=accept ))/, 'seatrial ');
}
