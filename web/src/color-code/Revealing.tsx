import { t } from "../i18n";
import { Button } from "../kit";
import type { Reveal } from "../protocol";
import { playForReal } from "../table/restart";
import { Bustle } from "./Bustle";
import { coaching, endsLesson } from "./coach";
import { type CodeProps, moment, nameAt, namesOf } from "./context";
import { sum } from "./levels";
import type { Voice } from "./proposal";
import type { Phrase } from "./Sentence";
import { Stage } from "./Stage";
import type { Show } from "./show";
import { TurnedLanes } from "./TurnedLanes";

type RevealingProps = CodeProps & { reveal: Reveal; show: Show; voices: Voice[] };

/** The show, and what follows it: the pick of an extra color, and the talk. */
export function Revealing({ reveal, show, voices, ...props }: RevealingProps) {
  const { board, play, role } = props;
  const names = namesOf(props);
  const picking = show.done && board.phase === "add-color";
  return (
    <Stage
      roomy={role !== null && !picking}
      board={board}
      names={names}
      title={
        show.done ? verdict(reveal) : { text: "color-code.reveal.title", names: { name: nameAt(props, reveal.coder) } }
      }
      help={show.done ? helpFor(props) : { text: "color-code.reveal.help" }}
      coach={show.done ? coaching(props, endsLesson(props) ? "done" : "scored") : undefined}
      festive={show.done && isCracked(reveal)}
      points={board.points - sum(reveal.points.slice(show.scored))}
      controls={picking ? <Bustle key={play.turn} {...props} /> : <Onward {...props} ready={show.done} />}
    >
      <TurnedLanes reveal={reveal} names={names} wordings={play.wordings} show={show} voices={picking ? [] : voices} />
    </Stage>
  );
}

function isCracked({ points }: Reveal): boolean {
  return points.every(Boolean);
}

export function verdict(reveal: Reveal): Phrase {
  const count = sum(reveal.points);
  if (!count) return { text: "color-code.reveal.none" };
  return { text: isCracked(reveal) ? "color-code.reveal.all" : "color-code.reveal.some", params: { count } };
}

function helpFor(props: CodeProps): Phrase {
  const { board, role } = props;
  if (board.phase === "over") return { text: "color-code.reveal.last" };
  if (board.phase === "add-color") {
    const names = { name: nameAt(props, board.master) };
    return { text: role?.may_move ? "color-code.pick.yours" : "color-code.pick.waiting", names };
  }
  const names = { name: nameAt(props, board.coder) };
  return { text: role?.seat === board.coder ? "color-code.reveal.you-next" : "color-code.reveal.next", names };
}

/** The way out of the intermission. It keeps its room while the cards turn. */
function Onward({ ready, ...props }: CodeProps & { ready: boolean }) {
  const { roles, room, send } = props;
  if (!roles.some((role) => role.may_go_on)) return null;
  const goOn = () => ready && send({ type: "go-on", ...moment(props) });
  return ready && endsLesson(props) && room.hosting ? (
    <div class="code-actions">
      <Button onClick={goOn}>{t("color-code.coach.keep-going")}</Button>
      <Button variant="primary" onClick={() => playForReal(props)}>
        {t("color-code.coach.for-real")}
      </Button>
    </div>
  ) : (
    <div class="code-actions">
      <Button variant="primary" aria-disabled={!ready} onClick={goOn}>
        {t("color-code.next-round")}
      </Button>
    </div>
  );
}
