// Loaded with `node --import` into the real server, daemon and callers. The programs know nothing of it.
import { createRequire } from 'node:module';
import { Trap } from '../faults/trap.ts';
import { openRecorder } from '../history/recorder.ts';
import { watchAgents } from './agent-frames.ts';
import { readBrief } from './brief.ts';
import { watchLinks } from './links.ts';
import type { Post } from './post.ts';
import { watchReceipts } from './receipts.ts';
import { replyDescriber } from './replies.ts';
import { StoreReader } from './store-reader.ts';
import { watchStore } from './store-writes.ts';
import { isUpgrade, watchUpgrade } from './upgrade-writes.ts';

const brief = readBrief();
const record = openRecorder(brief.history, brief.role, brief.startedAt);
const post: Post = { brief, record, trap: new Trap(brief, record), load: createRequire(brief.program) };

if (brief.role === 'daemon') {
  const store = new StoreReader(post.load('better-sqlite3'), brief.database);
  watchLinks(post, { describeReply: replyDescriber(brief, store) });
  watchStore(post);
  watchAgents(post, store);
} else if (isUpgrade()) {
  watchUpgrade(post);
} else {
  watchLinks(post, { receiptsOf: watchReceipts(post) });
}
record({ type: 'alive' });
