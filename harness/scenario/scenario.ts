import { readTextFile } from '../../runtime/platform/text-file.ts';
import { findBrokenReference, findUnfilledVariable } from './references.ts';
import type { ScenarioData } from './schema.ts';
import { isScenario } from './validators.ts';
import { maxYamlBytes, mistake, parseYaml, type YamlFile } from './yaml-file.ts';

export interface Scenario extends YamlFile<ScenarioData> {
  /** Its path under `scenarios/`, without the extension. */
  id: string;
}

/** Loads a scenario that is to be run. Stored evidence may hold one that this refuses, and is read with `parseScenario`. */
export function loadScenario(id: string, file: string): Scenario {
  const scenario = parseScenario(id, file, readTextFile(file, maxYamlBytes));
  const problem = findUnfilledVariable(scenario.data);
  if (problem) throw mistake(scenario, scenario.positionOf(problem.path), problem.message);
  return scenario;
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
