title: Long paths with quotes and spaces, and a bare PATH, work as any others
tags: [field]
oddPlaces: true
platforms: [linux, darwin]
needs: [callerTools]
model:
  - tool: { name: work }
  - shell: { effect: marker }
  - say: "{{nonce}}"
steps:
  - run: { as: first, via: sdk, tools: { work: {} }, files: { a.txt: text }, expect: { exit: 0, text: "{{nonce}}" } }
  - file: { path: "{{control}}", expect: { mode: "600" } }
  - dock: { args: [daemon, status, "{{daemon}}"], expect: { connected: true } }
counters:
  caller.tool: 1
  effect.marker: 1
