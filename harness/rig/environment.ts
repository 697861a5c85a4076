import { join } from 'node:path';
import type { Places } from './places.ts';

/** The variables by which programs find their user's folders, aimed at the rig's. */
export function homeEnvironment({ home, temporary }: Pick<Places, 'home' | 'temporary'>): Record<string, string> {
  const everywhere = { HOME: home, TMPDIR: temporary };
  if (process.platform !== 'win32') return everywhere;
  // Node hands the real ones of these to any child that is not given its own.
  const own = {
    USERPROFILE: home,
    HOMEDRIVE: home.slice(0, 2),
    HOMEPATH: home.slice(2),
    TEMP: temporary,
    TMP: temporary,
  };
  const data = { APPDATA: join(home, 'AppData', 'Roaming'), LOCALAPPDATA: join(home, 'AppData', 'Local') };
  const system = ['SystemRoot', 'ComSpec', 'PATHEXT', 'ProgramFiles', 'ProgramData'].flatMap((name) =>
    process.env[name] ? [[name, process.env[name]]] : [],
  );
  return { ...everywhere, ...own, ...data, ...Object.fromEntries(system) };
}
