import type { ReplayProps } from "../game";
import { t } from "../i18n";
import { Name } from "../kit";
import type { NobilityBoard, NobilitySecrets } from "../protocol";
import { Said } from "./phrase";
import { Ranking } from "./Ranking";
import { Review } from "./Review";
import { ScoreSheet } from "./ScoreSheet";
import { Table } from "./Table";
import "./Replay.css";

/** One moment of a finished game with all hands open, and the review of a player's moves. */
export function Replay(props: ReplayProps) {
  const { replay, frame, seat } = props;
  const board = frame.board as NobilityBoard;
  return (
    <div class="cn-replay">
      <div class="stack">
        <div class="cn-board">
          <div class="cn-ladder">
            <Ranking
              ranking={board.ranking}
              costs={board.costs}
              top={board.phase === "follow" ? board.top?.color : undefined}
              swap={board.phase === "lead" ? board.swap : null}
            />
          </div>
          <Table board={board} players={replay.seats} toMove={frame.to_move} seat={seat} />
        </div>
        <div class="panel">
          {board.phase === "over" ? <ScoreSheet board={board} players={replay.seats} /> : <OpenHands {...props} />}
        </div>
      </div>
      <Review {...props} />
    </div>
  );
}

function OpenHands({ replay, frame }: ReplayProps) {
  return (
    <ul class="cn-open" aria-label={t("color-nobility.hands")}>
      {replay.seats.map(({ name }, seat) => (
        <li key={seat} aria-current={seat === frame.to_move}>
          <Name>{name}</Name>
          <span class="cn-terms">
            {(frame.secrets[seat] as NobilitySecrets).cards.map(([color, count]) => (
              <Said key={color} phrase={["color-nobility.some", { count, color }]} />
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}
