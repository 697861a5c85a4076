import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '../../harness/evidence/subject.ts';

/** Something that would be published: a file, an old version of one, or a commit's message. */
export interface Item {
  path: string;
  /** Where it is, for a reader. */
  place: string;
  content: Buffer;
  isInGit?: boolean;
  /** It is in git although .gitignore names it. */
  isForced?: boolean;
  /** It is in a bundle, among the libraries. */
  hasOthersCode?: boolean;
}

const objectsAtOnce = 500;

export function* folderItems(folder: string, shownAs: string): Generator<Item> {
  const isBundle = existsSync(join(folder, 'release.json'));
  for (const path of listFiles(folder)) {
    const hasOthersCode = isBundle && /(^|\/)node_modules\/|^dist\/|^(THIRD-PARTY|sbom\.)/.test(path);
    yield { path, place: join(shownAs, path), content: read(join(folder, path)), hasOthersCode };
  }
}

export function repositoryRoot(): string {
  try {
    return `${git('.', ['rev-parse', '--show-toplevel'])}`.trim();
  } catch {
    throw new Error('This is not a git checkout, or there is no git. To scan a plain folder, name it.');
  }
}

/** The working tree without what is ignored, then the index, then everything that any ref reaches. */
export function* repositoryItems(root: string): Generator<Item> {
  const list = (...flags: string[]) => `${git(root, ['ls-files', '-z', ...flags])}`.split('\0').filter(Boolean);
  const forced = new Set(list('--cached', '--ignored', '--exclude-standard'));
  for (const path of list('--cached', '--others', '--exclude-standard'))
    yield { path, place: path, content: read(join(root, path)), isInGit: true, isForced: forced.has(path) };

  const staged = list('--stage').flatMap((line) => {
    const [, id = '', path = ''] = /^1[02]\d+ (\w+) \d\t(.*)$/s.exec(line) ?? [];
    return id ? { id, path, place: `${path} (in the index)` } : [];
  });
  const objects = [...versionsOf(root), ...staged, ...messagesOf(root)];
  for (let from = 0; from < objects.length; from += objectsAtOnce) {
    const some = objects.slice(from, from + objectsAtOnce);
    let output = git(root, ['cat-file', '--batch'], some.map(({ id }) => `${id}\n`).join(''));
    for (const { id, path, place } of some) {
      const start = output.indexOf('\n') + 1;
      const size = Number(`${output.subarray(0, start)}`.split(' ')[2]);
      if (Number.isNaN(size)) throw new Error(`git does not have the object ${id}. Use a full clone.`);
      yield { path, place, content: output.subarray(start, start + size), isInGit: true };
      output = output.subarray(start + size + 1);
    }
  }
}

export function isShallow(root: string): boolean {
  return `${git(root, ['rev-parse', '--is-shallow-repository'])}`.trim() === 'true';
}

/** Whole files and not patches, so that what only a merge brought in is seen too. */
function versionsOf(root: string) {
  const flags = ['--all', '--reverse', '--root', '-m', '--raw', '-z', '--no-renames', '--no-abbrev', '--format=%H'];
  const changes = /([0-9a-f]{40,})\0|:\d+ (\d+) \w+ (\w+) \w+\0([^\0]*)\0/g;
  let commit = '';
  return [...`${git(root, ['log', '--no-show-signature', ...flags])}`.matchAll(changes)].flatMap(
    ([, next, mode = '', id = '', path = '']) => {
      commit = next ?? commit;
      return /^1[02]/.test(mode) ? { id, path, place: `${path} (in commit ${commit.slice(0, 12)})` } : [];
    },
  );
}

function messagesOf(root: string) {
  const ids = (...args: string[]) => `${git(root, args)}`.match(/^[0-9a-f]{40,}(?= tag$|$)/gm) ?? [];
  return [...ids('rev-list', '--all'), ...ids('for-each-ref', '--format=%(objectname) %(objecttype)')].map((id) => ({
    id,
    path: '',
    place: `the message of ${id.slice(0, 12)}`,
  }));
}

/** A link is its target's name, and is never followed. */
function read(file: string): Buffer {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) return readlinkSync(file, 'buffer');
  return stats?.isFile() ? readFileSync(file) : Buffer.alloc(0);
}

function git(cwd: string, args: string[], input?: string): Buffer {
  return execFileSync('git', ['--no-replace-objects', ...args], { cwd, input, maxBuffer: 2 ** 31, stdio: 'pipe' });
}
