title: Events that were lost with the link come again under the same numbers
tags: [recovery]
fault: caller:receive:events.end.reply:1:cut
model:
  - stream: { text: "word ", times: 200, chunks: 200 }
steps:
  - run: { as: first, via: sdk, expect: { exit: 0, types: { $has: [text, usage] }, eventCount: { $atLeast: 4 } } }
counters:
  server.execute: 1
  agent.prompt: 1
