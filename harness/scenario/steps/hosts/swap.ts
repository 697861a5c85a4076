import { copyFileSync } from 'node:fs';
import { Closed, Text } from '../../../../runtime/protocol/schemas.ts';
import { editJson } from '../../../rig/services.ts';
import { defineStep } from '../../step-kind.ts';
import { fill } from '../../variables.ts';
import { readJson } from './json.ts';

export const swap = defineStep({
  about: 'Copy the client or pairing file `into` to `out`, with the token of the file `secretOf` as its secret',
  args: Closed({ secretOf: Text, into: Text, out: Text }),
  run(rig, args) {
    const { secretOf, into, out } = fill(args, rig.variables);
    copyFileSync(into, out);
    editJson(out, { ['token' in readJson(into) ? 'token' : 'invitation']: readJson(secretOf).token });
    return undefined;
  },
});
