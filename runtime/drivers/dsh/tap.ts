// A dsh plugin. The older bridge shows no tool call, checklist or usage, and calls a truncated turn a normal one, so
// this passes on the session's own events beside the bridge's frames.
import { type TapConfig, tapMethod, tappedEvents } from './tap-types.ts';

interface Context {
  get(name: 'loader'): { await(): Promise<unknown> };
  on(name: 'session/event', listener: (session: { header: { id: string } }, event: SessionEvent) => void): void;
  on(name: 'tools/pre-execute', listener: (call: { name: string }, next: () => Promise<Decision>) => unknown): void;
}
type SessionEvent = { type: string; data: unknown };
type Decision = { kind: 'allow' | 'ask' | 'deny' };

export const name = 'dock-tap';

export function apply(context: Context, { askFor }: TapConfig): void {
  // A plugin that fails to load ends dsh, which says why.
  context
    .get('loader')
    .await()
    .then(
      () => notify({ type: 'ready' }),
      () => {},
    );
  context.on('session/event', ({ header }, { type, data }) => {
    if (tappedEvents.includes(type)) notify({ sessionId: header.id, type, data });
  });
  context.on('tools/pre-execute', async (call, next) => {
    const decision = await next();
    return decision.kind === 'allow' && askFor.includes(call.name) ? { kind: 'ask' } : decision;
  });
}

function notify(params: object): void {
  process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', method: tapMethod, params })}\n`);
}
