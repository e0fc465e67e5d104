import type { GameProps } from "../game";
import { t } from "../i18n";
import { Button, Confetti, Icon } from "../kit";
import type { NobilityBoard } from "../protocol";
import { verdict } from "./narration";
import { Spread } from "./Pile";
import { Said } from "./phrase";
import { ScoreSheet } from "./ScoreSheet";
import type { Player } from "./Seat";
import "./Result.css";

/** The end of a deal, and of the match. */
export function Result(props: GameProps<NobilityBoard> & { players: Player[] }) {
  const { board, play, role, roles, send, tv, ending, players } = props;
  const { top, sheets, options, winners } = board;
  const names = players.map((player) => player.name);
  const finished = winners.length > 0;
  // On a shared device, "you" would be anyone.
  const you = roles.length === 1 ? (role?.seat ?? null) : null;
  const deal = { deal: sheets.length, deals: options.deals };

  return (
    <div class="cn-result" data-finished={finished}>
      {finished && <Confetti />}
      <section class="cn-result-scroll" tabIndex={tv ? undefined : 0} aria-label={t("color-nobility.result.title")}>
        <div class="cn-verdict">
          {top && <Spread play={top} />}
          <div>
            <h2>
              {finished && <Icon name="crown" />}{" "}
              <Said phrase={winners.length > 1 ? ["color-nobility.result.shared"] : verdict(board, names, you)} />
            </h2>
            {top && (
              <p>
                <Said
                  phrase={[
                    "color-nobility.result.last-play",
                    { name: names[top.seat] ?? "", count: top.count, color: top.color },
                  ]}
                />
              </p>
            )}
            {options.deals > 1 && <p>{t("color-nobility.result.standing", deal)}</p>}
          </div>
        </div>
        {play.lesson && <p class="cn-moral">{t("color-nobility.coach.done")}</p>}
        <div class="panel">
          <ScoreSheet board={board} players={players} />
        </div>
      </section>
      <div class="cn-result-foot">
        {finished ? (
          ending
        ) : roles.some((each) => each.may_go_on) ? (
          <Button
            variant="primary"
            data-focus
            onClick={() => send({ type: "go-on", game: play.game, turn: play.turn })}
          >
            {t("color-nobility.next-deal")}
          </Button>
        ) : (
          <p>
            <Said phrase={["color-nobility.result.waiting", { name: names[play.to_move ?? 0] ?? "" }]} />
          </p>
        )}
      </div>
    </div>
  );
}
