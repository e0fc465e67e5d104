import { type MessageKey, type Params, t } from "../i18n";
import { Name } from "../kit";

export interface Phrase {
  text: MessageKey;
  names?: Record<string, string>;
  params?: Params;
}

/** A message with people's names in it, each set apart from the words around it. */
export function Sentence({ text, names = {}, params }: Phrase) {
  const parts = t(text, params).split(/\{(\w+)\}/);
  return <>{parts.map((part, index) => (index % 2 ? <Name key={part}>{names[part] ?? ""}</Name> : part))}</>;
}
