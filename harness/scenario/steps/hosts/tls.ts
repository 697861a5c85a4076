import { join } from 'node:path';
import { Type } from 'typebox';
import { editJson } from '../../../rig/services.ts';
import { defineStep } from '../../step-kind.ts';
import { issueCertificate, lacksOpenssl } from './certificates.ts';
import { readJson } from './json.ts';

export const tls = defineStep({
  about:
    "Make a private CA. With `serve`, start the rig again under its certificate. With `stranger`, only write another CA's to `{{scratch}}/stranger/ca.pem`",
  args: Type.Enum(['serve', 'stranger']),
  unavailable: lacksOpenssl,
  async run({ places, services }, which, waiter) {
    const { caFile, tls: pair } = await issueCertificate(join(places.scratch, which), '127.0.0.1');
    if (which === 'stranger') return undefined;
    for (const name of ['daemon', 'server'] as const) await services.stop(name, waiter);
    for (const file of [places.serverFile, places.clientFile, places.daemonFile]) {
      editJson(file, { url: readJson(file).url.replace('ws:', 'wss:'), caFile });
    }
    editJson(places.serverFile, { tls: pair });
    for (const name of ['server', 'daemon'] as const) await services.start(name, waiter);
    return undefined;
  },
});
