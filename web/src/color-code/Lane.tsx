import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { type Color, fly, type MarkKind, Tile } from "../kit";
import { BonusToken } from "./tokens";
import { Word } from "./Word";
import "./Lane.css";

interface LaneProps {
  word: string;
  selected?: boolean;
  onSelect?: () => void;
  /** The Coder's card, or a teammate's own tiles. */
  left?: ComponentChildren;
  /** The team's tiles. */
  right?: ComponentChildren;
  /** A small button beside the word. */
  tool?: ComponentChildren;
  /** Special tiles and suggestions. */
  children?: ComponentChildren;
}

/** One word with everything that lies beside it. */
export function Lane({ word, selected, onSelect, left, right, tool, children }: LaneProps) {
  const lane = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (selected) lane.current?.scrollIntoView({ block: "nearest" });
  }, [selected]);
  const face = (
    <span class="code-face" key={word}>
      <Word>{word}</Word>
    </span>
  );
  return (
    <li class="code-lane well" ref={lane} data-selected={selected}>
      {onSelect ? (
        <button type="button" class="code-lane-word" aria-pressed={selected} onClick={onSelect}>
          {face}
        </button>
      ) : (
        <p class="code-lane-word">{face}</p>
      )}
      {tool && <div class="code-tool">{tool}</div>}
      <div class="code-pieces">
        {left && <div class="code-left">{left}</div>}
        {right && <div class="code-right">{right}</div>}
      </div>
      <div class="code-notes">{children}</div>
    </li>
  );
}

/** A piece that comes flying from its place in the tray. Key it by its color. */
export function FromTray({ color, children }: { color: Color; children: ComponentChildren }) {
  const piece = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const source = document.querySelector(`.code-tray [value=${color}]`);
    if (piece.current && source) fly(piece.current, source, { duration: 300 });
  }, [color]);
  return (
    <span class="code-flying" ref={piece}>
      {children}
    </span>
  );
}

interface PlaceProps {
  colors: Color[];
  slots: number;
  /** Whose tiles these are. */
  caption: ComponentChildren;
  bonus?: boolean;
  /** They were laid on this device. */
  own?: boolean;
  mark?: (color: Color) => MarkKind | undefined;
}

/** The round hollows beside a word, and the tiles in them. */
export function Place({ colors, slots, caption, bonus, own, mark }: PlaceProps) {
  return (
    <>
      {caption && <span class="code-caption">{caption}</span>}
      <span class="code-place" data-slots={slots}>
        {colors.map((color) =>
          own ? (
            <FromTray key={color} color={color}>
              <Tile color={color} />
            </FromTray>
          ) : (
            <Tile key={color} color={color} mark={mark?.(color)} />
          ),
        )}
        {Array.from({ length: slots - colors.length }, (_, hollow) => (
          <Tile key={hollow} />
        ))}
        {!colors.length && <span class="visually-hidden">{t("color-code.no-color")}</span>}
        {bonus && <BonusToken />}
      </span>
    </>
  );
}
