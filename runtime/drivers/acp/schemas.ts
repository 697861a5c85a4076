import { Type } from 'typebox';

const { Optional } = Type;

/** How a turn ended, in the `seatrial` ACP extension. */
export const TurnEnd = Type.Object({
  status: Type.Enum(['completed', 'failed', 'cancelled']),
  text: Optional(Type.String()),
  error: Optional(Type.String()),
  turnId: Optional(Type.String()),
  messages: Optional(Type.Array(Type.Object({ phase: Type.Enum(['commentary', 'final']), text: Type.String() }))),
});
