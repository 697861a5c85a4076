title: dsh's approval shows the command, the turn goes on after a denial, and a session ends with its process
steps:
  - run: { as: first, session: chat, approvals: wait, model: [shell: { effect: denied, ask: true }, say: "{{nonce}}"] }
  - status:
      { of: first, until: asking, expect: { pending: [{ title: bash, input: { command: { $has: effect=denied } } }] } }
  - approve: { of: first, with: deny }
  - exit: { of: first, expect: { exit: 0, text: "{{nonce}}" } }
  - run: { as: narrow, session: chat, mode: read-only, expect: { exit: 1, error: { code: resume_failed } } }
counters:
  agent.newSession: 1
  effect.denied: 0
