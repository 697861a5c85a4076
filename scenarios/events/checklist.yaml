title: A checklist replaces the last, an empty one clears it, and none shows in the next turn
needs: [checklist]
steps:
  - run:
      as: first
      via: sdk
      session: chat
      model:
        - checklist: [{ text: Read, status: in_progress }, { text: Write, status: pending }]
        - checklist: []
        - checklist: [{ text: Write, status: completed }]
        - say: Done.
      expect:
        exit: 0
        checklists:
          [
            [{ text: Read, status: in_progress }, { text: Write, status: pending }],
            [],
            [{ text: Write, status: completed }],
          ]
  - run: { as: second, via: sdk, session: chat, expect: { exit: 0, checklists: [] } }
