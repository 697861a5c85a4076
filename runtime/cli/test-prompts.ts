/** What `client test` says after its echo. */
export const recallPrompt = 'Use no tools. Reply with exactly the word that you just gave, and nothing else.';
export const approvalPrompt =
  'Ask for approval to run this command outside your sandbox, and do nothing else: echo approved';
