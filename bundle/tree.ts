import { chmodSync, copyFileSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { create } from 'tar';
import { listFiles } from '../harness/evidence/subject.ts';

/** A folder that is being filled. Its modes owe nothing to the builder's umask. */
export class Tree {
  readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  write(path: string, content: string | object, mode = 0o644): void {
    const text = typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`;
    writeFileSync(this.place(path), text);
    chmodSync(join(this.root, path), mode);
  }

  copy(from: string, into: string, files = listFiles(from)): void {
    for (const file of files) {
      const target = this.place(join(into, file));
      copyFileSync(join(from, file), target);
      chmodSync(target, statSync(target).mode & 0o100 ? 0o755 : 0o644);
    }
  }

  /** Makes the folder for a file, and returns the file's whole path. */
  place(path: string): string {
    mkdirSync(dirname(join(this.root, path)), { recursive: true, mode: 0o755 });
    return join(this.root, path);
  }

  /** Writes it as a .tar.gz, in one folder of this name, with no owner and no time of the build. */
  pack(file: string, prefix: string): Promise<void> {
    // Most of a bundle is one large program, on which a higher level takes twice as long to save a twentieth.
    const options = { file, cwd: this.root, prefix, portable: true, strict: true, gzip: { level: 3 } };
    return create({ ...options, mtime: new Date('1985-10-26T08:15:00Z') }, listFiles(this.root));
  }
}
