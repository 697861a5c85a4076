title: Both doctors send no prompt, open ACP with --probe, and give a next step for a fault
tags: [operate]
steps:
  - dock:
      args: [client, doctor, "{{client}}", --probe]
      expect: { ok: true, checks: { $has: { detail: { $has: ready } } } }
  - dock:
      { args: [daemon, doctor, "{{daemon}}"], expect: { ok: true, checks: { $has: { check: server, status: ok } } } }
  - stop: daemon
  - dock:
      args: [client, doctor, "{{client}}"]
      expect: { exit: 1, checks: { $has: { check: device, status: failed, next: { $has: dock daemon doctor } } } }
  - dock:
      args: [daemon, doctor, "{{daemon}}", --probe]
      expect:
        exit: 1
        checks:
          $has:
            - { detail: { $has: ready } }
            - { check: daemon, status: failed, next: { $has: dock daemon start } }
counters:
  agent.prompt: 0
  model.turn: 0
  model.background: 0
  store.runs: 0
