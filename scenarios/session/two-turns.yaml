title: A second turn continues the thread on the warm back end
tags: [core, sweep, live]
steps:
  - run: { as: first, session: chat, model: [say: "{{nonce.first}}"], expect: { exit: 0, text: "{{nonce.first}}" } }
  - run:
      as: second
      session: chat
      model: [say: "{{nonce.second}}"]
      expect: { exit: 0, text: "{{nonce.second}}", thread: first, sameTurn: true }
  - request: { of: second, expect: { earlier: [first], sees: [nonce.first] } }
counters:
  agent.newSession: 1
  agent.resume: 0
  agent.prompt: 2
