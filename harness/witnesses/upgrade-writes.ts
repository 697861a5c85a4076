import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import type { Post } from './post.ts';
import { spy } from './spy.ts';

/** Each kind of write that an upgrade makes, by the call and the path that it is made on. */
const labels: Record<string, [RegExp, string][]> = {
  writeFileSync: [
    [/[/\\]staging[/\\]/, 'upgrade.stage'],
    [/\.installation\.json\./, 'upgrade.draft'],
  ],
  fsyncSync: [
    [/[/\\]staging([/\\]|$)/, 'upgrade.stage.sync'],
    [/[/\\]releases$/, 'upgrade.place.sync'],
    [/\.installation\.json\./, 'upgrade.draft.sync'],
    [/[/\\]state$/, 'upgrade.switch.sync'],
  ],
  renameSync: [
    [/[/\\]releases[/\\]/, 'upgrade.place'],
    [/[/\\]dock(\.cmd)?$/, 'upgrade.entry'],
    [/[/\\]installation\.json$/, 'upgrade.switch'],
  ],
};

export function isUpgrade(): boolean {
  return process.argv.slice(2, 4).join(' ') === 'daemon upgrade';
}

/** Makes a crash point of each write of `dock daemon upgrade`. Of a release's many files, the first stands for all. */
export function watchUpgrade({ trap }: Post): void {
  const opened = new Map<unknown, unknown>();
  const passed = new Set<string>();
  spy(fs, 'openSync', (call, _fs, [path]) => {
    const descriptor = call();
    opened.set(descriptor, path);
    return descriptor;
  });
  for (const [method, kinds] of Object.entries(labels)) {
    spy(fs, method, (call, _fs, args) => {
      const target = args[method === 'renameSync' ? 1 : 0];
      const [, label] = kinds.find(([pattern]) => pattern.test(String(opened.get(target) ?? target))) ?? [];
      if (!label || passed.has(label)) return call();
      passed.add(label);
      return trap.around({ operation: 'write', labels: [label] }, call);
    });
  }
  syncBuiltinESMExports();
}
