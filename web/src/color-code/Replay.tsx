import type { ReplayProps } from "../game";
import { t } from "../i18n";
import { Card } from "../kit";
import { Lane } from "./Lane";
import { Place } from "./Place";
import { verdict } from "./Revealing";
import { Stage } from "./Stage";
import { TurnedLanes } from "./TurnedLanes";
import { SpecialNote } from "./tokens";
import { wording } from "./Word";

/** One moment of a finished game, with the code face up. */
export function Replay({ replay, frame }: ReplayProps) {
  const { board } = frame;
  if (board.game !== "color-code") return null;
  const names = replay.seats.map((seat) => seat.name);
  const reveal = board.words.length ? undefined : board.rounds.at(-1);
  const secrets = frame.secrets[board.coder];
  const code = secrets?.game === "color-code" ? secrets.code : null;
  const title = reveal
    ? verdict(reveal)
    : ({
        text: code ? "color-code.reveal.title" : "color-code.waiting.code",
        names: { name: names[board.coder] ?? "" },
      } as const);
  return (
    <div class="code-table code-replay">
      <Stage board={board} names={names} title={title}>
        {reveal && <TurnedLanes reveal={reveal} names={names} wordings={replay.wordings} />}
        {board.words.map((word, index) => {
          const special = board.specials.find((each) => each.word === index);
          return (
            <Lane
              key={index}
              word={wording(word, replay.wordings)}
              left={code ? <Card color={code[index]} /> : <span class="code-hollow" />}
              right={<Place colors={[]} slots={board.slots[index] ?? 1} caption={t("color-code.team")} />}
            >
              {special && <SpecialNote special={special} names={names} />}
            </Lane>
          );
        })}
      </Stage>
    </div>
  );
}
