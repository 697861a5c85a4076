/** What the `elicit` intent asks, in the shape that MCP and ACP share. */
export const questions = {
  form: {
    mode: 'form',
    message: 'Which colour?',
    requestedSchema: { type: 'object', properties: { colour: { type: 'string' } } },
  },
  url: { mode: 'url', message: 'Please sign in.', url: 'https://example.com/sign-in', elicitationId: 'sign-in' },
} as const;
