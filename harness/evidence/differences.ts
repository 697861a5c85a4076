/** Says where two JSON values first differ, or nothing if they do not. A key that is undefined counts as absent. */
export function findDifference(stated: unknown, found: unknown, path: string[] = []): string | undefined {
  if (stated === found) return undefined;
  if (!isNested(stated) || !isNested(found) || Array.isArray(stated) !== Array.isArray(found)) {
    return `"${path.join('.')}" is ${show(stated)}, but works out as ${show(found)}`;
  }
  for (const key of new Set([...Object.keys(stated), ...Object.keys(found)])) {
    const difference = findDifference(own(stated, key), own(found, key), [...path, key]);
    if (difference) return difference;
  }
  return undefined;
}

/** A value as short JSON on one line, with spaces at which it can wrap. */
export function show(value: unknown, width = 120): string {
  const text = value === undefined ? 'absent' : JSON.stringify(value, null, 1).replace(/\n */g, ' ');
  return text.length > width ? `${text.slice(0, width)}…` : text;
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function own(parent: object, key: string): unknown {
  return Object.hasOwn(parent, key) ? Object(parent)[key] : undefined;
}
