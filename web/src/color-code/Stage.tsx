import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Confetti, Icon } from "../kit";
import type { CodeBoard } from "../protocol";
import { roundNumber } from "./context";
import { type Phrase, Sentence } from "./Sentence";
import { Side } from "./Side";
import "./Stage.css";

interface StageProps {
  board: CodeBoard;
  names: string[];
  title: Phrase;
  help?: Phrase;
  /** The guided round's words, which take the place of the help. */
  coach?: Phrase;
  /** The score so far, while the show has not reached the board's. */
  points?: number;
  /** Gives the room that the tray of colors leaves on a phone to the level board. */
  roomy?: boolean;
  festive?: boolean;
  /** The lanes. */
  children: ComponentChildren;
  /** Whatever can be done now. */
  controls?: ComponentChildren;
}

/** The frame of every step of a round. */
export function Stage({
  board,
  names,
  title,
  help,
  coach,
  points = board.points,
  roomy,
  festive,
  children,
  controls,
}: StageProps) {
  return (
    <div class="code-stage" data-roomy={roomy} data-coached={Boolean(coach)}>
      {festive && <Confetti />}
      <div class="code-head">
        <p class="code-eyebrow">{t("color-code.round", { number: roundNumber(board), total: board.round_count })}</p>
        <h2>
          <Sentence {...title} />
        </h2>
        {help && !coach && (
          <p class="code-help">
            <Sentence {...help} />
          </p>
        )}
      </div>
      <div class="code-coach" role="status">
        {coach && (
          <p key={coach.text}>
            <Icon name="hint" />
            <span>
              <Sentence {...coach} />
            </span>
          </p>
        )}
      </div>
      <ol class="code-lanes" aria-label={t("color-code.words")}>
        {children}
      </ol>
      <Side board={board} names={names} points={points} />
      <div class="code-controls" data-focus>
        {controls}
      </div>
    </div>
  );
}
