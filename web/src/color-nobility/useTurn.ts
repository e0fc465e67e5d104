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

const THINKING: Advice = { phrase: ["color-nobility.thinking"] };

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
      setThoughts({ ...current, hint: THINKING });
      const answer = await send({ type: "hint", game, turn });
      const hint = answer.type === "done" && answer.hint ? adviceOf(answer.hint) : undefined;
      // A player who has made up their mind meanwhile is left alone.
      setThoughts((now) => (now.hint === THINKING ? { turn, hint, draft: drafted ? hint?.move : null } : now));
    },
  };
}
