title: A missing agent is named before any work is accepted
tags: [field]
provider: { command: [/nonexistent/agent] }
steps:
  - run:
      {
        as: first,
        expect: { exit: 1, error: { code: provider_not_found, effect: none, message: { $has: /nonexistent/agent } } },
      }
  - status: { of: first, expect: { error: { code: run_not_found } } }
counters:
  store.runs: 0
