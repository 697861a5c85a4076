/** Each prompt names its run, so that the model and the witnesses know it without taking the runtime's word. */
export function marker(run: string): string {
  return `[trial:${run}]`;
}

export function findMarker(text: string): string | undefined {
  return /\[trial:([\w-]+)\]/.exec(text)?.[1];
}
