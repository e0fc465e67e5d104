import { language } from "../i18n";
import type { PlayView } from "../protocol";

export type Wordings = PlayView["wordings"];

/** A word card in this device's language. People's own words have no other wording. */
export function wording(word: string, wordings: Wordings): string {
  return wordings[word]?.[language.value] ?? word;
}

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}MWmw]/gu;
const LONGEST_UNBROKEN = 18;

function width(text: string): number {
  return [...text].length + 0.7 * (text.match(WIDE)?.length ?? 0);
}

/** Tells the style sheet how many letters there are, in all and in the longest word, so that long words get smaller type. */
export function Word({ children }: { children: string }) {
  const longest = Math.max(...children.split(/[\s-]/).map(width));
  return (
    <bdi class="code-word" style={{ "--longest": Math.min(longest, LONGEST_UNBROKEN), "--letters": width(children) }}>
      {children}
    </bdi>
  );
}
