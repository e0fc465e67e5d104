import { useEffect, useState } from "preact/hooks";
import { direction, t } from "../base/i18n";
import { Button, IconButton, useCloseOnBack } from "../base/kit";
import { api, type GameAddress } from "../client/api";
import { useTask } from "../client/useTask";
import type { Frame, Replay as ReplayData } from "../protocol";
import { useBotNames } from "../shared/botNames";
import type { GameScreens, ReplayProps } from "../shared/game";
import { NotLoaded } from "../shared/lazy";
import { withPassword } from "../shared/password/withPassword";
import "./Replay.css";

const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props extends Pick<ReplayProps, "seat"> {
  game: GameAddress;
  screens: GameScreens;
  onClose(): void;
}

export function Replay(props: Props) {
  const { value, failure } = useTask({ key: "replay", load: () => api.replay(props.game) });
  const replay = useBotNames(value);
  useCloseOnBack(props.onClose, Boolean(replay) || !failure);
  if (replay) return <Stepper {...props} replay={replay} />;
  return <NotLoaded failure={failure} onClose={props.onClose} />;
}

/** Names whoever made the move, who may not be the person who had the seat at the end. */
function captionOf({ move, actor }: Frame, { seats }: ReplayData, screens: GameScreens): string | null {
  if (!move || !actor) return null;
  const names = seats.map(({ name }, seat) => (seat === move.seat ? actor.name : name));
  const sentence = screens.describe(move, names);
  if (actor.kind !== "stand-in" && actor.kind !== "clock") return sentence;
  return `${sentence} ${t(`table.replay.by.${actor.kind}`)}`;
}

function Stepper({ screens, seat, game, onClose, replay }: Props & { replay: ReplayData }) {
  const { frames } = replay;
  const last = frames.length - 1;
  // `ahead` labels the frame by the move that follows it.
  const [{ index, ahead }, setPosition] = useState({ index: 0, ahead: false });
  const step = (by: number) =>
    setPosition((at) => ({ index: Math.min(Math.max(at.index + by, 0), last), ahead: false }));
  const indexAfter = (turn: number) => Math.max(frames.map((each) => each.turn).lastIndexOf(turn), 0);

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const by = STEP_KEYS[event.key];
      const taken = event.altKey || event.metaKey || (event.target as Element).closest("input, select, dialog");
      if (by && !taken) step(direction.value === "rtl" ? -by : by);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const frame = frames[index];
  if (!frame) return null;
  const caption = captionOf(frame, replay, screens) ?? t(index ? "table.replay.on" : "table.replay.start");
  const moves = frames[last]?.turn ?? 0;
  const position = ahead
    ? t("table.replay.before", { move: frame.turn + 1, moves })
    : t("table.replay.position", { move: frame.turn, moves });
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section class="table-stage" tabIndex={0} aria-label={t("table.replay")}>
        <screens.Replay
          replay={replay}
          frame={frame}
          seat={seat}
          loadReview={(of) => withPassword((password) => api.review(game, of, password))}
          goTo={(turn) => setPosition({ index: indexAfter(turn), ahead: false })}
          goBefore={(move) => setPosition({ index: indexAfter(move - 1), ahead: true })}
        />
      </section>
      <div class="table-dock replay-controls">
        <p aria-live="polite">
          <small class="hint">{position}</small>
          {caption}
        </p>
        <IconButton icon="close" label={t("table.replay.close")} onClick={onClose} />
        <div class="row">
          <Button
            icon="back"
            aria-label={t("table.replay.back")}
            aria-disabled={index === 0}
            onClick={() => step(-1)}
          />
          <input
            type="range"
            aria-label={t("table.replay.move")}
            aria-valuetext={position}
            max={last}
            value={index}
            onInput={(event) => setPosition({ index: event.currentTarget.valueAsNumber, ahead: false })}
          />
          <Button
            icon="next"
            data-focus
            aria-label={t("table.replay.next")}
            aria-disabled={index === last}
            onClick={() => step(1)}
          />
        </div>
      </div>
    </>
  );
}
