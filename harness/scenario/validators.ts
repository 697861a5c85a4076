import { validator } from '../../runtime/protocol/validator.ts';
import { MatrixFile } from './matrix-schema.ts';
import { ScenarioFile } from './schema.ts';

export const isMatrix = validator(MatrixFile);
export const isScenario = validator(ScenarioFile);
