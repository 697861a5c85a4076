export { Release } from '../runtime/daemon/installation/schemas.ts';
