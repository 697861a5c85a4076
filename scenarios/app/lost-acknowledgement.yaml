title: A caller that dies before it hears of its run finds it by giving the same command again
tags: [app, field]
platforms: [linux, darwin]
fault: caller:receive:execute.reply:1:kill-before
model:
  - say: "{{nonce}}"
steps:
  - run: { as: first, session: chat, expect: { signal: SIGKILL } }
  - run: { as: retry, again: first, expect: { exit: 0, text: "{{nonce}}" } }
  - run:
      {
        as: second,
        session: chat,
        model: [say: "{{nonce.second}}"],
        expect: { exit: 0, text: "{{nonce.second}}", toldThread: first },
      }
counters:
  agent.prompt: 2
  store.runs: 2
