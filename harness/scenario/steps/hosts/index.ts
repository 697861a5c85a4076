import type { StepKind } from '../../step-kind.ts';
import { join, leave } from './devices.ts';
import { health } from './health.ts';
import { cable, hosts, spread } from './spread.ts';
import { swap } from './swap.ts';
import { tls } from './tls.ts';

export const hostsSteps: Record<string, StepKind> = { tls, health, join, leave, swap, spread, hosts, cable };
