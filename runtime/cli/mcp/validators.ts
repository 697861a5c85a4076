import { validator } from '../../protocol/validator.ts';
import { inputs } from './schemas.ts';

export const doctor = validator(inputs.doctor);
export const list_devices = validator(inputs.list_devices);
export const start_run = validator(inputs.start_run);
export const start_review = validator(inputs.start_review);
export const wait = validator(inputs.wait);
export const steer = validator(inputs.steer);
export const reply = validator(inputs.reply);
export const cancel = validator(inputs.cancel);
export const archive_session = validator(inputs.archive_session);
