/** On a device with several people: who is holding it, and whether a cover hides their secrets. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import type { PersonView, Role } from "../protocol";
import "./holder.css";
import { myPeople, personOf, type Session } from "./session";

export interface Holder {
  /** Who speaks and suggests from this device. */
  person: PersonView | undefined;
  muted: boolean;
  /** Who else could take it. */
  choices: PersonView[];
  choose(person: number): void;
  /** For the game's screen. Only a person who has lifted the cover has secrets. */
  role: Role | null;
  roles: Role[];
  /** Whom the cover waits for. */
  covered: PersonView | undefined;
  lift(): void;
}

export function useHolder(session: Session): Holder {
  const { play, screens, roles } = session;
  const people = myPeople(session);
  const shared = people.length > 1;
  const mover = roles.find((role) => role.may_move && !personOf(session, role.person)?.minded);
  const secretive = shared && mover && play && screens?.needsPrivacy(mover, play) ? mover : undefined;
  const [lifted, lift] = useLifted(secretive ? `${play?.game} ${secretive.person}` : null);

  // A choice lasts for one move. After it, the device goes to whoever is to move, or stays where it was.
  const moment = `${play?.game} ${play?.turn}`;
  const [choice, setChoice] = useState<{ person: number; moment: string } | null>(null);
  const last = useRef<number | undefined>(undefined);
  const speakers = people.filter(({ id }) => !roles.some((role) => role.person === id && role.muted));
  const wishes = [choice?.moment === moment ? choice.person : undefined, mover?.person, last.current];
  const wished = wishes.map((id) => speakers.find((speaker) => speaker.id === id)).find(Boolean);
  const person = secretive && lifted ? personOf(session, secretive.person) : (wished ?? speakers[0] ?? people[0]);
  last.current = person?.id;

  const shown = roles.map((role) => (!shared || (lifted && role === secretive) ? role : { ...role, secrets: null }));
  const covered = secretive && !lifted ? personOf(session, secretive.person) : undefined;
  return {
    person,
    muted: person !== undefined && !speakers.includes(person),
    choices: shared && !lifted ? speakers : [],
    choose: (id) => setChoice({ person: id, moment }),
    role: covered ? null : (shown.find((role) => role.person === person?.id) ?? null),
    roles: shown,
    covered,
    lift,
  };
}

/** The cover comes down when the secret changes hands, and whenever the page is out of sight. */
function useLifted(secret: string | null): [boolean, () => void] {
  const [liftedFor, setLiftedFor] = useState<string | null>(null);
  useLayoutEffect(() => {
    const lower = () => setLiftedFor(null);
    lower();
    addEventListener("pagehide", lower);
    document.addEventListener("visibilitychange", lower);
    return () => {
      removeEventListener("pagehide", lower);
      document.removeEventListener("visibilitychange", lower);
    };
  }, [secret]);
  return [secret !== null && liftedFor === secret, () => setLiftedFor(secret)];
}

export function HolderPicker({ holder }: { holder: Holder }) {
  return (
    <select
      class="holder-picker"
      aria-label={t("table.holder")}
      title={t("table.holder")}
      value={holder.person?.id}
      onChange={(event) => holder.choose(Number(event.currentTarget.value))}
    >
      {holder.choices.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
