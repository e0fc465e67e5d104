import { colorName, filled, type MessageKey, type Params, t } from "../i18n";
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
  const draw = (name: string) =>
    isSuit(name) ? <Chip key={name} color={params[name] as Suit} /> : <Name key={name}>{String(params[name])}</Name>;
  return <span class="cn-said">{filled(key, Object.fromEntries(plain), draw)}</span>;
}
