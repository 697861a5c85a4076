title: A caller's skill reaches its own session and no other, and goes when it is withdrawn
needs: [callerSkills, sessionResume]
steps:
  - run: { as: first, session: one, skills: { "tidy-{{nonce.skill}}": Tidies up }, expect: { exit: 0 } }
  - request: { of: first, expect: { sees: [nonce.skill] } }
  - run: { as: other, session: two, expect: { exit: 0 } }
  - request: { of: other, expect: { sees: [] } }
  - run:
      {
        as: second,
        session: one,
        via: sdk,
        skills: { "sweep-{{nonce.other}}": Sweeps up },
        expect: { exit: 0, thread: first },
      }
  - request: { of: second, expect: { sees: { $has: nonce.other } } }
  - file:
      {
        path: "{{state}}/sessions",
        expect: { entries: { $has: { $has: skills/sweep }, $lacks: { $has: skills/tidy } } },
      }
