import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Button, Card } from "../kit";
import { coaching } from "./coach";
import { type CodeProps, isBot, nameAt, namesOf } from "./context";
import { Lane } from "./Lane";
import { Place } from "./Place";
import { proposalOf, voicesOf } from "./proposal";
import type { Phrase } from "./Sentence";
import { Stage } from "./Stage";
import { SpecialNote } from "./tokens";
import { isCrowd, Voices, WhoSaidWhat } from "./Voices";
import { wording } from "./Word";

/** A round as seen by whoever has nothing to lay: the shared screen, the waiting team, the silent Coder. */
export function Watching(props: CodeProps) {
  const { board, play, role, tv } = props;
  const [peeking, peek] = useState(false);
  const names = namesOf(props);
  const words = board.words.map((word) => wording(word, play.wordings));
  const coded = board.phase === "guess";
  const code = role?.secrets?.game === "color-code" ? role.secrets.code : null;
  const master = isBot(props, board.master) ? undefined : play.seats[board.master]?.person;
  const placed = proposalOf(props, master);
  const everyone = voicesOf(props);
  const crowd = isCrowd(names.length, everyone);
  const controls = !tv && coded && (code || crowd) && (
    <div class="code-actions">
      {crowd && <WhoSaidWhat voices={everyone} words={words} />}
      {code && (
        <Button icon="eye" onClick={() => peek(!peeking)}>
          {t(peeking ? "color-code.peek.hide" : "color-code.peek")}
        </Button>
      )}
    </div>
  );

  return (
    <Stage
      roomy={props.role !== null && !coded}
      board={board}
      names={names}
      {...headingFor(props)}
      coach={coaching(props, coded ? "silent" : "wait")}
      controls={controls}
    >
      {words.map((word, index) => {
        const special = board.specials.find((each) => each.word === index);
        const place = (
          <Place
            colors={placed.colors[index] ?? []}
            slots={board.slots[index] ?? 1}
            bonus={placed.bonus.includes(index)}
            caption={t("color-code.team")}
          />
        );
        const card = coded ? <Card color={code?.[index]} faceDown={!peeking} /> : <span class="code-hollow" />;
        return (
          <Lane key={index} word={word} left={card} right={place}>
            {special && <SpecialNote special={special} names={names} />}
            <Voices voices={everyone.filter((voice) => voice.person !== master)} crowd={crowd} word={index} />
          </Lane>
        );
      })}
    </Stage>
  );
}

function headingFor(props: CodeProps): { title: Phrase; help: Phrase } {
  const { board, play, role } = props;
  const coder = { name: nameAt(props, board.coder) };
  if (board.phase === "code") {
    return { title: { text: "color-code.waiting.code", names: coder }, help: { text: "color-code.waiting.think" } };
  }
  return {
    title: {
      text: role?.seat === board.coder ? "color-code.waiting.silent" : "color-code.guessing.title",
      names: coder,
    },
    help: {
      text: play.bot_waits ? "color-code.waiting.team" : "color-code.waiting.guess",
      names: { name: nameAt(props, board.master) },
    },
  };
}
