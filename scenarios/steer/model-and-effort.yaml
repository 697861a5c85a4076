title: A run takes a model and an effort that the device advertises, and no other
needs: [modelChoice]
steps:
  - run: { as: first, session: chat, expect: { exit: 0 } }
  - run: { as: chosen, session: chat, choose: true, expect: { exit: 0, thread: first } }
  - request: { of: chosen, expect: { asChosen: true } }
  - run:
      {
        as: unknown,
        session: chat,
        modelId: no-such-model,
        expect: { exit: 1, error: { code: unsupported, effect: none } },
      }
counters:
  agent.prompt: 2
