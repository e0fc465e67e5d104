// What the module offers. Names in capitals are addresses in its memory.

import { Buffer } from "./buffer";
import { penalty } from "./hands";
import { listMoves, Move, play } from "./rules";
import { MOVES, spent } from "./search";
import { moveIn, Style } from "./styles";
import { now } from "./view";

export { plainSearch, playAtRandom } from "./baselines";
export { BATCH, chooseInBatch, resetBatch, stepBatch } from "./batch";
export { CHANCES, evaluate, MOVES, search } from "./search";
export { NOW, replay, VIEW } from "./view";

// The rest is for tests, which take one step at a time in `NOW`.

export { STYLES } from "./styles";
export { WEIGHTS } from "./weights";
export { nextWorld, startWorlds } from "./worlds";

export function legalMoves(): i32 {
  return listMoves(now, now.hands[now.toMove], Buffer.at<Move>(MOVES));
}

export function makeMove(move: Move): void {
  play(now, move);
}

export function penaltyOf(seat: i32): i32 {
  return penalty(now.hands[seat]);
}

export function moveOfStyle(style: Style): Move {
  return moveIn(style, now);
}

export function playoutsSpent(): i32 {
  return spent;
}
