import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toolServerName } from '../../../runtime/drivers/driver.ts';
import { program } from '../../../runtime/platform/installation.ts';
import type { Call, Vocabulary } from '../../model/dialect.ts';
import type { Adapter, AgentSetting } from '../adapter.ts';
import { guardedIn, ownCodex } from './own.ts';
import { readRollouts } from './record.ts';

const featuresOff = [
  ...['plugins', 'remote_plugin', 'apps', 'daemon_auto_start', 'daemon_updates', 'in_app_updates'],
  ...['shell_snapshot', 'unbounded_connection_retries'],
];

const direct = {
  shell: (cmd: string, ask: boolean): Call => ({
    name: 'exec_command',
    input: {
      cmd,
      login: false,
      yield_time_ms: 30_000,
      ...(ask && { sandbox_permissions: 'require_escalated', justification: 'A trial' }),
    },
  }),
  tool: (name: string, input: object): Call => ({ namespace: `mcp__${toolServerName}`, name, input }),
  mcp: (server, name, input) => ({ namespace: `mcp__${server}`, name, input }),
  checklist: (items) => ({
    name: 'update_plan',
    input: { plan: items.map(({ text, status }) => ({ step: text, status })) },
  }),
  elicit: (mode) => ({ namespace: 'mcp__asking', name: mode, input: {} }),
} satisfies Vocabulary;

/** Every bundled model but gpt-5.5 calls its tools from a script, so this is what most users get. */
const inCode: Vocabulary = {
  shell: (command, ask) => script(direct.shell(command, ask)),
  tool: (name, input) => script(direct.tool(name, input)),
};

export const codex: Adapter = {
  real: true,
  traits: ['sandbox', 'codeMode', 'elicitation', 'modes', 'modelChoice', 'delegates'],
  aim(setting) {
    const home = join(setting.home, '.codex');
    const config = join(home, 'config.toml');
    mkdirSync(home, { recursive: true });
    writeFileSync(config, configure(setting));
    return {
      provider: { home, executable: setting.executable },
      vocabulary: setting.needs.includes('codeMode') ? inCode : direct,
      guardedFiles: guardedIn(home),
      readRecord: () => readRollouts(home),
    };
  },
  own: ownCodex,
};

function configure({ modelUrl, needs, programs, dock, clientFile, env }: AgentSetting): string {
  const asking = needs.includes('elicitation') ? mcpServer('asking', program('trial-mcp', programs)) : '';
  const relay = needs.includes('delegates') ? mcpServer('relay', [...dock, 'mcp', clientFile], env) : '';
  return `model = "${needs.includes('codeMode') ? 'gpt-6-sol' : 'gpt-5.5'}"
model_provider = "scripted"
check_for_update_on_startup = false
web_search = "disabled"
[analytics]
enabled = false
[feedback]
enabled = false
[features]
${featuresOff.map((name) => `${name} = false`).join('\n')}
[model_providers.scripted]
name = "scripted"
base_url = "${modelUrl}"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
${asking}${relay}`;
}

function mcpServer(name: string, [command, ...args]: string[], env: Record<string, string> = {}): string {
  const toToml = (table: object) => Object.entries(table).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  const settings = { command, args, required: true, startup_timeout_sec: 90, tool_timeout_sec: 90 };
  return [`[mcp_servers.${name}]\n`, ...toToml(settings), `[mcp_servers.${name}.env]\n`, ...toToml(env)].join('');
}

function script({ namespace, name, input }: Call): Call {
  const call = `tools.${namespace ? `${namespace}__` : ''}${name}(${JSON.stringify(input)})`;
  return { name: 'exec', input: `// @exec: {"yield_time_ms": 120000}\ntext(JSON.stringify(await ${call}))` };
}
