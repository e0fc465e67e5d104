/** The timing of the reveal: a card turns, its points travel, and so on to the last word. */

import { useEffect, useState } from "preact/hooks";
import { reducedMotion } from "../kit";
import type { CodeProps } from "./context";

const SUSPENSE_MS = 800;
const TURN_MS = 650;
const LAST_LOOK_MS = 3000;

/** How many rounds of each game this page has seen revealed. It outlives a change of holder, but not a reload. */
const watched = new Map<string, number>();

export interface Show {
  /** How many cards lie face up. */
  turned: number;
  /** How many words have been given their points. */
  scored: number;
  /** Every card is turned and every point has arrived. */
  done: boolean;
  /** The table has had its look at the last code of the game, too. */
  closed: boolean;
}

export function useShow({ code, play, board }: CodeProps): Show {
  const [progress, setProgress] = useState({ round: 0, beat: 0 });
  const game = `${code}/${play.game}`;
  const round = board.rounds.length;
  if (board.words.length || !watched.has(game)) watched.set(game, round);

  const finale = 2 * (board.rounds.at(-1)?.words.length ?? 0) + 1;
  const last = board.phase === "over" ? finale + 1 : finale;
  const first = reducedMotion() ? finale : 0;
  const beat = watched.get(game) === round ? last : progress.round === round ? progress.beat : first;

  useEffect(() => {
    if (beat >= last) return void watched.set(game, round);
    const wait = beat === finale ? LAST_LOOK_MS : beat % 2 ? TURN_MS : SUSPENSE_MS;
    const timer = setTimeout(() => setProgress({ round, beat: beat + 1 }), wait);
    return () => clearTimeout(timer);
  }, [game, round, beat, finale, last]);

  return { turned: Math.ceil(beat / 2), scored: Math.floor(beat / 2), done: beat >= finale, closed: beat >= last };
}
