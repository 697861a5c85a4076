title: Inputs reach the agent, outputs come back with digests, and release deletes them
platforms: [linux, darwin]
model:
  - shell: { run: "cd '{{outputs}}' && mkdir deep && cat '{{inputs}}/a.txt' '{{inputs}}/sub/b.txt' > deep/joined.txt" }
  - say: Done.
steps:
  - run: { as: first, via: sdk, files: { a.txt: "{{nonce.a}}", sub/b.txt: "{{nonce.b}}" }, expect: { exit: 0 } }
  - collect: { of: first, expect: { files: [{ path: deep/joined.txt, text: "{{nonce.a}}{{nonce.b}}", intact: true }] } }
  - dock: { args: [client, release, "{{client}}", --receipt, "{{receipts}}/first.json"] }
  - collect: { of: first, expect: { error: { code: run_released } } }
  - status: { of: first, expect: { state: completed } }
