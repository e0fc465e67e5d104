/** What a visitor sees before they have a name at the table. */

import { useRef } from "preact/hooks";
import { list, t } from "../base/i18n";
import { Icon } from "../base/kit";
import { href } from "../base/router";
import { backend } from "../client/backend";
import { openTables } from "../client/recentTables";
import "./Join.css";
import { JoinForm } from "./JoinForm";
import { myPeople, type Session, type SessionProps } from "./session";

const NAMES_SHOWN = 4;

interface JoinProps extends SessionProps {
  departure: string | null;
}

/** Why this device's people are no longer here, unless they left by themselves. It may have happened while it slept. */
export function useDeparture(session: Session): string | null {
  const names = useRef(openTables.peek().find(({ code }) => code === session.code)?.names ?? []);
  const people = myPeople(session);
  if (people.length) {
    names.current = people.map(({ name }) => name);
    return null;
  }
  for (const { post } of [...session.feed].reverse()) {
    if (post.type !== "notice" || !names.current.includes(String(post.params.name))) continue;
    if (post.code === "removed") return t("table.refusal.removed");
    if (post.code === "reclaimed") return t("table.departure.reclaimed");
    if (post.code === "left") break;
  }
  return null;
}

function company({ room }: Session): string {
  const names = room.people.map(({ name }) => name);
  if (!names.length) return t("table.join.first");
  const more = names.splice(NAMES_SHOWN).length;
  return t("table.join.company", { names: list(more ? [...names, t("table.join.more", { count: more })] : names) });
}

function Departure({ departure }: Pick<JoinProps, "departure">) {
  return departure ? (
    <p class="well join-departure" role="alert">
      {departure}
    </p>
  ) : null;
}

export function Welcome({ session, departure }: JoinProps) {
  const { manifest, code } = session;
  return (
    <div class="welcome" data-arrow-keys>
      <div class="welcome-box">
        <div class="welcome-art" aria-hidden="true">
          <manifest.Art />
        </div>
        <div class="stack welcome-front">
          <div>
            <h2>{manifest.title}</h2>
            {backend.can.reachOthers && <p class="hint">{company(session)}</p>}
          </div>
          <Departure departure={departure} />
          <JoinForm session={session} autofocus={!departure} />
        </div>
      </div>
      {backend.can.reachOthers && <UseAsTv code={code} />}
    </div>
  );
}

export function UseAsTv({ code }: { code: string }) {
  return (
    <a class="button button-quiet welcome-tv" href={href.tv(code)}>
      <Icon name="tv" />
      {t("table.join.as-screen")}
    </a>
  );
}

export function LateJoin({ session, departure }: JoinProps) {
  return (
    <section class="table-dock stack" aria-label={t("table.join")}>
      <Departure departure={departure} />
      <JoinForm session={session} />
    </section>
  );
}
