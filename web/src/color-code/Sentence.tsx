import { filled, type MessageKey, type Params } from "../i18n";
import { Name } from "../kit";

export interface Phrase {
  text: MessageKey;
  names?: Record<string, string>;
  params?: Params;
}

/** A message with people's names in it, each set apart from the words around it. */
export function Sentence({ text, names = {}, params = {} }: Phrase) {
  return filled(text, params, (name) => <Name key={name}>{names[name] ?? ""}</Name>);
}
