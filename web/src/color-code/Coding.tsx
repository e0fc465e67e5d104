import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Button, Card, Icon } from "../kit";
import { coaching } from "./coach";
import { type CodeProps, filtered, moment, namesOf } from "./context";
import { draftOf } from "./draft";
import { Lane } from "./Lane";
import { isComplete, useLaying } from "./laying";
import { FromTray } from "./Place";
import { SpecialSheet } from "./SpecialSheet";
import { Stage } from "./Stage";
import { Tray } from "./Tray";
import { SpecialNote } from "./tokens";
import { wording } from "./Word";

/** The Coder lays a code. */
export function Coding(props: CodeProps) {
  const { board, play, role, send } = props;
  const [draft, save] = draftOf(props);
  const { selected, select, take } = useLaying(draft.laid, [], (laid) => save({ ...draft, laid }));
  const [equipping, equip] = useState<number | null>(null);
  const names = namesOf(props);
  const words = board.words.map((word) => wording(word, play.wordings));
  const ready = isComplete(draft.laid);

  const confirm = () => {
    const move = { type: "code", seat: board.coder, colors: draft.laid.flat(), specials: draft.specials };
    if (ready) send({ type: "move", ...moment(props), move });
  };
  const exchange = (index: number) => {
    select(index);
    send({ type: "exchange", ...moment(props), word: board.words[index] ?? "" });
  };

  return (
    <Stage
      board={board}
      names={names}
      title={{ text: "color-code.coding.title" }}
      help={{ text: ready ? "color-code.coding.ready" : "color-code.coding.help" }}
      coach={coaching(props, ready ? "coded" : "code")}
      controls={
        <>
          <Tray
            cards
            colors={board.colors}
            chosen={draft.laid.flat()}
            ruledOut={filtered(draft.specials)}
            onTake={take}
          />
          <div class="code-actions">
            <Button variant="primary" icon="lock" aria-disabled={!ready} onClick={confirm}>
              {t("color-code.coding.confirm")}
            </Button>
          </div>
          {equipping !== null && (
            <SpecialSheet
              board={board}
              names={names}
              draft={draft}
              word={equipping}
              title={t("color-code.special.for", { word: words[equipping] ?? "" })}
              onChange={(specials) => save({ ...draft, specials })}
              onClose={() => equip(null)}
            />
          )}
        </>
      }
    >
      {words.map((word, index) => {
        const color = draft.laid[index]?.[0];
        const special = draft.specials.find((each) => each.word === index);
        const card = color ? (
          <FromTray key={color} color={color}>
            <Card color={color} />
          </FromTray>
        ) : (
          <span class="code-hollow" role="img" aria-label={t("color-code.no-color")} />
        );
        const label = t("color-code.exchange", { word });
        const exchanger = role?.may_exchange && (
          <button type="button" class="code-toggle" aria-label={label} title={label} onClick={() => exchange(index)}>
            <Icon name="swap" />
          </button>
        );
        return (
          <Lane
            key={index}
            word={word}
            selected={index === selected}
            onSelect={() => select(index)}
            left={card}
            tool={exchanger}
          >
            {board.specials_left.length > 0 && (
              <button type="button" class="code-toggle" aria-haspopup="dialog" onClick={() => equip(index)}>
                {special ? (
                  <SpecialNote special={special} names={names} />
                ) : (
                  <>
                    <Icon name="plus" /> {t("color-code.special.add")}
                  </>
                )}
              </button>
            )}
          </Lane>
        );
      })}
    </Stage>
  );
}
