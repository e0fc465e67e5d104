import { useSignal } from "@preact/signals";

/** Runs one piece of work at a time, so that a double tap acts once, and keeps the message of its failure. */
export function useTask() {
  const busy = useSignal(false);
  const error = useSignal("");

  function clear(): void {
    error.value = "";
  }

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    clear();
    try {
      await work();
    } catch (failure) {
      error.value = (failure as Error).message;
    } finally {
      busy.value = false;
    }
  }

  return { run, clear, busy: busy.value, error: error.value };
}
