import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { type Color, fly, type MarkKind, Tile } from "../kit";
import { BonusToken } from "./tokens";
import "./Place.css";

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
