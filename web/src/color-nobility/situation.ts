/** Who is waited for, and the line of help for the step. */

import type { NobilityBoard } from "../protocol";
import { verdict } from "./narration";
import type { Phrase } from "./phrase";
import { type Cards, isPlay, isSwap, type Move, penalty, roseAndFell, swapped, unbeatable } from "./suits";

export interface Situation {
  board: NobilityBoard;
  names: string[];
  toMove: number | null;
  seat: number | null;
  cards: Cards;
  /** Empty unless the holder of this device is to decide. */
  moves: Move[];
}

export function headline({ board, names, toMove, seat, moves }: Situation): Phrase {
  const { phase, top } = board;
  const name = names[toMove ?? 0] ?? "";
  if (phase === "over") return verdict({ ...board, winners: [] }, names, seat);
  if (top && unbeatable(board)) return ["color-nobility.now.unbeatable", { color: top.color }];
  if (moves.length === 0) {
    if (phase === "swap") return ["color-nobility.now.swaps", { name }];
    return [top ? "color-nobility.now.follows" : "color-nobility.now.leads", { name }];
  }
  if (phase === "swap") return ["color-nobility.now.you-swap"];
  if (!top) return ["color-nobility.now.you-lead"];
  const toBeat = { count: top.count, color: top.color };
  return [moves.some(isPlay) ? "color-nobility.now.you-follow" : "color-nobility.now.you-pass", toBeat];
}

export function help({ board, names, seat, cards, moves }: Situation, draft: Move | null): Phrase | null {
  const { phase, top, ranking, costs } = board;
  const mine = moves.length > 0;
  if (draft && isSwap(draft)) {
    const next = swapped(ranking, draft);
    const [color, other] = roseAndFell(next, draft);
    const [before, after] = [penalty(cards, ranking, costs), penalty(cards, next, costs)];
    return ["color-nobility.help.swap-effect", { color, other, before, after }];
  }
  if (phase === "over") return null;
  if (phase === "swap") return [mine ? "color-nobility.help.you-swap" : "color-nobility.help.swap"];
  if (!top) return [mine ? "color-nobility.help.you-lead" : "color-nobility.help.lead"];
  if (unbeatable(board)) return ["color-nobility.help.unbeatable"];
  if (moves.some(isPlay))
    return [
      top.seat === seat ? "color-nobility.help.own-cards" : "color-nobility.help.you-follow",
      { count: top.count },
    ];
  const heir = (top.seat + 1) % names.length;
  return heir === seat ? ["color-nobility.help.you-next"] : ["color-nobility.help.next", { name: names[heir] ?? "" }];
}
