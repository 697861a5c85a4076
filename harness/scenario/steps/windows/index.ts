import type { StepKind } from '../../step-kind.ts';

export const windowsSteps: Record<string, StepKind> = {};
