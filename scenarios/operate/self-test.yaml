title: A self-test is a stored echo, and each agent keeps a history of them
tags: [operate]
model:
  - say: "{{word}}"
steps:
  - dock: { args: [daemon, self-test, "{{daemon}}"], expect: { verdict: passed, provider: "{{agent}}" } }
  - dock:
      args: [daemon, self-test, "{{daemon}}", --provider, "{{agent}}"]
      expect: { history: [{ verdict: passed }, { verdict: passed }] }
counters:
  agent.prompt: 2
  store.runs: 2
