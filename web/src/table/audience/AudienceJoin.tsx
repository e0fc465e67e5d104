import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/kit";
import { useTask } from "../../client/useTask";
import { EntryForm } from "../../shared/forms/EntryForm";
import { useClaimOutcome, WaitingClaim } from "../Claim";
import { UseAsTv } from "../Join";
import { JoinForm } from "../JoinForm";
import type { SessionProps } from "../session";
import { cameByLink } from "./link";

/** The way in for a pupil, or for a viewer with the audience's link. */
export function AudienceJoin({ session }: SessionProps) {
  const { manifest, room, code } = session;
  return (
    <div class="welcome">
      <div class="welcome-box">
        <div class="welcome-art" aria-hidden="true">
          <manifest.Art />
        </div>
        <div class="stack welcome-front">
          <div>
            <h2>{manifest.title}</h2>
            <p class="hint">{t("audience.join.about")}</p>
          </div>
          {room.settings.generated_names ? (
            <NamelessJoin session={session} />
          ) : (
            <JoinForm session={session} autofocus />
          )}
          <p class="hint">{t("audience.report.notice")}</p>
        </div>
      </div>
      {!cameByLink(session) && <UseAsTv code={code} />}
    </div>
  );
}

/** With no name to type, someone on a new device finds their old seat by a button. A member types the name. */
function NamelessJoin({ session }: SessionProps) {
  const { room, send } = session;
  const { run } = useTask();
  const [returning, setReturning] = useState(false);
  const claim = room.claims.find(({ mine }) => mine);
  const withdraw = useClaimOutcome(session, claim);
  if (claim) return <WaitingClaim session={session} claim={claim} onWithdraw={withdraw} />;
  const away = cameByLink(session) ? [] : room.people.filter(({ present }) => !present);
  return (
    <>
      <Button variant="primary" data-focus onClick={() => run(() => send({ type: "join", name: "", audience: true }))}>
        {t("audience.join.nameless")}
      </Button>
      {away.map(({ id, name }) => (
        <Button key={id} variant="quiet" onClick={() => send({ type: "ask-for-seat", person: id })}>
          {t("audience.join.as", { name })}
        </Button>
      ))}
      {!cameByLink(session) && Boolean(session.counts?.audience) && (
        <Button variant="quiet" aria-expanded={returning} onClick={() => setReturning(!returning)}>
          {t("audience.join.back")}
        </Button>
      )}
      {returning && (
        <EntryForm
          label={t("audience.join.old-name")}
          action={t("table.claim.ask")}
          send={send}
          request={(name) => ({ type: "ask-for-seat", name })}
        />
      )}
    </>
  );
}
