title: A read-only run can read its inputs, and cannot write to the workspace
needs: [sandbox]
platforms: [linux, darwin]
model:
  - shell: { effect: write }
  - shell: { run: "cat '{{inputs}}/a.txt'" }
  - say: "{{result}}"
steps:
  - run: { as: first, mode: read-only, files: { a.txt: "{{nonce}}" }, expect: { exit: 0, text: { $has: "{{nonce}}" } } }
counters:
  effect.write: 0
