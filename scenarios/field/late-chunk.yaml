title: A chunk that comes after its turn is in neither that answer nor the next
tags: [field]
needs: [misbehaves]
steps:
  - run: { as: first, session: chat, model: [misbehave: speak-late, say: "{{nonce.first}}"], expect: { exit: 0 } }
  - run:
      {
        as: second,
        via: sdk,
        session: chat,
        model: [say: "{{nonce.second}}"],
        expect: { exit: 0, streamed: "{{nonce.second}}" },
      }
  - events: { of: first, expect: { streamed: "{{nonce.first}}" } }
