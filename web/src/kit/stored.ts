import { effect, type Signal, signal } from "@preact/signals";

/** A signal that this device remembers. Where storage is blocked or full, it lasts as long as the page. */
export function stored<T>(key: string, initial: T): Signal<T> {
  const item = `huetable.${key}`;
  const state = signal(initial);
  let saved: string | null = null;

  function load(): void {
    try {
      saved = localStorage.getItem(item);
      if (saved !== null) state.value = JSON.parse(saved);
    } catch {}
  }

  load();
  effect(() => {
    const json = JSON.stringify(state.value);
    // What came from another tab is not written back, as that tab may have moved on.
    if (json === saved) return;
    saved = json;
    try {
      localStorage.setItem(item, json);
    } catch {}
  });
  addEventListener("storage", ({ key: changed }) => changed === item && load());
  return state;
}
