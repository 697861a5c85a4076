title: An agent that fails and prints its key leaves that key in no log and no error
tags: [field]
quirks: [fails-to-start]
steps:
  - run:
      {
        as: first,
        expect: { exit: 1, state: failed, error: { code: launch_failed, message: { $has: "the key [hidden]" } } },
      }
  - dock: { args: [daemon, logs, "{{daemon}}"], expect: { lines: { $has: { $has: launch_failed } } } }
