import type { StepKind } from '../../step-kind.ts';

export const installSteps: Record<string, StepKind> = {};
