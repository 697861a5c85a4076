import { agentEnvironment } from '../../runtime/drivers/environment.ts';
import type { OwnAgent } from '../agents/adapter.ts';
import type { Rig } from '../rig/rig.ts';

/** The user's own agent, with the environment that the user's own daemon would give it. The dock keeps the rig's. */
export function findOwnAgent({ setting, history }: Rig): OwnAgent {
  const { adapter, executable } = setting.agent;
  if (!adapter.own) throw new Error('It has no login of its own, so it runs only on the scripted model.');
  const own = adapter.own({ env: process.env, executable });
  const { home, env = {} } = own.provider;
  if (home) history.redactor.hide(home, '<agent home>');
  for (const value of own.secrets ?? []) history.redactor.hide(value, '<secret>');
  const { TMPDIR: _tmpdir, TEMP: _temp, TMP: _tmp, ...users } = agentEnvironment(process.env);
  return { ...own, provider: { ...own.provider, env: { ...users, ...env } } };
}
