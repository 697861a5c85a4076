title: A model still knows its last answer after the daemon has restarted
tags: [live]
needs: [sessionResume]
model:
  - say: "{{nonce}}"
steps:
  - run: { as: first, session: chat, expect: { exit: 0, text: "{{nonce}}" } }
  - stop: daemon
  - start: daemon
  - run: { as: second, session: chat, recall: true, expect: { exit: 0, text: "{{nonce}}", toldThread: first } }
  - request: { of: second, expect: { earlier: [first], sees: [nonce] } }
counters:
  agent.newSession: 1
  agent.resume: 1
