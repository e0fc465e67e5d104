/** Words that point at a move: a hint's, or the coach's in the guided round. */

import type { AnyHintCode, Hint } from "../protocol";
import type { Phrase } from "./phrase";
import type { Situation } from "./situation";
import { held, isPlay, isSwap, type Move } from "./suits";

export interface Advice {
  phrase: Phrase;
  move?: Move;
}

export function adviceOf(hint: Hint): Advice {
  return { phrase: [`color-nobility.hint.${hint.code as AnyHintCode}`, hint.params], move: hint.move as Move };
}

/** The coach reads the table rather than a script, so it follows a learner who strays. */
export function coach({ board, cards, moves }: Situation, draft: Move | null): Advice | null {
  if (moves.length === 0) return board.phase === "follow" ? { phrase: ["color-nobility.coach.watch"] } : null;
  if (board.phase === "swap") {
    if (draft) return null;
    const swaps = moves.filter(isSwap);
    const strongest = cards[0]?.[0];
    const move = swaps.find((swap) => strongest && swap.colors.includes(strongest));
    return { phrase: ["color-nobility.coach.swap"], move };
  }

  const plays = moves.filter(isPlay);
  const move = plays.filter((play) => play.count === held(cards, play.color)).at(-1) ?? plays.at(-1);
  if (!move) return { phrase: ["color-nobility.coach.pass"], move: moves[0] };
  const params = { color: move.color, count: move.count };
  if (draft) return { phrase: ["color-nobility.coach.count"], move: draft };
  if (cards.length === 1 && move.count === held(cards, move.color))
    return { phrase: ["color-nobility.coach.go-out", params], move };
  if (board.top) return { phrase: ["color-nobility.coach.follow", params], move };
  return { phrase: [board.swap ? "color-nobility.coach.lead-again" : "color-nobility.coach.lead", params], move };
}
