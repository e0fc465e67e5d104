import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../base/i18n";
import { animate, ColorName, ColorSymbol, hueStyle, Icon } from "../../base/kit";
import type { Swap } from "../../protocol";
import { roseAndFell, type Suit } from "./suits";
import { Throne } from "./Throne";
import "./Ranking.css";

interface RankingProps {
  ranking: readonly Suit[];
  costs: number[];
  /** The suit on top of the pile. */
  toBeat?: Suit;
  /** The swap that led to this ranking. */
  swap?: Swap | null;
  /** Drawn over the steps. */
  children?: ComponentChildren;
}

/** The strongest suit on the throne, and the others on the steps below it. */
export function Ranking({ ranking, costs, toBeat, swap, children }: RankingProps) {
  const steps = useRankMotion(ranking);
  const [rose, fell] = swap ? roseAndFell(ranking, swap) : [];
  const strongest = ranking[0] as Suit;
  const bar = toBeat ? ranking.indexOf(toBeat) : ranking.length;
  return (
    <div class="cn-ranking">
      <div class="cn-ranking-top" style={hueStyle(strongest)}>
        <Throne ruler={strongest}>
          <ColorSymbol key={strongest} color={strongest} />
        </Throne>
      </div>
      <div class="cn-steps">
        <ol ref={steps} aria-label={t("color-nobility.ranking")}>
          {ranking.map((suit, rank) => (
            <li key={suit} style={{ ...hueStyle(suit), "--rank": rank }} data-top={rank === bar} data-weak={rank > bar}>
              <span class="cn-rank">
                <ColorSymbol color={suit} />
                <ColorName class="cn-rank-name" color={suit} />
              </span>
              <span class="visually-hidden">, {t("color-nobility.cost")}: </span>
              <b>{costs[rank]}</b>
              {(suit === rose || suit === fell) && (
                <span class="cn-rank-arrow">
                  <Icon name={suit === rose ? "up" : "down"} />
                </span>
              )}
            </li>
          ))}
        </ol>
        {children}
      </div>
      <small aria-hidden="true">{t("color-nobility.cost")}</small>
    </div>
  );
}

/** A suit that rises swings out in front, and one that falls tumbles behind it. */
function useRankMotion(ranking: readonly Suit[]) {
  const steps = useRef<HTMLOListElement>(null);
  const shown = useRef(ranking);
  useLayoutEffect(() => {
    steps.current?.querySelectorAll<HTMLElement>(".cn-rank").forEach((element, rank) => {
      const risen = shown.current.indexOf(ranking[rank] as Suit) - rank;
      if (risen === 0) return;
      const y = risen * (element.parentElement?.offsetHeight ?? 0);
      const [x, turn, scale] = risen > 0 ? [32, -4, 1.22] : [-12, -9, 0.85];
      const aside = (at: number) =>
        `translate(calc(${x}% * var(--forward)), ${at}px) rotate(${turn}deg) scale(${scale})`;
      const path = [`translate(0, ${y}px)`, aside(y), aside(0), "none"];
      element.style.zIndex = risen > 0 ? "3" : "2";
      animate(
        element,
        path.map((transform) => ({ transform, easing: "ease-in-out" })),
        { duration: 900, easing: "linear" },
      );
    });
    shown.current = ranking;
  }, [ranking.join()]);
  return steps;
}
