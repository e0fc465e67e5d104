import { t } from "../i18n";
import { Card, type Color, Name } from "../kit";
import type { Reveal } from "../protocol";
import { Lane } from "./Lane";
import { Place } from "./Place";
import type { Voice } from "./proposal";
import { SpecialNote } from "./tokens";
import { isCrowd, Voices } from "./Voices";
import { type Wordings, wording } from "./Word";

interface TurnedLanesProps {
  reveal: Reveal;
  names: string[];
  wordings: Wordings;
  /** How far the show has come. Without it, everything lies open. */
  show?: { turned: number; scored: number };
  /** What was suggested, for the talk afterwards. */
  voices?: Voice[];
}

/** A finished round: the code beside the guess. */
export function TurnedLanes({ reveal, names, wordings, show, voices = [] }: TurnedLanesProps) {
  const { turned = Infinity, scored = Infinity } = show ?? {};
  return (
    <>
      {reveal.words.map((word, index) => {
        const special = reveal.specials.find((each) => each.word === index);
        const guess = reveal.guess[index] ?? [];
        const points = reveal.points[index] ?? 0;
        const judge = (color: Color) => (color === reveal.code[index] ? "right" : "wrong");
        const card = (
          <>
            <span class="code-caption code-wide-only">
              <Name>{names[reveal.coder] ?? ""}</Name>
            </span>
            <span class="code-turned" data-scoring={index === scored - 1}>
              <Card color={index < turned ? reveal.code[index] : null} />
              {index < scored && points > 0 && <span class="code-won">+{points}</span>}
            </span>
          </>
        );
        const place = (
          <Place
            colors={guess}
            slots={guess.length}
            bonus={reveal.bonus.includes(index)}
            caption={t("color-code.team")}
            mark={index < scored ? judge : undefined}
          />
        );
        return (
          <Lane key={index} word={wording(word, wordings)} left={card} right={place}>
            {special && <SpecialNote special={special} names={names} />}
            {voices.length > 0 && (
              <div class={names.length > 2 ? "code-wide-only" : undefined}>
                <Voices voices={voices} crowd={isCrowd(names.length, voices)} word={index} />
              </div>
            )}
          </Lane>
        );
      })}
    </>
  );
}
