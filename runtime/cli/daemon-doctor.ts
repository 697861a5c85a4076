import { accessSync, constants } from 'node:fs';
import { loadDaemonConfig, loadEndpoint } from '../daemon/config.ts';
import type { DaemonStatus } from '../daemon/daemon.ts';
import { Providers } from '../daemon/providers.ts';
import { askControl } from '../platform/control.ts';
import { shellQuote } from '../platform/executables.ts';
import { assertPrivate } from '../platform/private-files.ts';
import { Checkup } from './checkup.ts';
import type { Report } from './output.ts';

/** Looks at a device, whether or not its daemon is running. It sends no prompt. */
export async function doctor(file: string, { probe }: { probe?: boolean }): Promise<Report> {
  const checkup = new Checkup();
  const load = () => {
    const config = loadDaemonConfig(file);
    return { config, providers: new Providers(config, () => {}) };
  };
  const loaded = await checkup.attempt(
    'config',
    'Correct the file, or make one with: dock daemon init',
    load,
    () => file,
  );
  if (!loaded) return checkup.report();
  const { config, providers } = loaded;
  const { home, workspace } = config;

  await checkup.attempt(
    'state folder',
    'Make it private.',
    () => assertPrivate(home),
    () => `${home} is private`,
  );
  await checkup.attempt(
    'credential',
    'Pair again with: dock daemon pair',
    () => loadEndpoint(config),
    () => 'present and private',
  );
  const enter = () => accessSync(workspace, constants.R_OK | constants.X_OK);
  await checkup.attempt('workspace', 'Create it, or correct "cwd".', enter, () => workspace);
  checkup.addProviders(await providers.describe(probe));

  const ask = () => askControl<DaemonStatus>(home, 'status');
  const status = await checkup.attempt(
    'daemon',
    `dock daemon start ${shellQuote(file)}`,
    ask,
    ({ pid }) => `running as pid ${pid}`,
  );
  if (!status) return checkup.report();
  if (status.connected) checkup.add({ check: 'server', status: 'ok', detail: `connected to ${config.url}` });
  else {
    const next = 'Start the server, or correct "url", "caFile" or the credential.';
    checkup.add({ check: 'server', status: 'failed', detail: status.error?.message ?? 'not connected', next });
  }
  if (status.unknownRuns.length === 0) checkup.add({ check: 'runs', status: 'ok', detail: 'none is unknown' });
  else {
    const next = 'For each: dock client reconcile, or else dock client acknowledge.';
    checkup.add({ check: 'runs', status: 'warning', detail: `unknown: ${status.unknownRuns.join(', ')}`, next });
  }
  return checkup.report();
}
