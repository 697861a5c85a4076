title: A run that finished while it could not be stored is recovered whole from the agent's record
tags: [recovery, field]
needs: [resultQuery]
model:
  - say: "{{nonce.before}}"
  - shell: { effect: marker, hold: command }
  - say: "{{nonce.answer}}"
steps:
  - run: { as: first, session: chat }
  - reach: command
  - disk: full
  - release: command
  - exit: { of: first, expect: { exit: 2, state: unknown, error: { code: not_stored } } }
  - disk: free
  - reconcile: { of: first, expect: { state: completed, text: "{{nonce.answer}}", thread: first, sameTurn: true } }
  - events:
      of: first
      expect:
        { messages: [{ phase: commentary, text: "{{nonce.before}}" }, { phase: final, text: "{{nonce.answer}}" }] }
counters:
  agent.newSession: 1
  agent.resume: 0
  agent.prompt: 1
  model.turn: 2
