title: Cancelling twice, or during the next run, leaves that run untouched
tags: [field]
needs: [sessionResume]
steps:
  - run: { as: first, session: chat, model: [hold: thinking, say: Never.] }
  - reach: thinking
  - cancel: { of: first, expect: { state: cancelled } }
  - cancel: { of: first, expect: { state: cancelled } }
  - run: { as: second, session: chat, model: [shell: { hold: command }, say: "{{nonce}}"] }
  - reach: command
  - cancel: { of: first, expect: { state: cancelled } }
  - release: command
  - exit: { of: second, expect: { exit: 0, text: "{{nonce}}", thread: first } }
counters:
  agent.cancel: 1
