title: client test does two turns, and with --approval raises an approval and denies it
tags: [operate]
needs: [permissionInteractions]
model:
  - say: "{{word}}"
  - shell: { effect: denied, ask: true } # the prompt that asks for an approval starts here
  - say: Done.
steps:
  - dock:
      args: [client, test, "{{client}}", --provider, "{{agent}}"]
      expect: { ok: true, checks: [{ check: first turn }, { check: second turn }] }
  - dock:
      args: [client, test, "{{client}}", --provider, "{{agent}}", --approval]
      expect: { ok: true, checks: [{ status: ok }, { status: ok }, { check: approval, status: ok }] }
counters:
  agent.prompt: 5
  agent.ask: 1
  agent.decision: 1
  effect.denied: 0
