title: A long history is paged, and a reader that pauses holds up nobody
tags: [field]
needs: [misbehaves]
model:
  - stream: { text: "word ", times: 2500, chunks: 2500 }
steps:
  - run: { as: paused, via: sdk, pause: reading }
  - reach: reading
  - attach:
      { as: other, of: paused, via: sdk, expect: &whole { exit: 0, eventCount: 2503, streamed: { bytes: 12500 } } }
  - release: reading
  - exit: { of: paused, expect: *whole }
