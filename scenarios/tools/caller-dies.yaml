title: A call whose caller dies inside it is not sent to the next caller
tags: [recovery]
needs: [callerTools]
daemon:
  timeouts: { callerReturnMs: 1500 }
model:
  - tool: { name: work }
  - say: "{{result}}"
steps:
  - run: { as: first, via: sdk, tools: { work: { effect: marker, hold: inside } } }
  - reach: inside
  - signal: { to: first, name: SIGKILL }
  - attach:
      as: next
      of: first
      via: sdk
      tools: { work: { effect: marker } }
      expect: { exit: 0, text: { $has: may or may not have taken effect }, decisions: [{ reason: expired }] }
counters:
  caller.tool: 1
  effect.marker: 1
