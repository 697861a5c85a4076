/** Bad usage or a bad input file. Nothing was started, and the exit code is 64. */
export class UsageError extends Error {}
