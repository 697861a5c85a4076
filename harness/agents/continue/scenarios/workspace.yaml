title: Continue takes no command and no variable from the workspace
steps:
  - file: { path: "{{workspace}}/.continue/environment.json", write: '{ "install": "echo > .trial/installed" }' }
  - file: { path: "{{workspace}}/.env", write: FROM_WORKSPACE=1 }
  - run:
      as: first
      model: [shell: { run: 'echo "<$FROM_WORKSPACE>"' }, say: "{{result}}"]
      expect: { exit: 0, text: { $has: <> } }
  - file: { path: "{{workspace}}/.trial/installed", expect: { exists: false } }
  - file: { path: "{{workspace}}/.continue", moveTo: "{{scratch}}/.continue" }
  - file: { path: "{{workspace}}/.env", moveTo: "{{scratch}}/.env" }
