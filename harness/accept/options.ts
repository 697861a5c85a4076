/** The flags of `seatrial accept`. */
export interface AcceptOptions {
  matrix?: string;
  out?: string;
  grep?: string;
  tag?: string[];
  list?: boolean;
  jobs?: number;
  shard?: { index: number; count: number };
  repeat: number;
  seed: number;
  lastFailed?: boolean;
  model?: 'scripted' | 'live';
  maxTurns?: number;
  maxTokens?: number;
  maxMinutes?: number;
  agentPath?: string;
  agentCommand?: string;
  dock?: string;
  sweep?: boolean;
  fault?: string;
  mutants?: boolean;
}
