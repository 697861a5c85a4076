/**
 * What each file of a program begins with. On an older Node the programs would crash, or end without a word, so they
 * say first what they need. A library throws, since the process is not its own to end.
 */
export function banner(program: string, range: string): string {
  const least = range.replace('>=', '');
  const message = `\`seatrial needs Node ${least} or newer, and this is Node \${process.versions.node}.\``;
  const refuse = ['client', 'extend', 'vitest'].includes(program)
    ? `throw new Error(${message});`
    : `console.error(${message}); process.exit(2);`;
  const [major, minor = 0] = least.split('.').map(Number);
  const part = (index: number) => `process.versions.node.split('.')[${index}]`;
  return `if (${part(0)} * 1000 + +${part(1)} < ${Number(major) * 1000 + minor}) { ${refuse} }
const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);`;
}
