import { effect, type Signal, signal } from "@preact/signals";

/** A signal that this device remembers. Where storage is blocked or full, it lasts as long as the page. */
export function stored<T>(key: string, initial: T): Signal<T> {
  const item = `huetable.${key}`;
  const state = signal(initial);
  try {
    const saved = localStorage.getItem(item);
    if (saved !== null) state.value = JSON.parse(saved);
  } catch {}
  effect(() => {
    const json = JSON.stringify(state.value);
    try {
      localStorage.setItem(item, json);
    } catch {}
  });
  // Otherwise one tab would write its older value over another's.
  addEventListener("storage", ({ key: changed, newValue }) => {
    if (changed === item && newValue !== null) state.value = JSON.parse(newValue);
  });
  return state;
}
