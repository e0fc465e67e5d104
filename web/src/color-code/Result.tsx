import { useState } from "preact/hooks";
import { colorName, t } from "../i18n";
import { Button, Chip, ColorSymbol, Confetti, hueStyle, IconButton, Mark, Name } from "../kit";
import { type CodeProps, namesOf } from "./context";
import { LevelBoard } from "./LevelBoard";
import { levelName, levelTitle } from "./levels";
import { PictureSheet } from "./PictureSheet";
import { bestReadings, type Palette, palettesOf, type Swatch } from "./recap";
import { Sentence } from "./Sentence";
import { BonusToken } from "./tokens";
import { Word } from "./Word";
import "./Result.css";

const READINGS_SHOWN = 3;

/** The level that the team reached, and the recap. */
export function Result(props: CodeProps) {
  const { board, play, tv, ending } = props;
  const [pictured, picture] = useState<Palette[] | null>(null);
  const names = namesOf(props);
  const palettes = palettesOf(board.rounds, names, play.wordings);
  const readings = bestReadings(play.rapport).slice(0, READINGS_SHOWN);
  const standing = `${levelName(board.points)} · ${t("color-code.points", { count: board.points })}`;
  return (
    <div class="code-result">
      {board.points > 0 && <Confetti />}
      <div class="code-summary">
        <div class="code-outcome">
          <LevelBoard points={board.points} />
          <div>
            <p class="code-eyebrow">{standing}</p>
            <h2>{levelTitle(board.points)}</h2>
            {tv && ending}
          </div>
        </div>
        {!tv && (
          <div class="code-ending" data-focus>
            {ending}
          </div>
        )}
        {readings.length > 0 && (
          <div class="code-readings">
            <h3>{t("color-code.recap.rapport")}</h3>
            <ol>
              {readings.map(({ reader, coder, right, words }) => (
                <li key={`${reader}/${coder}`}>
                  <span>
                    <Sentence
                      text="color-code.recap.read"
                      names={{ name: names[reader] ?? "", other: names[coder] ?? "" }}
                    />
                  </span>
                  <b>{t("color-code.recap.share", { right, words })}</b>
                </li>
              ))}
            </ol>
          </div>
        )}
      </div>
      <div class="code-recap">
        <div class="code-recap-head">
          <h3>{t("color-code.recap.palettes")}</h3>
          {!tv && (
            <Button icon="download" onClick={() => picture(palettes)}>
              {t("color-code.picture.all")}
            </Button>
          )}
        </div>
        <ul class="code-palettes">
          {palettes.map((palette) => (
            <li key={palette.name} data-size={palette.swatches.length}>
              <div class="code-painter">
                <h4>
                  <Name>{palette.name}</Name>
                </h4>
                {!tv && (
                  <IconButton
                    icon="download"
                    label={t("color-code.picture.one", { name: palette.name })}
                    onClick={() => picture([palette])}
                  />
                )}
              </div>
              <ul class="code-swatches">
                {palette.swatches.map((swatch, index) => (
                  <SwatchCard key={index} {...swatch} />
                ))}
              </ul>
            </li>
          ))}
        </ul>
      </div>
      {pictured && (
        <PictureSheet
          palettes={pictured}
          caption={`${levelTitle(board.points)} · ${standing}`}
          onClose={() => picture(null)}
        />
      )}
    </div>
  );
}

function SwatchCard({ word, color, guess, points, bonus }: Swatch) {
  return (
    <li class="code-swatch" style={hueStyle(color)}>
      <div class="code-paint">
        <Word>{word}</Word>
        <span>
          <ColorSymbol color={color} /> {colorName(color)}
        </span>
      </div>
      <div class="code-guessed">
        <span class="visually-hidden">{t("color-code.recap.guess")}</span>
        {guess.map((tile) => (
          <Chip key={tile} color={tile} />
        ))}
        {bonus && <BonusToken />}
        <Mark kind={points ? "right" : "wrong"} />
      </div>
    </li>
  );
}
