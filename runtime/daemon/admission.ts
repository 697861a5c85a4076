import type { Provider } from '../drivers/provider.ts';
import { digestOf } from '../protocol/digest.ts';
import { DockError } from '../protocol/errors.ts';
import type { Params } from '../protocol/methods.ts';
import { isWider, type Mode, type Run } from '../protocol/run.ts';
import { assertExecutable } from '../protocol/sizes.ts';
import type { Context } from './context.ts';
import { describeRun } from './reading.ts';
import { ActiveRun } from './run/active-run.ts';
import type { SessionRow } from './store/sessions.ts';

/** Starts a run, or joins the one that has this runId. It never yields, so two requests cannot both get past it. */
export function admit(context: Context, input: Params<'execute'>): Run {
  const { store, active, files, providers, config } = context;
  const { runId, session = null, tools = [] } = input;
  assertExecutable(input);
  const inputSha256 = digestOf({ ...input, tools });
  const existing = store.runs.find(runId);
  if (existing) {
    if (existing.inputSha256 !== inputSha256) {
      throw new DockError('conflict', `The runId ${runId} was used with other input. A new run needs a new runId.`);
    }
    return describeRun(context, runId);
  }

  if (session) assertSessionFree(context, session);
  const previous = session ? store.sessions.find(session) : undefined;
  const provider = providers.get(input.provider ?? previous?.provider);
  if (previous && previous.provider !== provider.key) {
    throw new DockError('conflict', `That session belongs to the provider "${previous.provider}".`);
  }
  provider.assertUsable();
  const mode = chooseMode(provider, input.mode, previous);
  if (context.stopping) throw new DockError('busy', 'The daemon is stopping.');
  if (active.size >= config.maxRuns)
    throw new DockError('busy', `The device is running ${config.maxRuns} runs already.`);
  const staged = input.uploads ? files.findStaged(runId, input.uploads) : undefined;
  const hasFiles = Boolean(staged || input.outputs || (previous && store.runs.usesFolder(previous.folder)));

  store.commit(() => store.runs.insert({ runId, inputSha256, provider: provider.key, session }));
  active.set(runId, new ActiveRun(context, { input, provider, mode, tools, staged, hasFiles, previous }));
  return describeRun(context, runId);
}

export function assertSessionFree({ store, active }: Context, session: string): void {
  for (const { runId, threadId } of store.runs.unsettledIn(session)) {
    if (active.has(runId)) throw new DockError('busy', `The session is in the middle of the run ${runId}.`);
    // It failed before its prompt was sent, and that could not be stored.
    if (!threadId) continue;
    throw new DockError(
      'session_blocked',
      `The outcome of the run ${runId} is unknown. Reconcile it, or acknowledge it.`,
    );
  }
}

/** A caller can narrow the owner's mode, and a session's mode can only ever narrow. */
function chooseMode(provider: Provider, asked: Mode | undefined, previous?: SessionRow): Mode | undefined {
  const sessions = previous && (previous.mode ?? 'workspace-write');
  const widest = sessions && isWider(provider.widestMode, sessions) ? sessions : provider.widestMode;
  if (asked && isWider(asked, widest)) {
    const whose = widest === provider.widestMode ? "the device's owner allows" : 'this session has had';
    throw new DockError('mode_not_allowed', `The mode ${asked} is wider than ${widest}, which is what ${whose}.`);
  }
  // A session that has run in the agent's own mode stays there, unless the owner has since named one that it may have.
  if (previous?.mode === null && provider.mode !== widest) return asked;
  return asked ?? (sessions ? widest : provider.mode);
}
