import type { JSX } from "preact";
import type { Color } from "../colors";
import { colorName, filled, type MessageKey, type Params, t } from "../i18n";
import "./phrase.css";
import { Name } from "./Name";
import { Chip } from "./pieces";

/** A message and the values of its placeholders, by the kind of each value. */
export interface Phrase {
  text: MessageKey;
  /** Numbers and plain text. */
  params?: Params;
  /** People's names. */
  names?: Record<string, string>;
  colors?: Record<string, Color>;
}

/** Draws a phrase, with colors as chips and names set apart from the words around them. */
export function Phrase({ text, params = {}, names = {}, colors = {} }: Phrase) {
  const draw = (placeholder: string) => {
    const color = colors[placeholder];
    return color ? <Chip key={placeholder} color={color} /> : <Name key={placeholder}>{names[placeholder] ?? ""}</Name>;
  };
  return <span class="phrase">{withPunctuation(filled(text, params, draw))}</span>;
}

const OPENING = /[\p{Ps}\p{Pi}¿¡]+[\u00a0\u202f]?$/u;
const CLOSING = /^([\u00a0\u202f]?[^\P{P}\p{Ps}])+/u;

/** A browser may break the line on either side of a name or a chip, and so leave a period or a quote alone. */
function withPunctuation(parts: (string | JSX.Element)[]) {
  const take = (place: number, marks: RegExp) => {
    const part = parts[place];
    if (typeof part !== "string") return "";
    parts[place] = part.replace(marks, "");
    return part.match(marks)?.[0];
  };
  for (const [place, part] of parts.entries()) {
    if (typeof part === "string") continue;
    const [before, after] = [take(place - 1, OPENING), take(place + 1, CLOSING)];
    parts[place] = (
      <span key={part.key} class="unbroken">
        {before}
        {part}
        {after}
      </span>
    );
  }
  return parts;
}

/** A phrase as plain text, for a label, a toast or a screen reader. */
export function phraseText({ text, params, names, colors = {} }: Phrase): string {
  const colorNames = Object.entries(colors).map(([placeholder, color]) => [placeholder, colorName(color)]);
  return t(text, { ...params, ...names, ...Object.fromEntries(colorNames) });
}
