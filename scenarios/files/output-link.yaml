title: An output that is a link is not followed
platforms: [linux, darwin]
model:
  - shell: { run: "ln -s {{state}}/credential.json '{{outputs}}/stolen.txt'" }
  - say: Done.
steps:
  - run: { as: first, outputs: true, expect: { exit: 0 } }
  - collect: { of: first, expect: { error: { code: insecure, message: { $has: stolen.txt } } } }
  - dock: { args: [client, release, "{{client}}", --receipt, "{{receipts}}/first.json"] }
  - file: { path: "{{state}}/credential.json", expect: { exists: true } }
