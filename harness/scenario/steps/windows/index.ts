import type { StepKind } from '../../step-kind.ts';
import { acl } from './acl.ts';
import { openAs } from './open-as.ts';
import { widen } from './widen.ts';

export const windowsSteps: Record<string, StepKind> = { acl, widen, 'open-as': openAs };
