/** The fixed prompt of the self-tests. */
export function echoPrompt(word: string): string {
  return `Use no tools. Reply with exactly this word and nothing else: ${word}`;
}
