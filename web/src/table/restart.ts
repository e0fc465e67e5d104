/** Ways from one game to the next that take more than one command. */

import type { Session } from "./session";

export async function toLobby({ play, send }: Session, game?: string): Promise<void> {
  if (play && (await send({ type: "end", game: play.game })).type === "refused") return;
  if (game) await send({ type: "configure", game });
}

/** After a lesson, or in place of the rest of it. */
export async function playForReal(session: Session): Promise<void> {
  if (session.play?.to_move !== null) await toLobby(session);
  await session.send({ type: "start", mode: "solo" });
}
