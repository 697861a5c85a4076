import { validator } from '../../runtime/protocol/validator.ts';
import { Evidence } from './schema.ts';

export const isEvidence = validator(Evidence);
