title: A call whose caller dies inside it is not sent to the next caller
tags: [recovery]
needs: [callerTools]
daemon:
  timeouts: { callerReturnMs: 1000 }
model:
  - say: Starting.
  - tool: { name: work }
  - say: "{{result}}"
steps:
  - run: { as: first, via: sdk, tools: { work: { effect: marker, hold: inside } } }
  - reach: inside
  - attach: { as: next, of: first, via: sdk, pause: attached, tools: { work: { effect: marker } } }
  - reach: attached
  - release: attached
  - signal: { to: first, name: SIGKILL }
  - exit:
      {
        of: next,
        expect: { exit: 0, text: { $has: may or may not have taken effect }, decisions: [{ reason: expired }] },
      }
counters:
  caller.tool: 1
  effect.marker: 1
