title: A self-test fails when the agent keeps a checklist, which is a tool too
tags: [operate]
needs: [checklist]
model:
  - checklist: [{ text: Echo the word, status: in_progress }]
  - say: "{{word}}"
steps:
  - dock:
      args: [daemon, self-test, "{{daemon}}"]
      expect: { exit: 1, verdict: failed, detail: { $has: used a tool } }
