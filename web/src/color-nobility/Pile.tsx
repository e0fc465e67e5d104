import { useLayoutEffect, useRef } from "preact/hooks";
import { Card, fly } from "../kit";
import type { Play } from "../protocol";
import { upTo } from "./suits";
import "./Pile.css";

/** Where a play's cards come from. */
export type Origin = (play: Play) => Element | DOMRect | null | undefined;

/** Like cards, spread to be counted or, once beaten, pushed together. */
export function Spread({ play, beaten = false, origin }: { play: Play; beaten?: boolean; origin?: Origin }) {
  const spread = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const from = !beaten && origin?.(play);
    if (!from) return;
    spread.current?.querySelectorAll(":scope > span").forEach((card, index) => {
      fly(card, from, { delay: index * 45 });
    });
  }, []);
  return (
    <span ref={spread} class="cn-spread" style={{ "--count": play.count }} data-beaten={beaten} aria-hidden="true">
      {upTo(play.count).map((index) => (
        <span key={index} style={{ "--index": index }}>
          <Card color={play.color} fanned={beaten} />
        </span>
      ))}
      {!beaten && play.count > 1 && <b>×{play.count}</b>}
    </span>
  );
}

/** A trick's plays, each lying on the one that it beat. */
export function Pile({ plays, swept, origin }: { plays: Play[]; swept?: boolean; origin?: Origin }) {
  return (
    <div class="cn-pile" data-swept={swept}>
      {plays.map((play) => (
        <Spread key={`${play.seat} ${play.color}`} play={play} beaten={play !== plays.at(-1)} origin={origin} />
      ))}
    </div>
  );
}
