import { LanguagePicker } from "../../app/LanguagePicker";
import { sound, THEMES, theme, vibration } from "../../app/preferences";
import { t } from "../../i18n";
import { Segmented, Switch } from "../../kit";
import type { SessionProps } from "../session";

const CLOCKS = [0, 30, 60, 120];

export function Settings({ session }: SessionProps) {
  return (
    <>
      <div class="setting">
        <span aria-hidden="true">{t("table.language")}</span>
        <LanguagePicker />
      </div>
      <Segmented
        label={t("table.theme")}
        options={THEMES.map((value) => ({ value, label: t(`table.theme.${value}`) }))}
        value={theme.value}
        onChange={(value) => (theme.value = value)}
      />
      <Switch label={t("table.sound")} value={sound.value} onChange={(on) => (sound.value = on)} />
      {"vibrate" in navigator && (
        <Switch label={t("table.vibration")} value={vibration.value} onChange={(on) => (vibration.value = on)} />
      )}
      {session.room.hosting && <HostSettings session={session} />}
    </>
  );
}

function HostSettings({ session: { room, send } }: SessionProps) {
  const { locked, clock } = room.settings;
  const clocks = [...new Set([...CLOCKS, clock])].sort((a, b) => a - b);
  return (
    <>
      <h3 class="menu-heading">{t("table.settings.table")}</h3>
      <Switch
        label={t("table.lock")}
        hint={t("table.lock.hint")}
        value={locked}
        onChange={(on) => send({ type: "configure", locked: on })}
      />
      <Segmented
        label={t("lobby.options.clock")}
        options={clocks.map((value) => ({
          value,
          label: value ? t("table.clock.seconds", { count: value }) : t("table.clock.off"),
        }))}
        value={clock}
        onChange={(seconds) => send({ type: "configure", clock: seconds })}
      />
      <p class="hint">{t("lobby.options.clock-about")}</p>
    </>
  );
}
