title: A caller's skill is offered to the model, and to no other session's
needs: [callerSkills]
steps:
  - run: { as: first, skills: { "tidy-{{nonce.skill}}": Tidies up }, expect: { exit: 0 } }
  - request: { of: first, expect: { sees: [nonce.skill] } }
  - run: { as: other, expect: { exit: 0 } }
  - request: { of: other, expect: { sees: [] } }
