import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../base/i18n";
import { Phrase } from "../../base/kit";
import type { NobilityBoard, Play, SeatView, SwapPreview } from "../../protocol";
import { BetweenTricks } from "./BetweenTricks";
import type { Change } from "./change";
import { Light } from "./Light";
import { describe, lastCardsWarning } from "./narration";
import { Pile } from "./Pile";
import { Ranking } from "./Ranking";
import { Seat } from "./Seat";
import { isPlay } from "./suits";
import "./Board.css";
import "./BoardNarrow.css";

interface BoardProps {
  board: NobilityBoard;
  players: SeatView[];
  toMove: number | null;
  change: Change;
  tv?: boolean;
  /** The viewer's seat, which comes first. */
  seat?: number | null;
  /** A swap that the viewer is considering. */
  preview?: SwapPreview;
  /** Where a play's cards were in the viewer's hand. Other cards come from their player's seat. */
  placeInHand?(play: Play): DOMRect | null;
  swapChoices?: ComponentChildren;
  /** Above and below the pile. */
  header?: ComponentChildren;
  footer?: ComponentChildren;
}

/** All that is public: the ranking under its throne, the pile, and the players in turn order. */
export function Board(props: BoardProps) {
  const { board, players, toMove, change, tv = false, seat = null, preview } = props;
  const { phase, top, trick } = board;
  const seats = useRef<HTMLUListElement>(null);
  const names = players.map((player) => player.name);
  const owner = (play: Play) => props.placeInHand?.(play) ?? seats.current?.querySelector(`[data-seat="${play.seat}"]`);
  const warning = lastCardsWarning(board, names);
  const onPile = phase === "follow" || phase === "over" ? top?.color : undefined;

  return (
    <div class="cn-board" data-tv={tv} data-swapping={Boolean(props.swapChoices)}>
      <div class="cn-hall cn-board-layout">
        <div class="cn-board-ranking">
          <Ranking
            ranking={preview?.ranking ?? board.ranking}
            costs={board.costs}
            toBeat={phase === "follow" ? onPile : undefined}
            swap={preview?.swap ?? (phase === "lead" ? board.swap : null)}
          >
            {props.swapChoices}
          </Ranking>
        </div>
        <div class="cn-center">
          <Light color={onPile} />
          {props.header}
          <div class="cn-pile-place">
            <Pile plays={trick.filter(isPlay)} cleared={phase === "swap"} change={change} owner={owner} />
            <BetweenTricks board={board} names={names} toMove={toMove} seat={seat} />
            {warning && (
              <p key={top?.color} class="cn-warning">
                <Phrase {...warning} />
              </p>
            )}
          </div>
          {props.footer}
          <p class="visually-hidden">{trick.map((move) => describe(move, names)).join(". ")}</p>
        </div>
        <ul ref={seats} class="cn-seats" aria-label={t("color-nobility.players")}>
          {players.map((_, place) => {
            const each = (place + (seat ?? 0)) % players.length;
            const active = each === (phase === "over" ? top?.seat : toMove);
            return <Seat key={each} board={board} seat={each} player={players[each] as SeatView} active={active} />;
          })}
        </ul>
      </div>
    </div>
  );
}
