import { colorName, t } from "../i18n";
import { Button, Chip } from "../kit";
import { type CodeProps, moment } from "./context";
import { Hurry } from "./Hurry";
import { useProposal, voicesOf } from "./proposal";
import { Tray } from "./Tray";
import { isCrowd, Voices } from "./Voices";
import "./Bustle.css";

/** Colorful Bustle: the table chooses an extra color, or none, and the Master enters it. */
export function Bustle(props: CodeProps) {
  const { board, play, role, send } = props;
  const [{ pick }, propose] = useProposal(props);
  const voices = voicesOf(props);
  const crowd = isCrowd(play.seats.length, voices);
  const color = pick === "none" ? null : pick;
  const enter = () =>
    pick && send({ type: "move", ...moment(props), move: { type: "add-color", seat: board.master, color } });
  return (
    <>
      <div class="code-bustle panel">
        <h3>{t("color-code.pick.title", { count: board.picks })}</h3>
        {role?.may_suggest ? (
          <div class="code-picks">
            <Tray
              colors={board.extra_colors}
              chosen={color ? [color] : []}
              onTake={(taken) => propose({ pick: taken })}
            />
            <button
              type="button"
              class="code-decline"
              aria-pressed={pick === "none"}
              onClick={() => propose({ pick: "none" })}
            >
              {t("color-code.pick.none")}
            </button>
          </div>
        ) : (
          !voices.length && (
            <p class="row">
              {board.extra_colors.map((extra) => (
                <Chip key={extra} color={extra} />
              ))}
            </p>
          )
        )}
        <Voices voices={voices.filter((voice) => crowd || voice.person !== role?.person)} crowd={crowd} />
      </div>
      <div class="code-actions">
        {role?.may_move ? (
          <Button variant="primary" aria-disabled={!pick} onClick={enter}>
            {color
              ? t("color-code.pick.add", { color: colorName(color) })
              : t(pick ? "color-code.pick.decline" : "color-code.pick.choose")}
          </Button>
        ) : (
          <Hurry {...props} />
        )}
      </div>
    </>
  );
}
