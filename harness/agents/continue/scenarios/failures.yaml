title: What Continue cannot do is a failure with its cause, and a text that looks like one is not
steps:
  - run:
      as: error
      session: chat
      model: [fail: 400]
      expect: { exit: 1, state: failed, text: "", error: { code: agent_failed, message: { $has: fails with 400 } } }
  - run:
      as: lookalike
      session: chat
      model: [say: "Error: {{nonce}}"]
      expect: { exit: 0, text: "Error: {{nonce}}", usage: { totalTokens: 5 } }
  - run:
      as: long
      session: chat
      promptBytes: 102400
      expect: { exit: 1, state: failed, error: { message: { $has: at most 102400 bytes } } }
  - run: { as: half, mode: workspace-write, expect: { exit: 1, error: { code: unsupported, effect: none } } }
  - stop: daemon
  - file: { path: "{{workspace}}/../home/.continue/sessions", moveTo: "{{scratch}}/sessions" }
  - start: daemon
  - run: { as: lost, session: chat, expect: { exit: 1, error: { code: resume_failed } } }
  - file: { path: &config "{{workspace}}/../home/.continue/config.yaml", moveTo: &kept "{{scratch}}/config.yaml" }
  - run: { as: unset, expect: { exit: 1, error: { code: launch_failed, message: { $has: has no config.yaml } } } }
  - file: { path: *config, write: "models: [" }
  - run: { as: broken, expect: { exit: 1, error: { code: launch_failed, message: { $has: Failed to parse config } } } }
  - file: { path: *kept, moveTo: *config }
counters:
  model.turn: 2
