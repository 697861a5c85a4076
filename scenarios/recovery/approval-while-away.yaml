title: An approval that is raised while no caller is attached is answered later by another
tags: [recovery]
needs: [permissionInteractions]
model:
  - hold: thinking
  - shell: { effect: marker, ask: true }
  - say: "{{nonce}}"
steps:
  - run: { as: first }
  - reach: thinking
  - signal: { to: first, name: SIGKILL }
  - release: thinking
  - status: { of: first, until: asking }
  - attach:
      {
        as: later,
        of: first,
        via: sdk,
        approvals: allow,
        expect: { exit: 0, text: "{{nonce}}", reported: [{ delivery: delivered }] },
      }
counters:
  agent.decision: 1
  effect.marker: 1
