import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../../runtime/protocol/digest.ts';
import { endingKeys } from '../../rig/observations.ts';
import { defineStep, Of, observing, presumeSuccess } from '../step-kind.ts';

export const collect = defineStep({
  about: "Save a run's outputs. `files` lists the path and text of each, and whether it matches its digest",
  args: observing([...endingKeys, 'files'], Of),
  presumes: presumeSuccess,
  async run({ callers, places }, { of }, waiter) {
    const out = mkdtempSync(join(places.scratch, 'collected-'));
    const seen = await callers.ask('collect', of, waiter, { out });
    const files = (seen.files as { path: string; sha256: string }[] | undefined)?.map(({ path, sha256: digest }) => {
      const content = readFileSync(join(out, path));
      return { path, text: content.toString(), intact: sha256(content) === digest };
    });
    return { ...seen, files };
  },
});
