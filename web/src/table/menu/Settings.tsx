import { t } from "../../base/i18n";
import { largeText, Segmented, Switch } from "../../base/kit";
import { sound, THEMES, theme, vibration } from "../../base/preferences";
import { backend } from "../../client/backend";
import { LanguagePicker } from "../../shared/LanguagePicker";
import { Pace } from "../lobby/Pace";
import { ModerationOptions } from "../moderation/entry";
import { NotificationSwitch } from "../noHurry";
import { isAlone, isOpenToOthers, type SessionProps } from "../session";

export function Settings({ session }: SessionProps) {
  return (
    <>
      <div class="setting">
        <span aria-hidden="true">{t("table.language")}</span>
        <LanguagePicker />
      </div>
      {session.room.hosting && isOpenToOthers(session) && <p class="hint">{t("lobby.options.language-about")}</p>}
      <Segmented
        label={t("table.theme")}
        options={THEMES.map((value) => ({ value, label: t(`table.theme.${value}`) }))}
        value={theme.value}
        onChange={(value) => (theme.value = value)}
      />
      <Switch label={t("kit.large-text")} value={largeText.value} onChange={(on) => (largeText.value = on)} />
      <Switch
        label={t("table.sound")}
        hint={session.room.screens ? t("table.sound.hint") : undefined}
        value={sound.value}
        onChange={(on) => (sound.value = on)}
      />
      {"vibrate" in navigator && (
        <Switch label={t("table.vibration")} value={vibration.value} onChange={(on) => (vibration.value = on)} />
      )}
      <NotificationSwitch session={session} />
      {session.room.hosting && session.play?.mode !== "daily" && !isAlone(session) && (
        <HostSettings session={session} />
      )}
    </>
  );
}

function HostSettings({ session: { code, room, send } }: SessionProps) {
  return (
    <>
      <h3 class="menu-heading">{t("table.settings.table")}</h3>
      {backend.can.reachOthers && (
        <Switch
          label={t("table.lock")}
          hint={t("table.lock.hint")}
          value={room.settings.locked}
          onChange={(on) => send({ type: "configure", locked: on })}
        />
      )}
      <Switch
        label={t("table.take-back.allow")}
        value={room.settings.take_back}
        onChange={(on) => send({ type: "configure", take_back: on })}
      />
      <Pace room={room} send={send} />
      {backend.can.reachOthers && <ModerationOptions code={code} room={room} send={send} />}
    </>
  );
}
