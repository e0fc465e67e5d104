// The rules of thumb of `heuristics.py`, for playouts.

import { above, below, Hand, held, PLACES, weakest, withAtLeast } from "./hands";
import { roll } from "./random";
import { countOf, Move, moveAt, PASS, Phase, placeOf, Position } from "./rules";

/** How the greedy bot leads or follows, or with `prefersWhole`, the medium bot. */
export function weakestPlay(position: Position, hand: Hand, prefersWhole: bool): Move {
  if (position.phase == Phase.Lead) return moveAt(weakest(hand), held(hand, weakest(hand)));
  const count = countOf(position.top);
  const able = withAtLeast(above(hand, placeOf(position.top)), count);
  const whole = able & ~withAtLeast(hand, count + 1);
  return able ? moveAt(weakest(prefersWhole && whole ? whole : able), count) : PASS;
}

/** The play of someone who would rather pass than split a set. */
export function wholePlay(position: Position, hand: Hand): Move {
  const move = weakestPlay(position, hand, true);
  return countOf(move) == held(hand, placeOf(move)) ? move : PASS;
}

export function mediumSwap(hand: Hand): Move {
  let best = 0;
  let most = i32.MIN_VALUE;
  for (let place = 0; place < PLACES; place++) {
    const one = held(hand, place);
    const other = held(hand, below(place));
    const merit = (100 * (min(other, 1) - min(one, 1)) - (other - one)) * (below(place) - place);
    if (merit > most) {
      best = place;
      most = merit;
    }
  }
  return moveAt(best, 0);
}

export function greedyMove(position: Position, hand: Hand): Move {
  return position.phase == Phase.Swap ? moveAt(roll(PLACES), 0) : weakestPlay(position, hand, false);
}

export function mediumMove(position: Position, hand: Hand): Move {
  return position.phase == Phase.Swap ? mediumSwap(hand) : weakestPlay(position, hand, true);
}

export function easyMove(position: Position, hand: Hand): Move {
  if (position.phase == Phase.Swap) return easySwap(hand);
  const leads = position.phase == Phase.Lead;
  const count = countOf(position.top);
  const able = leads ? withAtLeast(hand, 1) : withAtLeast(above(hand, placeOf(position.top)), count);
  if (!able) return PASS;
  const stronger = above(able, weakest(able));
  const place = weakest(stronger && roll(2) ? stronger : able);
  return moveAt(place, leads ? held(hand, place) : count);
}

/** Any swap that raises a held suit. With only the strongest suit, any that leaves it alone. */
function easySwap(hand: Hand): Move {
  if (weakest(hand) == 0) return moveAt(1 + roll(PLACES - 2), 0);
  let place = roll(PLACES);
  while (!held(hand, max(place, below(place)))) place = roll(PLACES);
  return moveAt(place, 0);
}
