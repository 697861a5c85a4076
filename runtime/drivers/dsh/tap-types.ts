/** The notification in which the tap passes on one event of a dsh session, or `ready` once all plugins are loaded. */
export const tapMethod = '_seatrial/dsh';

export const tappedEvents = ['assistant/message', 'tool/call', 'tool/result', 'todo/write', 'turn/end'];

export interface TapConfig {
  /** The tools that need an approval. dsh by itself asks for none before an MCP call. */
  askFor: string[];
}
