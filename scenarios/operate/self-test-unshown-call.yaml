title: A self-test fails when the model calls a tool that does not exist, of which the agent shows nothing
tags: [operate]
needs: [callerTools]
model:
  - tool: { name: missing }
  - say: "{{word}}"
steps:
  - dock:
      args: [daemon, self-test, "{{daemon}}"]
      expect: { exit: 1, verdict: failed, detail: { $has: used a tool } }
