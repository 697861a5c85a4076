import { ClientConfig, Pairing, params, Receipt } from './schemas.ts';
import { validator } from './validator.ts';

export const isClientConfig = validator(ClientConfig);
export const isPairing = validator(Pairing);
export const isReceipt = validator(Receipt);

export const inventory = validator(params.inventory);
export const prepare = validator(params.prepare);
export const execute = validator(params.execute);
export const ofRun = validator(params.getExecution);
export const events = validator(params.events);
export const detach = validator(params.detach);
export const approve = validator(params.approve);
export const reply = validator(params.reply);
export const toolResult = validator(params.toolResult);
export const steer = validator(params.steer);
export const forgetSession = validator(params.forgetSession);
