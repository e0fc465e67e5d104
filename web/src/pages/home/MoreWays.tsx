import { t } from "../../base/i18n";
import { Icon } from "../../base/kit";
import { href } from "../../base/router";
import { adminSession } from "../../client/adminSession";

/** What needs no table. */
export function MoreWays({ withDaily }: { withDaily: boolean }) {
  return (
    <nav class="home-more">
      {withDaily && (
        <a class="button button-secondary home-daily" href={href.daily()}>
          <Icon name="calendar" />
          {t("lobby.home.daily")}
        </a>
      )}
      <a class="button button-secondary" href={href.challenge()}>
        <Icon name="chat" />
        {t("lobby.home.challenge")}
      </a>
      <a class="button button-secondary" href={href.box}>
        <Icon name="swap" />
        {t("lobby.home.box")}
      </a>
      {adminSession.value && (
        <a class="button button-secondary" href={href.admin}>
          <Icon name="settings" />
          {t("lobby.home.admin")}
        </a>
      )}
    </nav>
  );
}
