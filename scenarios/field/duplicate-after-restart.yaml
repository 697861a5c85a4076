title: A runId whose acknowledgement was lost is not sent again, and still joins after a restart
tags: [field]
fault: caller:receive:execute.reply:1:cut
model:
  - say: "{{nonce}}"
steps:
  - run: { as: first, expect: { exit: 0, text: "{{nonce}}" } }
  - signal: { to: daemon, name: SIGKILL }
  - start: daemon
  - run: { as: retry, again: first, expect: { exit: 0, text: "{{nonce}}", sameTurn: true } }
counters:
  server.execute: 2
  agent.prompt: 1
