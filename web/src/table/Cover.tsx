import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button, Card } from "../kit";
import "./Cover.css";

/** The second half of a double tap on the last move must not lift the next player's cover. */
const SETTLE_MS = 450;

/** Stands between a shared device and the secrets of the person who is to move. */
export function Cover({ name, onLift }: { name: string; onLift(): void }) {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section class="table-dock cover" data-settled={settled} aria-label={t("table.cover")}>
      <span class="cover-cards" aria-hidden="true">
        <Card />
        <Card />
        <Card />
      </span>
      <div>
        <h2>{t("table.cover.pass", { name })}</h2>
        <p class="hint">{t("table.cover.look-away")}</p>
      </div>
      <Button variant="primary" icon="eye" data-focus onClick={onLift}>
        {t("table.cover.lift", { name })}
      </Button>
    </section>
  );
}
