import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { Evidence } from '../../harness/evidence/schema.ts';
import { HistoryEntry } from '../../harness/history/schemas.ts';
import { MatrixFile } from '../../harness/scenario/matrix-schema.ts';
import { ScenarioFile } from '../../harness/scenario/schema.ts';
import { Release } from '../../runtime/daemon/installation/schemas.ts';

const formats: Record<string, [title: string, schema: object]> = {
  evidence: ['evidence.json', Evidence],
  history: ['One line of a history', HistoryEntry],
  scenario: ['A scenario', ScenarioFile],
  matrix: ['A matrix', MatrixFile],
  release: ["A bundle's release.json", Release],
};

/** The text of each published schema, by the name of its format. */
export const publishedSchemas = Object.fromEntries(
  Object.entries(formats).map(([name, [title, schema]]) => {
    const whole = { $schema: 'http://json-schema.org/draft-07/schema#', title: `Seatrial: ${title}`, ...schema };
    return [name, `${JSON.stringify(whole, withoutOwnKeywords, 2)}\n`];
  }),
);

/** Why a JSON, JSON Lines or YAML file does not fit a schema, as a stranger's strict validator would see it. */
export function findMisfit(schema: string, file: string, text: string): string | undefined {
  const ajv = new Ajv({ strictTypes: false, strictTuples: false });
  const validate = ajv.compile(JSON.parse(schema));
  const documents = file.endsWith('.jsonl') ? text.trimEnd().split('\n') : [text];
  const fits = documents.every((document) => validate(file.endsWith('.yaml') ? parse(document) : JSON.parse(document)));
  return fits ? undefined : ajv.errorsText(validate.errors);
}

/** `expected` words our own error messages. A strict validator refuses a keyword that it does not know. */
function withoutOwnKeywords(key: string, value: unknown): unknown {
  return key === 'expected' && typeof value === 'string' ? undefined : value;
}
