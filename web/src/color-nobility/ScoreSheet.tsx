import { t } from "../i18n";
import { Avatar, Chip, Icon, Name } from "../kit";
import type { NobilityBoard } from "../protocol";
import type { Player } from "./Seat";
import "./ScoreSheet.css";

/** The last deal's penalties term by term and, in a match, the running totals. The lowest comes first. */
export function ScoreSheet({ board, players }: { board: NobilityBoard; players: Player[] }) {
  const { sheets, totals, winners, options } = board;
  const sheet = sheets.at(-1);
  const match = options.deals > 1;
  const rows = players.map((player, seat) => ({ player, seat, total: totals[seat] ?? 0 }));
  rows.sort((one, other) => one.total - other.total);

  return (
    <table class="cn-sheet" aria-label={t("color-nobility.sheet.title")}>
      <thead>
        <tr>
          <th scope="col">{t("color-nobility.sheet.left")}</th>
          <th scope="col">{t(match ? "color-nobility.sheet.deal" : "color-nobility.sheet.penalty")}</th>
          {match && <th scope="col">{t("color-nobility.sheet.total")}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ player, seat, total }, place) => (
          <tr key={seat} style={{ "--place": place }}>
            <th scope="row">
              <div class="cn-account">
                <span class="cn-who">
                  <Avatar name={player.name} bot={player.bot} active={winners.includes(seat)} />
                  <Name>{player.name}</Name>
                  {winners.includes(seat) && (
                    <span role="img" aria-label={t("color-nobility.sheet.winner")}>
                      <Icon name="crown" />
                    </span>
                  )}
                </span>
                <span class="cn-terms">
                  {seat === sheet?.out && t("color-nobility.sheet.none")}
                  {sheet?.charges[seat]?.map(({ color, count, cost }, term) => (
                    <span key={color}>
                      {term > 0 && "+ "}
                      <Chip color={color} /> {count}×{cost}{" "}
                    </span>
                  ))}
                </span>
              </div>
            </th>
            <td>{sheet?.penalties[seat]}</td>
            {match && (
              <td>
                {total}
                {sheets.length > 1 && (
                  <small>
                    {total - (sheet?.penalties[seat] ?? 0)} + {sheet?.penalties[seat]}
                  </small>
                )}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
