import { useState } from "preact/hooks";
import type { GameProps } from "../game";
import { type Advice, adviceOf } from "./advice";
import type { Move } from "./suits";

interface Thoughts {
  turn: number;
  /** A lead or a swap that is chosen and not yet confirmed. */
  draft?: Move | null;
  hint?: Advice;
}

/** What a player weighs during one turn, forgotten when the turn is over. */
export function useTurn({ play, send }: Pick<GameProps, "play" | "send">) {
  const { game, turn } = play;
  const [thoughts, setThoughts] = useState<Thoughts>({ turn });
  const current = thoughts.turn === turn ? thoughts : { turn };

  return {
    draft: current.draft ?? null,
    hint: current.hint ?? null,
    choose: (draft: Move | null) => setThoughts({ turn, draft }),
    /** Whether the move was accepted. */
    async make(move: Move): Promise<boolean> {
      return (await send({ type: "move", game, turn, move })).type === "done";
    },
    async askHint(drafted: boolean): Promise<void> {
      const answer = await send({ type: "hint", game, turn });
      if (answer.type !== "done" || !answer.hint) return;
      const hint = adviceOf(answer.hint);
      setThoughts({ turn, hint, draft: drafted ? hint.move : null });
    },
  };
}
