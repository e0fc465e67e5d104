import { t } from "../i18n";
import { Avatar, Name } from "../kit";
import type { NobilityBoard } from "../protocol";
import { Said } from "./phrase";
import { isPlay, upTo } from "./suits";
import "./Seat.css";

export interface Player {
  name: string;
  bot?: boolean;
}

interface SeatProps {
  board: NobilityBoard;
  seat: number;
  player: Player;
  /** Counted clockwise from the near side of the table. */
  place: number;
  active: boolean;
}

const MOST_BACKS = 5;

export function Seat({ board, seat, player, place, active }: SeatProps) {
  const count = board.hand_sizes[seat] ?? 0;
  return (
    <li class="cn-seat" style={{ gridArea: `seat${place}` }} data-place={place} aria-current={active}>
      <div class="cn-plate" data-seat={seat}>
        <Avatar name={player.name} bot={player.bot} />
        <Name>{player.name}</Name>
        <span class="cn-holding" role="img" aria-label={t("color-nobility.cards", { count })}>
          <b>{count}</b>
          {upTo(Math.min(count, MOST_BACKS)).map((index) => (
            <i key={index} style={{ "--index": index }} />
          ))}
        </span>
      </div>
      <div class="cn-status">
        <Status board={board} seat={seat} />
      </div>
    </li>
  );
}

function Status({ board, seat }: Pick<SeatProps, "board" | "seat">) {
  const { phase, passed, trick, options, totals } = board;
  const last = trick
    .filter(isPlay)
    .filter((play) => play.seat === seat)
    .at(-1);
  if (phase === "follow" && passed.includes(seat))
    return (
      <span key="passed" class="cn-passed">
        {t(options.pass_is_final ? "color-nobility.sits-out" : "color-nobility.passed")}
      </span>
    );
  if (last && phase !== "swap")
    return <Said key={last.color} phrase={["color-nobility.some", { count: last.count, color: last.color }]} />;
  return board.sheets.length > 0 ? <small>{t("color-nobility.points", { count: totals[seat] ?? 0 })}</small> : null;
}
