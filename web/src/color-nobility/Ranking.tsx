import { colorName, t } from "../i18n";
import { ColorSymbol, hueStyle, Icon, RainbowCard, useFlip } from "../kit";
import type { Swap } from "../protocol";
import { movePhrase } from "./narration";
import { say } from "./phrase";
import { roseAndFell, type Suit } from "./suits";
import "./Ranking.css";

interface RankingProps {
  ranking: readonly Suit[];
  costs: number[];
  /** The suit on top of the pile. */
  top?: Suit;
  /** The swap that led to this ranking. */
  swap?: Swap | null;
}

/** A ladder under the rainbow card: the higher, the stronger. */
export function Ranking({ ranking, costs, top, swap }: RankingProps) {
  const rungs = useFlip<HTMLOListElement>();
  const [rose, fell] = swap ? roseAndFell(ranking, swap) : [];
  return (
    <div class="cn-ranking">
      <div class="cn-rainbow" aria-hidden="true">
        <RainbowCard />
      </div>
      <ol ref={rungs} aria-label={t("color-nobility.ranking")}>
        {ranking.map((suit, place) => (
          <li key={suit} style={hueStyle(suit)} data-top={suit === top} data-moved={suit === rose || suit === fell}>
            <ColorSymbol color={suit} />
            <span class="cn-rung-name">{colorName(suit)}</span>
            <span class="visually-hidden">, {t("color-nobility.cost")}: </span>
            <b>{costs[place]}</b>
            {(suit === rose || suit === fell) && (
              <span class="cn-rung-flag">
                <Icon name={suit === rose ? "up" : "down"} />
              </span>
            )}
          </li>
        ))}
      </ol>
      <small aria-hidden="true">{t("color-nobility.cost")}</small>
    </div>
  );
}

interface SwapChoicesProps {
  /** As it stands, before any swap. */
  ranking: readonly Suit[];
  swaps: Swap[];
  chosen: Swap | null;
  pointed: Swap | null;
  onChoose(swap: Swap | null): void;
}

/** Lies over the ladder: a knob between each two neighbors, and one at the foot for the two ends. */
export function SwapChoices({ ranking, swaps, chosen, pointed, onChoose }: SwapChoicesProps) {
  return (
    <fieldset class="cn-swaps" aria-label={t("color-nobility.swaps")} data-focus>
      <div>
        {swaps.map((swap) => {
          const [upper, lower] = roseAndFell(ranking, swap);
          const gap = ranking.indexOf(lower);
          const ends = gap - ranking.indexOf(upper) > 1;
          const is = (other: Swap | null) => swap.colors.every((suit) => other?.colors.includes(suit));
          return (
            <button
              type="button"
              key={swap.colors.join()}
              style={{ "--gap-place": ends ? ranking.length : gap }}
              aria-pressed={is(chosen)}
              onClick={() => onChoose(is(chosen) ? null : swap)}
            >
              <span class="visually-hidden">{say(...movePhrase({ ...swap, colors: [upper, lower] }))}</span>
              <span class="cn-knob" data-pointed={is(pointed)}>
                <Icon name="swap" />
              </span>
              {ends && <span class="cn-ends">{t("color-nobility.ends")}</span>}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
