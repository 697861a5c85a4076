import { messageOf } from '../../runtime/protocol/errors.ts';
import { explain, suggest, type Validator } from '../../runtime/protocol/explain.ts';
import { validator } from '../../runtime/protocol/validator.ts';
import type { Matrix } from '../scenario/matrix.ts';
import { isOwnName } from '../scenario/own-names.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { readStep } from '../scenario/steps.ts';
import { mistake } from '../scenario/yaml-file.ts';
import type { Step } from './extend.ts';
import { loadFromMatrix } from './own-code.ts';

const noSettings = { type: 'object', additionalProperties: false };

export function ownStepsOf(matrix: Matrix): Step[] {
  return loadFromMatrix(matrix, 'ownSteps', { what: 'step', nameKey: 'name', functions: ['run'] });
}

/** Refuses a scenario that uses a step which the matrix's own code lacks, or gives one the wrong settings. */
export function assertOwnStepsFit(scenario: Scenario, matrix: Matrix): void {
  for (const [index, { name, args }] of scenario.data.steps.map(readStep).entries()) {
    if (!isOwnName(name)) continue;
    const refuse = (cause: string, path: string[] = []) =>
      mistake(scenario, scenario.positionOf(['steps', index, name, ...path]), cause);
    const steps = ownStepsOf(matrix);
    const step = steps.find((one) => one.name === name);
    if (!step) {
      const names = steps.map((one) => one.name);
      const next = names.length > 0 ? suggest(name, names) : `Name its file as "ownSteps" in ${matrix.file}.`;
      throw refuse(`unknown step "${name}". ${next}`);
    }
    const { expect: _expect, ...settings } = Object(args);
    const validate = compile(step, matrix);
    if (!validate(settings)) throw refuse(explain(validate).message, explain(validate).path);
  }
}

function compile({ name, args = noSettings }: Step, matrix: Matrix): Validator<unknown> {
  try {
    return validator(args);
  } catch (error) {
    throw mistake(
      matrix,
      matrix.positionOf(['ownSteps']),
      `"args" of ${name} is not a JSON Schema: ${messageOf(error)}`,
    );
  }
}
