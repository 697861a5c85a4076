title: Retention removes the skills of a session whose runs are all forgotten, and the session still goes on
tags: [operate]
needs: [callerSkills, sessionResume]
daemon: { retention: { bytes: 20000 } }
steps:
  - run:
      as: old
      session: chat
      skills: { tidy: Tidies up }
      model: [{ stream: { text: "0123456789", times: 3000 } }]
      expect: { exit: 0 }
  - file: { path: "{{state}}/sessions", expect: { entries: { $has: { $has: SKILL.md } } } }
  - stop: daemon
  - start: daemon
  - status: { of: old, expect: { error: { code: run_forgotten } } }
  - file: { path: "{{state}}/sessions", expect: { entries: { $lacks: { $has: SKILL.md } } } }
  - run: { as: new, session: chat, expect: { exit: 0, thread: old } }
