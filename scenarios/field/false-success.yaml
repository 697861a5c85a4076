title: A truncated or refused turn is failed, with the agent's reason
tags: [field]
quirks: [plain]
steps:
  - run:
      as: cut
      session: chat
      model: [misbehave: truncate, say: Half an]
      expect: { exit: 1, state: failed, error: { code: agent_failed, message: { $has: max_tokens } } }
  - run:
      as: refused
      session: chat
      model: [misbehave: refuse, say: All done.]
      expect: { exit: 1, state: failed, error: { message: { $has: refusal } } }
