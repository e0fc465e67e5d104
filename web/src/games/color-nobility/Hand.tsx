import { useLayoutEffect } from "preact/hooks";
import { t } from "../../base/i18n";
import { animate, Card, phraseText, useFlip } from "../../base/kit";
import type { Play } from "../../protocol";
import { cardsPhrase } from "./narration";
import { type Cards, type Suit, upTo } from "./suits";
import "./Hand.css";

interface HandProps {
  cards: Cards;
  /** The suits that can be played now. Null while there is no play to decide on. */
  playable: Suit[] | null;
  /** A tap chooses a suit to lead, rather than playing it. */
  leading: boolean;
  chosen: Play | null;
  pointed?: Suit;
  onTap(suit: Suit, stack: HTMLElement): void;
}

// More stacks than this overlap on a narrow phone.
const SIDE_BY_SIDE = 4;
const DEALT = [
  { opacity: 0, transform: "translateY(-4rem)" },
  { opacity: 1, transform: "none" },
];

/** One stack for each suit. Every stack stays a button, so that it keeps the focus and can say why it cannot be played. */
export function Hand({ cards, playable, leading, chosen, pointed, onTap }: HandProps) {
  const hand = useFlip<HTMLFieldSetElement>();
  useLayoutEffect(() => {
    for (const [place, stack] of [...(hand.current?.children ?? [])].entries())
      animate(stack, DEALT, { delay: place * 50 });
  }, []);

  // A swap reorders the stacks, and an element that is moved loses the focus.
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (focused instanceof HTMLElement && hand.current?.contains(focused)) focused.focus({ preventScroll: true });
  });

  return (
    <fieldset ref={hand} class="cn-hand" aria-label={t("color-nobility.hand")}>
      {cards.map(([color, count]) => {
        const may = playable?.includes(color) ?? false;
        const picked = chosen?.color === color ? chosen.count : 0;
        return (
          <button
            type="button"
            key={color}
            class="cn-stack"
            style={{ "--count": count }}
            aria-disabled={!may}
            tabIndex={may ? 0 : -1}
            aria-pressed={leading ? picked > 0 : undefined}
            data-stance={!playable || (chosen && !picked) ? "rest" : may ? "up" : "down"}
            data-single-tap
            data-focus={may || undefined}
            onClick={(event) => onTap(color, event.currentTarget)}
          >
            <span class="visually-hidden">{phraseText(cardsPhrase({ count, color }))}</span>
            <span class="cn-stack-cards" data-pointed={color === pointed} aria-hidden="true">
              {upTo(count).map((index) => (
                <span key={index} style={{ "--index": index }} data-picked={index < picked}>
                  <Card color={color} fanned={cards.length > SIDE_BY_SIDE} />
                </span>
              ))}
              <b>{count}</b>
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}
