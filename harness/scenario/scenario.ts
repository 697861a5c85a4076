import { readTextFile } from '../../runtime/platform/text-file.ts';
import { findBrokenReference } from './references.ts';
import type { ScenarioData } from './schema.ts';
import { isScenario } from './validators.ts';
import { maxYamlBytes, mistake, parseYaml, type YamlFile } from './yaml-file.ts';

export interface Scenario extends YamlFile<ScenarioData> {
  /** Its path under `scenarios/`, without the extension. */
  id: string;
}

export function loadScenario(id: string, file: string): Scenario {
  return parseScenario(id, file, readTextFile(file, maxYamlBytes));
}

export function parseScenario(id: string, file: string, text: string): Scenario {
  const source = parseYaml(file, text, isScenario);
  const problem = findBrokenReference(source.data);
  if (problem) throw mistake(source, source.positionOf(problem.path), problem.message);
  return { id, ...source };
}

/** The capabilities and traits without which a scenario does not apply. */
export function needsOf({ needs = [], quirks }: ScenarioData): string[] {
  return quirks ? [...needs, 'misbehaves'] : needs;
}
