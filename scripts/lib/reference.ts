import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { traits } from '../../harness/agents/adapter.ts';
import { quirks } from '../../harness/agents/scripted/settings.ts';
import { checks } from '../../harness/checks/checks.ts';
import { seatrialCommand } from '../../harness/cli/commands.ts';
import { Evidence } from '../../harness/evidence/schema.ts';
import { Intent } from '../../harness/model/intents.ts';
import { MatrixFile } from '../../harness/scenario/matrix-schema.ts';
import { ScenarioFile } from '../../harness/scenario/schema.ts';
import { stepKinds } from '../../harness/scenario/steps.ts';
import { dockCommand } from '../../runtime/cli/commands.ts';
import { DaemonConfig, ProviderSettings } from '../../runtime/daemon/schemas.ts';
import { errorCodes } from '../../runtime/protocol/errors.ts';
import { suggest } from '../../runtime/protocol/explain.ts';
import { defaultTimeouts, limits } from '../../runtime/protocol/limits.ts';
import { ClientConfig, Pairing, params, Receipt } from '../../runtime/protocol/schemas.ts';
import { ServerConfig } from '../../runtime/server/schemas.ts';
import { commandTable } from './command-table.ts';
import { keyTable, listKeys, type Schema } from './key-table.ts';
import { code, type Filler, markdownTable } from './markers.ts';

const formats: Record<string, object> = {
  server: ServerConfig,
  daemon: DaemonConfig,
  provider: ProviderSettings,
  client: ClientConfig,
  pairing: Pairing,
  receipt: Receipt,
  scenario: ScenarioFile,
  intent: Intent,
  matrix: MatrixFile,
  evidence: Evidence,
};

const tables: Record<string, Filler> = {
  /** `commands seatrial`, `commands dock client`, or any other way down to a group or a command. */
  commands: (program, ...path) => {
    const top = choose({ dock: () => dockCommand(() => {}), seatrial: seatrialCommand }, program)();
    const below = (parent: typeof top) => Object.fromEntries(parent.commands.map((child) => [child.name(), child]));
    return commandTable(path.reduce((parent, name) => choose(below(parent), name), top));
  },
  /** `keys daemon`, or with further words the keys below one, as in `keys matrix agents`. */
  keys: (format, ...path) =>
    keyTable(
      path.reduce<Schema>(
        (schema, key) => choose((schema.items ?? schema).properties ?? {}, key),
        choose(formats, format),
      ),
    ),
  /** The settings of one step kind, as in `step run`. */
  step: (name) => keyTable(choose(stepKinds, name).args),
  steps: () => tableOf(['Step', 'What it does', 'Takes'], stepKinds, ({ about, args }) => [about, listKeys(args)]),
  methods: () =>
    tableOf(['Method', 'What it does', 'Parameters'], params as Record<string, object>, (schema: Schema) => [
      `${schema.description}`,
      listKeys(schema),
    ]),
  errors: () => tableOf(['Code', 'Effect', 'Meaning'], errorCodes, ([effect, meaning]) => [effect, meaning]),
  limits: () => tableOf(['Limit', 'Value', 'What it bounds'], limits, describeLimit),
  timeouts: () => tableOf(['Key', 'Default', 'Meaning'], defaultTimeouts, describeLimit),
  promises: () =>
    markdownTable(
      ['Check', 'Promise'],
      checks.map(({ id, promise }) => [code(id), promise]),
    ),
  traits: () => tableOf(['Trait', 'Meaning'], traits, (meaning) => [meaning]),
  quirks: () => tableOf(['Quirk', 'Meaning'], quirks, (meaning) => [meaning]),
};

export const referenceTable: Filler = (name, ...words) => choose(tables, name)(...words);

function choose<T>(known: Record<string, T>, name = ''): T {
  if (Object.hasOwn(known, name)) return known[name] as T;
  throw new Error(`A marker names "${name}", which is not known. ${suggest(name, Object.keys(known))}`);
}

function tableOf<T>(head: string[], entries: Record<string, T>, cells: (value: T, key: string) => string[]): string {
  return markdownTable(
    head,
    Object.entries(entries).map(([key, value]) => [code(key), ...cells(value, key)]),
  );
}

/** A limit is explained once, in the comment above it. */
function describeLimit(value: number, key: string): string[] {
  const source = readFileSync(join(import.meta.dirname, '../../runtime/protocol/limits.ts'), 'utf8');
  const meaning = new RegExp(`/\\*\\* (.+)\\. \\*/\\s+${key}:`).exec(source)?.[1];
  if (!meaning) throw new Error(`"${key}" in runtime/protocol/limits.ts needs a comment of one line above it.`);
  const units = key.endsWith('Ms')
    ? { min: 60_000, s: 1000, ms: 1 }
    : /Bytes/.test(key)
      ? { MiB: 2 ** 20, bytes: 1 }
      : {};
  const [unit = '', size = 1] = Object.entries(units).find(([, each]) => value % each === 0) ?? [];
  return [`${(value / size).toLocaleString('en')} ${unit}`.trim(), meaning];
}
