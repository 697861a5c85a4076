title: A frame just under the limit and a flood on stderr pass; one just over it ends that run alone
tags: [field]
needs: [misbehaves]
steps:
  - run: { as: under, model: [misbehave: flood-stderr, misbehave: frame-under-limit, hold: thinking, say: "{{nonce}}"] }
  - reach: thinking
  - run:
      {
        as: over,
        model: [misbehave: frame-over-limit],
        expect: { exit: 2, state: unknown, error: { code: output_too_large } },
      }
  - release: thinking
  - exit: { of: under, expect: { exit: 0, text: "{{nonce}}" } }
  - events: { of: under, expect: { types: { $has: thought } } }
