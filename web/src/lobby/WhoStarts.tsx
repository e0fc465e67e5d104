import type { LobbyProps } from "../game";
import { t } from "../i18n";
import { Fold, Select } from "./controls";
import { players } from "./roster";

export function WhoStarts({ room, send, advice }: LobbyProps & { advice: string }) {
  const everyone = players(room).map(({ id, name }) => ({ value: id, label: name }));
  const starter = everyone.find(({ value }) => value === room.settings.starter);
  const others = everyone.filter((option) => option !== starter);
  const master = others.find(({ value }) => value === room.settings.first_master);
  return (
    <Fold title={t("lobby.starter.title")} chosen={starter?.label ?? t("lobby.starter.random")}>
      <Select<number | null>
        label={t("lobby.starter.label")}
        hint={advice}
        options={[{ value: null, label: t("lobby.starter.random") }, ...everyone]}
        value={starter?.value ?? null}
        disabled={!room.hosting}
        onChange={(id) => send({ type: "configure", starter: id })}
      />
      {room.has_first_master && (
        <Select<number | null>
          label={t("lobby.starter.master")}
          hint={t("lobby.starter.master-about")}
          options={[{ value: null, label: t("lobby.starter.master-default") }, ...others]}
          value={master?.value ?? null}
          disabled={!room.hosting}
          onChange={(id) => send({ type: "configure", first_master: id })}
        />
      )}
    </Fold>
  );
}
