title: Tools change between turns, and a withdrawn tool is gone
needs: [callerTools, sessionResume]
steps:
  - run:
      as: first
      via: sdk
      session: chat
      tools: { old: { effect: old } }
      model: [tool: { name: old }, say: Done.]
      expect: { exit: 0 }
  - run:
      as: second
      via: sdk
      session: chat
      tools: { new: { effect: new } }
      model: [tool: { name: old }, tool: { name: new }, say: Done.]
      expect: { exit: 0, thread: first, asks: [{ kind: tool, name: new }] }
counters:
  effect.old: 1
  effect.new: 1
