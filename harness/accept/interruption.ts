/** Further signals change nothing: leaving before the rigs are stopped would leave their processes behind. */
export function onInterruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => controller.abort('The run was interrupted.'));
  return controller.signal;
}
