import { t } from "../i18n";
import { Avatar, Name } from "../kit";
import type { CodeBoard } from "../protocol";
import { LevelBoard } from "./LevelBoard";
import { levelName, levelTitle } from "./levels";
import { BonusToken, SPECIAL_TILES, SpecialToken } from "./tokens";
import "./Side.css";

/** How the game stands: the level, the tiles left, and who has which role. */
export function Side({ board, names, points }: { board: CodeBoard; names: string[]; points: number }) {
  return (
    <div class="code-side">
      <LevelBoard points={points} />
      <div class="code-standing">
        <p class="code-eyebrow">{levelName(points)}</p>
        <p class="code-level">{levelTitle(points)}</p>
        <Supply board={board} />
      </div>
      <Cast board={board} names={names} />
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
