import type { LobbyProps } from "../game";
import { languageName, t } from "../i18n";
import { Switch } from "../kit";
import { info } from "../net/api";
import { ClockChoice, clockName } from "./ClockChoice";
import { Fold, Select } from "./controls";

export function TableOptions({ room, send }: LobbyProps) {
  const { settings } = room;
  const disabled = !room.hosting;
  return (
    <Fold title={t("lobby.options.table")} chosen={clockName(settings.clock)}>
      <ClockChoice room={room} send={send} />
      {room.words_needed ? (
        <Switch
          label={t("lobby.options.exchange")}
          hint={t("lobby.options.exchange-about")}
          value={settings.exchange}
          disabled={disabled}
          onChange={(exchange) => send({ type: "configure", exchange })}
        />
      ) : (
        <Switch
          label={t("lobby.options.hints")}
          hint={t("lobby.options.hints-about")}
          value={settings.hints}
          disabled={disabled}
          onChange={(hints) => send({ type: "configure", hints })}
        />
      )}
      <Select
        label={t("lobby.options.language")}
        hint={t("lobby.options.language-about")}
        options={(info.value?.languages ?? []).map((value) => ({ value, label: languageName(value) }))}
        value={settings.language}
        disabled={disabled}
        onChange={(language) => send({ type: "configure", language })}
      />
    </Fold>
  );
}
