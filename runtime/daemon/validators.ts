import { validator } from '../protocol/validator.ts';
import { DaemonConfig, DeviceCredential } from './schemas.ts';

export const isDaemonConfig = validator(DaemonConfig);
export const isDeviceCredential = validator(DeviceCredential);
