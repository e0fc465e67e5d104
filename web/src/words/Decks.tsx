import type { LobbyProps } from "../game";
import { knows, t } from "../i18n";
import { info } from "../net/api";

export const allDecks = () => Object.keys(info.value?.decks ?? {});

function deckName(deck: string): string {
  const key = `lobby.deck.${deck}`;
  return knows(key) ? t(key) : deck;
}

export function deckSummary(decks: string[]): string {
  return decks.length === allDecks().length ? t("lobby.words.all-decks") : decks.map(deckName).join(" + ");
}

export function Decks({ room, send }: LobbyProps) {
  // The boxes are read as they stand, so that quick taps add up while the table's answer is on its way.
  function change(fieldset: HTMLFieldSetElement) {
    const ticked = fieldset.querySelectorAll<HTMLInputElement>(":checked");
    send({ type: "configure", decks: Array.from(ticked, (box) => box.value) });
  }
  return (
    <fieldset class="words-decks" disabled={!room.hosting} onChange={(event) => change(event.currentTarget)}>
      <legend>{t("lobby.words.decks")}</legend>
      {Object.entries(info.value?.decks ?? {}).map(([deck, count]) => (
        <label key={deck}>
          <input type="checkbox" value={deck} checked={room.settings.decks.includes(deck)} />
          <span>
            {deckName(deck)} <small class="hint">{t("lobby.word-count", { count })}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
