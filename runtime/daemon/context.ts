import type { Log } from '../platform/log.ts';
import type { Backends } from './backends.ts';
import type { DaemonConfig } from './config.ts';
import type { Files } from './files.ts';
import type { News } from './news.ts';
import type { Providers } from './providers.ts';
import type { ActiveRun } from './run/active-run.ts';
import type { Store } from './store/store.ts';

/** The parts of a running daemon. */
export interface Context {
  config: DaemonConfig;
  log: Log;
  store: Store;
  files: Files;
  providers: Providers;
  backends: Backends;
  news: News;
  /** The runs that this process is driving, by runId. */
  active: Map<string, ActiveRun>;
  /** The lookups that are under way, by runId. */
  reconciling: Map<string, Promise<void>>;
  stopping: boolean;
}
