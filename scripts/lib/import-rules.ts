import { posix } from 'node:path';

/** What the files under each folder may import from the rest of the tree. The longest folder that fits applies. */
const mayImport: Record<string, string[]> = {
  runtime: ['runtime'],
  'runtime/protocol': [],
  'runtime/platform': ['runtime/protocol'],
  'runtime/client': ['runtime/protocol', 'runtime/platform'],
  'runtime/server': ['runtime/protocol', 'runtime/platform'],
  'runtime/drivers': ['runtime/protocol', 'runtime/platform'],
  'runtime/daemon': ['runtime/protocol', 'runtime/platform', 'runtime/drivers'],
  harness: ['runtime'],
  'harness/cli': ['runtime', 'harness', 'bundle'],
  'harness/checks': ['runtime/protocol', 'harness/history', 'harness/scenario'],
  bundle: ['runtime', 'harness'],
};

/** The only places that may import these. */
const confined: Record<string, string> = {
  'acpx/dist': 'runtime/drivers/acp/acpx.ts',
  'runtime/drivers/codex': 'runtime/drivers/',
};

const specifiers = /(?:^(?:import|export)\s[^;'"]*?\bfrom\s*|^import\s*|\bimport\(\s*)'([^']+)'/gm;
const isUnder = (path: string, folder: string) => path === folder || path.startsWith(`${folder}/`);

export function findBreaches(file: string, source: string): string[] {
  const home = Object.keys(mayImport).findLast((folder) => isUnder(file, folder)) ?? '';
  const breaches = [...source.matchAll(specifiers)].flatMap(([, specifier = '']) => {
    const isOurs = specifier.startsWith('.');
    const target = isOurs ? posix.join(posix.dirname(file), specifier) : specifier;
    const isAllowed = isOurs
      ? [home, ...(mayImport[home] ?? [])].some((folder) => isUnder(target, folder))
      : home !== 'harness/checks';
    const escapes = Object.entries(confined).some(([what, where]) => isUnder(target, what) && !file.startsWith(where));
    return isAllowed && !escapes ? [] : `${file} may not import ${target}.`;
  });
  if (isUnder(file, 'runtime') && !isUnder(file, 'runtime/drivers') && /codex|opencode/i.test(source)) {
    breaches.push(`${file} names an agent. Only runtime/drivers may.`);
  }
  return breaches;
}
