export const exitCodes = { passed: 0, failed: 1, unverified: 2, badUsage: 64 };
