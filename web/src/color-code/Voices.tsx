import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Button, Chip, type Color, Name, Sheet } from "../kit";
import { tally, type Voice } from "./proposal";
import { BonusToken } from "./tokens";
import "./Voices.css";

const MOST_BY_NAME = 6;

/** Too many people for each to be shown by name. */
export function isCrowd(seats: number, voices: Voice[]): boolean {
  return Math.max(seats, voices.length + 1) > MOST_BY_NAME;
}

type Choice = Color | "none";

function Choice({ choice }: { choice: Choice }) {
  return choice === "none" ? (
    <span class="chip code-no-pick">{t("color-code.pick.none")}</span>
  ) : (
    <Chip color={choice} />
  );
}

interface VoicesProps {
  voices: Voice[];
  crowd: boolean;
  /** Without a word, they speak of the extra color. */
  word?: number;
}

/** What is suggested for one word: under each name, or in a crowd as tallies. */
export function Voices({ voices, crowd, word = -1 }: VoicesProps) {
  const choicesOf = (voice: Voice): Choice[] => voice.colors[word] ?? (voice.pick ? [voice.pick] : []);
  const speaking = voices.filter((voice) => choicesOf(voice).length || voice.bonus.includes(word));
  if (!speaking.length) return null;
  const backers = voices.filter((voice) => voice.bonus.includes(word)).length;
  return crowd ? (
    <ul class="code-voices code-tallies" aria-label={t("color-code.suggestions")}>
      {tally(voices.flatMap(choicesOf)).map(({ choice, votes }) => (
        <li key={choice}>
          <Choice choice={choice} /> <b>{votes}</b>
        </li>
      ))}
      {backers > 0 && (
        <li class="code-backers">
          <BonusToken /> <b>{backers}</b>
        </li>
      )}
    </ul>
  ) : (
    <ul class="code-voices" aria-label={t("color-code.suggestions")}>
      {speaking.map((voice) => {
        const sureness = voice.sureness[word];
        return (
          <li key={voice.person} class="code-voice">
            <span class="code-speaker">
              <Name>{voice.name}</Name> {sureness && <i>{t(`color-code.sureness.${sureness}`)}</i>}
            </span>
            <span class="code-said">
              {choicesOf(voice).map((choice) => (
                <Choice key={choice} choice={choice} />
              ))}
              {voice.bonus.includes(word) && <BonusToken />}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** The names behind a crowd's tallies. */
export function WhoSaidWhat({ voices, words }: { voices: Voice[]; words: string[] }) {
  const [open, setOpen] = useState(false);
  const title = t("color-code.who-said-what");
  return (
    <>
      <Button icon="people" aria-haspopup="dialog" class="code-who" title={title} onClick={() => setOpen(true)}>
        <span>{title}</span>
      </Button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {words.map((text, word) => (
            <div key={word} class="code-roll">
              <h3>
                <bdi>{text}</bdi>
              </h3>
              <Voices voices={voices} crowd={false} word={word} />
            </div>
          ))}
        </Sheet>
      )}
    </>
  );
}
