import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireIntact } from '../../harness/evidence/audit.ts';
import { EvidenceFolder } from '../../harness/evidence/write.ts';

/** Evidence as `--repeat` would leave it, made of copies of a real run: playing so many trials would take hours. */
export function writeRepeated(source: string, out: string, repeat: number): void {
  const { evidence, exhibits } = requireIntact(source);
  const folder = new EvidenceFolder(out);
  for (const name of ['scenarios', 'matrices']) cpSync(join(source, name), join(out, name), { recursive: true });
  const results = evidence.results.flatMap((result, at) => {
    const [text, exhibit] = [readFileSync(join(source, result.history), 'utf8'), exhibits.get(result.history)];
    return Array.from({ length: repeat }, (_, index) => {
      const history = `histories/${at}.${index}.jsonl`;
      // No two histories of a run may be the same.
      folder.add(history, text.replace(/"pid":\d+/, `"pid":${index}`));
      if (exhibit) exhibits.set(history, exhibit);
      return { ...result, repeat: index + 1, history };
    });
  });
  folder.seal({ ...evidence, selection: { ...evidence.selection, repeat }, results }, exhibits);
}
