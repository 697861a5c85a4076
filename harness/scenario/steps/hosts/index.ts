import type { StepKind } from '../../step-kind.ts';

export const hostsSteps: Record<string, StepKind> = {};
