title: OpenCode asks before an edit, though its user allows everything, and makes none when read-only
steps:
  - run: { as: denied, session: chat, model: [write: { effect: denied }, say: Done.], expect: { exit: 0 } }
  - run:
      {
        as: allowed,
        session: chat,
        via: sdk,
        approvals: allow,
        model: [write: { effect: allowed }, say: Done.],
        expect: { exit: 0 },
      }
  - run:
      {
        as: narrow,
        mode: read-only,
        via: sdk,
        approvals: allow,
        model: [write: { effect: refused }, say: Done.],
        expect: { exit: 0 },
      }
counters:
  agent.ask: 2
  effect.denied: 0
  effect.allowed: 1
  effect.refused: 0
