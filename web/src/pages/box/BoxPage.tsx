import { language, t } from "../../base/i18n";
import { Segmented, Unavailable } from "../../base/kit";
import { useTask } from "../../client/useTask";
import { GAMES } from "../../games";
import type { Box } from "../../protocol";
import { Page } from "../guessing/Page";
import { CodeBox } from "./CodeBox";
import { PenaltySheet } from "./PenaltySheet";
import { RankingCards } from "./RankingCards";
import { boxGame } from "./state";
import "./box.css";

/** For people who play with the real cards: words, the level track, a ranking and a penalty sheet. */
export function BoxPage() {
  const { value: box, failure } = useTask<Box>({ path: `box?language=${language.value}` });
  return (
    <Page title={t("lobby.home.box")}>
      <div class="box-games">
        <Segmented
          label={t("box.game")}
          options={GAMES.map(({ name, title }) => ({ value: name, label: title }))}
          value={boxGame.value}
          onChange={(game) => {
            boxGame.value = game;
          }}
        />
      </div>
      {!box && failure && <Unavailable failure={failure} />}
      <div class="solo-wide box-parts">
        {box && boxGame.value === "color-code" && <CodeBox box={box} />}
        {box && boxGame.value === "color-nobility" && (
          <>
            <RankingCards costs={box.costs} />
            <PenaltySheet />
          </>
        )}
      </div>
    </Page>
  );
}
