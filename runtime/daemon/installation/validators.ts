import { validator } from '../../protocol/validator.ts';
import { Installation, Release } from './schemas.ts';

export const isInstallation = validator(Installation);
export const isRelease = validator(Release);
