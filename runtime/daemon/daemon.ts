import { readdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { endLeftovers } from '../drivers/leftovers.ts';
import { serveControl } from '../platform/control.ts';
import { takeLock } from '../platform/database.ts';
import { ownRelease } from '../platform/installation.ts';
import { socketFolder } from '../platform/local-socket.ts';
import { type Log, openLog } from '../platform/log.ts';
import { assertPrivate, ensurePrivateFolder } from '../platform/private-files.ts';
import { remove } from '../platform/remove.ts';
import { DockError, messageOf } from '../protocol/errors.ts';
import type { ProviderInfo, Release } from '../protocol/inventory.ts';
import { routes } from '../protocol/link.ts';
import { Backends } from './backends.ts';
import { type DaemonConfig, loadEndpoint } from './config.ts';
import type { Context } from './context.ts';
import { Files } from './files.ts';
import { enforceRetention, removeFolderIfUnused } from './housekeeping.ts';
import { deviceMethods, dismissWatchers } from './methods.ts';
import { News } from './news.ts';
import { Providers } from './providers.ts';
import { recoverRuns } from './recovery.ts';
import { selfTest } from './self-test.ts';
import { Store } from './store/store.ts';
import { type LinkStatus, Uplink } from './uplink.ts';

const retentionEveryMs = 10 * 60_000;

export interface DaemonStatus extends LinkStatus {
  running: true;
  pid: number;
  nodeId: string;
  release: Release;
  activeRuns: string[];
  /** Those that are not acknowledged. */
  unknownRuns: string[];
  providers: ProviderInfo[];
}

export interface Daemon {
  status(): Promise<DaemonStatus>;
  stop(): Promise<void>;
  stopped: Promise<void>;
}

export async function startDaemon(config: DaemonConfig, echo: boolean): Promise<Daemon> {
  const { home } = config;
  assertPrivate(home);
  loadEndpoint(config);
  const unlock = takeLock(join(home, 'daemon.lock'), `A daemon for ${home}`);
  const log = openLog(join(home, 'daemon.log'), echo);
  const context = createContext(config, log);
  await clearLeftovers(context);
  recoverRuns(context);

  const uplink = new Uplink({
    endpoint: () => loadEndpoint(config),
    handle: deviceMethods(context),
    lost: () => dismissWatchers(context, () => true),
    log,
  });
  const retain = () => enforceRetention(context).catch((error) => log(`retention failed: ${messageOf(error)}`));
  const retention = setInterval(retain, retentionEveryMs).unref();
  const stopped = Promise.withResolvers<void>();
  let isWindingDown = false;
  const stop = async () => {
    if (isWindingDown) return stopped.promise;
    isWindingDown = true;
    clearInterval(retention);
    await windDown(context);
    uplink.stop();
    context.store.close();
    log('stopped');
    control.close();
    removeIfEmpty(socketFolder(home));
    unlock();
    stopped.resolve();
  };
  const status = async () => describeDaemon(context, await uplink.status());
  const control = await serveControl(
    home,
    routes({
      status,
      stop: ({ ifIdle }: { ifIdle?: boolean }) => {
        if (ifIdle && context.active.size > 0) throw new DockError('busy', 'A run is active.');
        // No run is admitted from now on. The rest follows the reply, which the end of the socket would overtake.
        context.stopping = true;
        setImmediate(stop);
      },
      reconnect: () => uplink.retry(),
      selfTest: ({ provider }: { provider?: string }) => selfTest(context, provider),
    }),
  );
  log(`started as ${config.nodeId}`);

  // What can wait is left until the daemon has answered whoever started it.
  void uplink.status().then(() =>
    setImmediate(() => {
      if (context.stopping) return;
      const preferred = context.providers.preferred();
      if (preferred) context.backends.prewarm(preferred);
      for (const folder of context.files.folders()) removeFolderIfUnused(context, folder);
      void retain();
    }),
  );
  return { status, stop, stopped: stopped.promise };
}

function createContext(config: DaemonConfig, log: Log): Context {
  const files = new Files(config.home);
  const context: Context = {
    config,
    log,
    files,
    providers: new Providers(config, log),
    store: new Store(config.home),
    backends: new Backends(files, {
      idleReleaseMs: config.timeouts.idleReleaseMs,
      maxIdle: config.maxRuns,
      vacated: (folder) => removeFolderIfUnused(context, folder),
    }),
    news: new News(),
    active: new Map(),
    reconciling: new Map(),
    stopping: false,
  };
  return context;
}

/** Clears away whatever a crash left behind. */
async function clearLeftovers({ config: { home }, providers, files }: Context): Promise<void> {
  if (!(await endLeftovers(home))) {
    throw new DockError('already_running', 'Processes of an earlier daemon are still alive and cannot be ended.');
  }
  const sockets = socketFolder(home);
  ensurePrivateFolder(sockets);
  for (const name of readdirSync(sockets)) remove(join(sockets, name));
  remove(join(home, 'scratch'));
  files.dropStaged(Number.NEGATIVE_INFINITY);
  for (const { agent } of providers.all) agent.tidy?.();
}

/** Cancels what is running, so that it gets a true outcome, and ends every agent. */
async function windDown(context: Context): Promise<void> {
  const { active, providers, backends, reconciling, config } = context;
  context.stopping = true;
  for (const run of active.values()) run.cancel(new DockError('daemon_stopped', 'The daemon was stopped.'));
  for (const provider of providers.all) provider.stop();
  await Promise.allSettled([...[...active.values()].map(({ done }) => done), ...reconciling.values()]);
  await backends.close();
  await endLeftovers(config.home);
}

function describeDaemon({ config, store, active, providers }: Context, link: LinkStatus): DaemonStatus {
  const unknown = store.runs.unsettled().filter(({ runId, threadId }) => threadId && !active.has(runId));
  return {
    running: true,
    pid: process.pid,
    nodeId: config.nodeId,
    release: ownRelease(),
    ...link,
    activeRuns: [...active.keys()],
    unknownRuns: unknown.map(({ runId }) => runId),
    providers: providers.all.map((provider) => provider.describe()),
  };
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {}
}
