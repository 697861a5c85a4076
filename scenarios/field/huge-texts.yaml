title: A prompt and an answer of the full size pass whole, and one byte more is a typed error
tags: [field]
needs: [misbehaves]
steps:
  - run:
      {
        as: full,
        promptBytes: 8388608,
        model: [stream: { text: "ü\n ", times: 2097152, chunks: 8 }],
        expect: { exit: 0, text: { bytes: 8388608 } },
      }
  - run: { as: long-prompt, promptBytes: 8388609, expect: { exit: 1, error: { code: too_large, effect: none } } }
  - run:
      {
        as: long-answer,
        model: [stream: { text: x, times: 8388609 }],
        expect: { exit: 1, state: failed, text: "", error: { code: output_too_large } },
      }
