title: A cancelled item of a checklist stays cancelled
needs: [checklist, misbehaves]
model:
  - checklist: [{ text: Dropped, status: cancelled }]
  - say: Done.
steps:
  - run: { as: first, via: sdk, expect: { exit: 0, checklists: [[{ text: Dropped, status: cancelled }]] } }
