title: The owner's grant gives an agent that cannot ask a shell and write access, and a caller can take them back
needs: [grantOnly, sessionResume]
provider: { mode: full-access }
steps:
  - run:
      as: first
      session: chat
      model: [shell: { effect: command }, write: { effect: write }, say: "{{nonce}}"]
      expect: { exit: 0, text: "{{nonce}}" }
  - run:
      as: narrow
      session: chat
      mode: read-only
      model: [shell: { effect: refused }, say: Done.]
      expect: { exit: 1, state: failed, error: { code: agent_failed } }
  - request: { of: narrow, expect: { earlier: [first], sees: [nonce] } }
counters:
  agent.resume: 1
  effect.command: 1
  effect.write: 1
  effect.refused: 0
