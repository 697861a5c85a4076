import { randomUUID } from 'node:crypto';
import type { Row } from '../lib/bench-table.ts';
import { echo, echoing, through } from '../lib/echo.ts';
import { LocalDock } from '../lib/local-dock.ts';
import { connectMcp } from '../lib/mcp-client.ts';
import { interleave } from '../lib/sampling.ts';

export default async function mcpTurn(folder: string): Promise<Row[]> {
  await using local = await LocalDock.start(folder, echoing('codex'));
  await using mcp = await connectMcp(local.places.clientFile);
  const viaSdk = through(await local.connect(), { session: 'sdk' });
  const viaMcp = async (prompt: string) => {
    const key = randomUUID();
    await mcp.call('start_run', { key, prompt, session: 'mcp' });
    return (await mcp.call('wait', { key })).text;
  };
  const { ours, sdk } = await interleave(
    { ours: () => echo(viaMcp), sdk: () => echo(viaSdk) },
    { rounds: 20, warmUps: 3 },
  );
  return [{ work: 'Warm turn through `dock mcp`: `start_run`, then `wait`', ours, beside: 'the SDK', theirs: sdk }];
}
