import { messageOf } from '../protocol/errors.ts';
import type { ProviderInfo } from '../protocol/inventory.ts';
import type { Report } from './output.ts';

interface Finding {
  check: string;
  status: 'ok' | 'warning' | 'failed';
  detail: string;
  next?: string;
}

/** The list that a `doctor` or a `test` prints. */
export class Checkup {
  readonly #findings: Finding[] = [];

  add(finding: Finding): void {
    this.#findings.push(finding);
  }

  /** Records whether `look` succeeds, and returns what it found. */
  async attempt<T>(
    check: string,
    next: string,
    look: () => T | Promise<T>,
    tell: (found: T) => string,
  ): Promise<T | undefined> {
    try {
      const found = await look();
      this.add({ check, status: 'ok', detail: tell(found) });
      return found;
    } catch (error) {
      this.add({ check, status: 'failed', detail: messageOf(error), next });
      return undefined;
    }
  }

  addProviders(providers: ProviderInfo[]): void {
    for (const { key, status, detail, version } of providers) {
      const check = `agent ${key}`;
      if (status === 'failed')
        this.add({ check, status, detail: `${detail}`, next: 'Start the agent by hand to see why.' });
      else
        this.add({
          check,
          status: 'ok',
          detail: [status.replace('_', ' '), version, detail].filter(Boolean).join(', '),
        });
    }
    if (providers.every(({ status }) => status === 'disabled' || status === 'not_found')) {
      const next = 'Install an agent, or enable one under "providers" in the daemon\'s config.';
      this.add({ check: 'agents', status: 'warning', detail: 'No agent can be used.', next });
    }
  }

  report(): Report {
    const checks = this.#findings;
    const ok = checks.every(({ status }) => status !== 'failed');
    const lines = checks.map(
      ({ check, status, detail, next }) =>
        `${status.padEnd(8)}${check}: ${detail}${next ? `\n        Next: ${next}` : ''}`,
    );
    return { data: { ok, checks }, text: lines.join('\n'), exitCode: ok ? 0 : 1 };
  }
}
