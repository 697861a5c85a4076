import { Type } from 'typebox';
import { Name } from '../protocol/schemas.ts';
import { validator } from '../protocol/validator.ts';
import { ServerConfig } from './schemas.ts';

export const isServerConfig = validator(ServerConfig);
export const isNamed = validator(Type.Object({ name: Name }));
export const isAddressed = validator(Type.Object({ nodeId: Name }));
