import { Word } from '../../model/intents.ts';
import { defineStep } from '../step-kind.ts';

export const release = defineStep({
  about: 'Let whatever waits at this hold go on',
  args: Word,
  run: (rig, hold) => void rig.folder.release(hold),
});
