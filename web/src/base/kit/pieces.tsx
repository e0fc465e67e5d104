import { type Color, hueStyle, PALETTE } from "../colors";
import { colorName, t } from "../i18n";
import { Icon } from "./Icon";

const MARK_ICONS = { chosen: "dot", "ruled-out": "ban", right: "check", wrong: "close" } as const;
export type MarkKind = keyof typeof MARK_ICONS;

/** A badge for the corner of a piece. Its shape tells the kinds apart, so it needs no color. */
export function Mark({ kind }: { kind: MarkKind }) {
  return (
    <span class={`mark mark-${kind}`} role="img" aria-label={t(`kit.mark.${kind}`)}>
      <Icon name={MARK_ICONS[kind]} />
    </span>
  );
}

export function ColorSymbol({ color }: { color: Color }) {
  return (
    <svg class="symbol" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PALETTE[color].symbol} />
    </svg>
  );
}

/** About this many letters fit across a piece. */
const LETTERS = 6.5;

/** A color's name, with the factor by which its style narrows a long one to fit. */
export function ColorName({ color, class: style }: { color: Color; class: string }) {
  const name = colorName(color);
  return (
    <span class={style} style={{ "--squeeze": Math.min(1, LETTERS / name.length) }}>
      {name}
    </span>
  );
}

interface CardProps {
  /** Without a color the card lies face down. It turns over when it is given one. */
  color?: Color | null;
  faceDown?: boolean;
  mark?: MarkKind;
  /** Runs the name down the edge that shows where cards overlap. */
  fanned?: boolean;
}

export function Card({ color, faceDown, mark, fanned }: CardProps) {
  const down = faceDown || !color;
  return (
    <span class="card" data-down={down} data-mark={mark} data-fanned={fanned}>
      <span class="card-face" style={color ? hueStyle(color) : undefined} aria-hidden={down}>
        {color && (
          <>
            <span class="card-corner">
              <ColorSymbol color={color} />
            </span>
            <ColorSymbol color={color} />
            <ColorName class="card-name" color={color} />
          </>
        )}
      </span>
      <span class="card-face card-back" role="img" aria-label={t("kit.face-down")} aria-hidden={!down} />
      {mark && <Mark kind={mark} />}
    </span>
  );
}

/** Without a color, the empty place where a tile goes. */
export function Tile({ color, mark }: { color?: Color | null; mark?: MarkKind }) {
  if (!color) return <span class="tile tile-empty" />;
  return (
    <span class="tile" style={hueStyle(color)} data-mark={mark}>
      <ColorSymbol color={color} />
      <ColorName class="tile-name" color={color} />
      {mark && <Mark kind={mark} />}
    </span>
  );
}

export function Chip({ color }: { color: Color }) {
  return (
    <span class="chip" style={hueStyle(color)}>
      <ColorSymbol color={color} />
      {colorName(color)}
    </span>
  );
}

export function Logo() {
  return (
    <span class="logo">
      <img src="favicon.svg" alt="" onError={({ currentTarget }) => currentTarget.remove()} />
      huetable
    </span>
  );
}
