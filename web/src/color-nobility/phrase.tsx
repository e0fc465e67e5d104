import { colorName, type MessageKey, type Params, t } from "../i18n";
import { Chip, Name } from "../kit";
import type { Suit } from "./suits";
import "./shared.css";

/** A message whose parameters `color` and `other` are suits, and `name` and `next` people. */
export type Phrase = [key: MessageKey, params?: Params];

const isSuit = (parameter: string) => parameter === "color" || parameter === "other";
const isPerson = (parameter: string) => parameter === "name" || parameter === "next";

export function say(...[key, params = {}]: Phrase): string {
  const worded = Object.entries(params).map(([name, value]) => [name, isSuit(name) ? colorName(value as Suit) : value]);
  return t(key, Object.fromEntries(worded));
}

/** A phrase with its suits drawn as chips, and its people's names kept from breaking the line. */
export function Said({ phrase: [key, params = {}] }: { phrase: Phrase }) {
  const plain = Object.entries(params).filter(([name]) => !isSuit(name) && !isPerson(name));
  // The placeholders left unfilled land at the odd places.
  const parts = t(key, Object.fromEntries(plain)).split(/\{(\w+)\}/);
  return (
    <span class="cn-said">
      {parts.map((part, place) => {
        if (place % 2 === 0) return part;
        if (isSuit(part)) return <Chip key={place} color={params[part] as Suit} />;
        return <Name key={place}>{String(params[part])}</Name>;
      })}
    </span>
  );
}
