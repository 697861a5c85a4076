import { onTestFinished } from 'vitest';

const real = Object.getOwnPropertyDescriptor(process, 'platform');

/** Until the test ends, the code takes this machine for another platform. */
export function pretendToBe(platform) {
  Object.defineProperty(process, 'platform', { value: platform });
  onTestFinished(() => void Object.defineProperty(process, 'platform', real));
}
