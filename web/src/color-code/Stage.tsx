import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Avatar, Icon, Name } from "../kit";
import type { CodeBoard } from "../protocol";
import { roundNumber } from "./context";
import { LevelBoard } from "./LevelBoard";
import { levelName, levelTitle } from "./levels";
import { type Phrase, Sentence } from "./Sentence";
import { BonusToken, SPECIAL_TILES, SpecialToken } from "./tokens";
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
  children,
  controls,
}: StageProps) {
  return (
    <div class="code-stage" data-roomy={roomy} data-coached={Boolean(coach)}>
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
      <div class="code-side">
        <LevelBoard points={points} />
        <div class="code-standing">
          <p class="code-eyebrow">{levelName(points)}</p>
          <p class="code-level">{levelTitle(points)}</p>
          <Supply board={board} />
        </div>
        <Cast board={board} names={names} />
      </div>
      <div class="code-controls" data-focus>
        {controls}
      </div>
    </div>
  );
}

function Supply({ board }: { board: CodeBoard }) {
  if (!board.options.special_tiles && !board.options.bonus_tiles) return null;
  return (
    <ul class="code-supply" aria-label={t("color-code.supply")}>
      {board.options.special_tiles &&
        SPECIAL_TILES.map((tile) => (
          <li key={tile} title={t(`color-code.tile.${tile}`)}>
            <SpecialToken tile={tile} />
            <span class="visually-hidden">{t(`color-code.tile.${tile}`)}</span>
            {board.specials_left.filter((left) => left === tile).length}
          </li>
        ))}
      {board.options.bonus_tiles && (
        <li title={t("color-code.bonus")}>
          <BonusToken />
          {board.bonus_left}
        </li>
      )}
    </ul>
  );
}

function Cast({ board, names }: { board: CodeBoard; names: string[] }) {
  const { coder, master } = (board.words.length ? undefined : board.rounds.at(-1)) ?? board;
  const parts = [
    { seat: coder, title: t("color-code.coder"), active: board.words.length > 0 && board.phase === "code" },
    {
      seat: master,
      title: t(names.length > 2 ? "color-code.master" : "color-code.guesser"),
      active: board.phase === "guess",
    },
  ];
  return (
    <ul class="code-cast">
      {parts.map(({ seat, title, active }) => (
        <li key={title}>
          <Avatar name={names[seat] ?? ""} active={active} />
          <span>
            <span class="code-eyebrow">{title}</span>
            <Name>{names[seat] ?? ""}</Name>
          </span>
        </li>
      ))}
    </ul>
  );
}
