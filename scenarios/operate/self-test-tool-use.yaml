title: A self-test fails when the agent runs a command, even one that its sandbox denies
tags: [operate]
needs: [modes]
model:
  - shell: { run: "echo changed > denied.txt" }
  - say: "{{word}}"
steps:
  - dock:
      args: [daemon, self-test, "{{daemon}}"]
      expect: { exit: 1, verdict: failed, detail: { $has: used a tool } }
  - file: { path: "{{workspace}}/denied.txt", expect: { exists: false } }
counters:
  agent.prompt: 1
