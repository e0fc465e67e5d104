import { useRef } from "preact/hooks";
import { t } from "../i18n";
import type { NobilityBoard, Play } from "../protocol";
import { describe } from "./narration";
import { type Origin, Pile } from "./Pile";
import { type Phrase, Said } from "./phrase";
import { type Player, Seat } from "./Seat";
import { isPlay, roseAndFell } from "./suits";
import "./Table.css";

interface TableProps {
  board: NobilityBoard;
  players: Player[];
  toMove: number | null;
  /** The viewer's seat, which is drawn at the near side. */
  seat: number | null;
  /** Where cards come from, if not from their player's seat. */
  origin?: Origin;
}

/** The players, clockwise around this trick's pile. */
export function Table({ board, players, toMove, seat, origin }: TableProps) {
  const table = useRef<HTMLDivElement>(null);
  const { phase, top, trick, options, sheets } = board;
  const names = players.map((player) => player.name);
  const from = (play: Play) => origin?.(play) ?? table.current?.querySelector(`[data-seat="${play.seat}"]`);
  const note = between(board, names, toMove, seat);

  return (
    <div ref={table} class="cn-table">
      <ul class="cn-felt" data-players={players.length} aria-label={t("color-nobility.table")}>
        {players.map((player, each) => (
          <Seat
            key={each}
            board={board}
            seat={each}
            player={player}
            place={(each - (seat ?? 0) + players.length) % players.length}
            active={each === (phase === "over" ? top?.seat : toMove)}
          />
        ))}
        <li class="cn-middle">
          <Pile plays={trick.filter(isPlay)} swept={phase === "swap"} origin={from} />
          {note && (
            <p key={phase} class="cn-note" data-phase={phase}>
              {options.deals > 1 && phase === "lead" && (
                <b>{t("color-nobility.deal", { deal: sheets.length + 1, deals: options.deals })}</b>
              )}
              <Said phrase={note} />
            </p>
          )}
          <p class="visually-hidden">{trick.map((move) => describe(move, names)).join(". ")}</p>
        </li>
      </ul>
    </div>
  );
}

/** What fills the empty table between tricks. Beginners expect the last to play to lead, so it says why not. */
function between(board: NobilityBoard, names: string[], toMove: number | null, seat: number | null): Phrase | null {
  const { phase, top, swap, ranking } = board;
  if (phase === "swap" && top) {
    const people = { name: names[top.seat] ?? "", next: names[toMove ?? 0] ?? "" };
    if (toMove === seat) return ["color-nobility.note.you-next", people];
    return [top.seat === seat ? "color-nobility.note.you-last" : "color-nobility.note.next", people];
  }
  if (phase !== "lead") return null;
  if (!swap) return ["color-nobility.note.goal"];
  const [color, other] = roseAndFell(ranking, swap);
  return ["color-nobility.note.swapped", { color, other }];
}
