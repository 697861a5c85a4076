// The parts of Codex's app-server protocol that the dock reads. `codex app-server generate-ts` prints all of it.

export interface Item {
  type: string;
  clientId?: string | null;
  text?: string;
  phase?: 'commentary' | 'final_answer' | null;
  result?: { _meta?: { seatrial?: { id?: string } } } | null;
}

export interface NativeTurn {
  id: string;
  status: 'completed' | 'interrupted' | 'failed' | 'inProgress';
  error: { message: string } | null;
  completedAt: number | null;
  items: Item[];
}

/** What the tap is told through this variable. */
export const tapVariable = 'DOCK_CODEX_TAP';

export interface TapSpec {
  socket: string;
  argv: string[];
}
