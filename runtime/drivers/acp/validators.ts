import { validator } from '../../protocol/validator.ts';
import { TurnEnd } from './schemas.ts';

export const isTurnEnd = validator(TurnEnd);
