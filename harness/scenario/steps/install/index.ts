import type { StepKind } from '../../step-kind.ts';
import { autostart, login } from './autostart.ts';
import { install, rollback, upgrade } from './change.ts';

export const installSteps: Record<string, StepKind> = { install, upgrade, rollback, autostart, login };
