title: A turn that is refused for its effort does not leave the session on its model
needs: [misbehaves]
steps:
  - run: { as: first, session: chat, expect: { exit: 0 } }
  - dock:
      args: [client, run, "{{client}}", --prompt, Hello, --session, chat, --model, '["maker","large"]', --effort, none]
      expect: { exit: 1, error: { code: unsupported, effect: none } }
  - run: { as: next, session: chat, expect: { exit: 0, thread: first } }
  - request: { of: next, expect: { model: small } }
counters:
  agent.prompt: 2
