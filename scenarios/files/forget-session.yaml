title: Forgetting a session deletes what the dock owns, and its runIds still cannot run again
provider: { prewarm: false }
model:
  - shell: { effect: marker }
  - say: Done.
steps:
  - run: { as: first, session: chat, files: { a.txt: text }, expect: { exit: 0 } }
  - dock: { args: [client, forget, "{{client}}", --session, chat], expect: { forgotten: 1 } }
  - file: { path: "{{state}}/sessions", expect: { entries: [] } }
  - status: { of: first, expect: { error: { code: run_forgotten } } }
  - run: { as: retry, again: first, expect: { exit: 1, error: { code: run_forgotten } } }
counters:
  agent.prompt: 1
  effect.marker: 1
