import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Session } from './session.ts';

export interface ModelEvent {
  type: string;
  delta?: string;
  item?: {
    type: string;
    phase?: string;
    content?: { text: string }[];
    call_id: string;
    name: string;
    arguments: string;
  };
}

/** Asks the model for its next step, with the same headers by which Codex names its thread, turn and mode. */
export async function askModel(
  url: string,
  session: Session,
  turnId: string,
  preamble: string,
  signal: AbortSignal,
): Promise<ModelEvent[]> {
  const { thread, mode, choices } = session;
  const metadata = { turn_id: turnId, sandbox_mode: mode === 'full-access' ? 'danger-full-access' : mode };
  const headers = { 'thread-id': thread.id, 'x-codex-turn-metadata': JSON.stringify(metadata) };
  const input = [{ role: 'developer', content: preamble }, ...thread.input];
  const sent = request(`${url}/responses`, { method: 'POST', headers, signal }).on('error', () => {});
  sent.end(JSON.stringify({ model: choices.model, reasoning: { effort: choices.thought_level }, input }));
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  const body = await text(response);
  if (response.statusCode !== 200) throw new Error(`The model answered HTTP ${response.statusCode}.`);
  return body.split('\n\n').flatMap((event) => (event ? JSON.parse(event.slice('data: '.length)) : []));
}
