import { useEffect, useState } from "preact/hooks";

const RETRY_MS = 2000;

/** What `load` gives for this key, or undefined until it has arrived. It keeps trying through a lost connection. */
export function useLoaded<T>(key: string, load: () => Promise<T>): T | undefined {
  const [loaded, setLoaded] = useState<{ key: string; value: T }>();
  useEffect(() => {
    let wanted = true;
    function attempt() {
      if (!wanted) return;
      load().then(
        (value) => wanted && setLoaded({ key, value }),
        () => setTimeout(attempt, RETRY_MS),
      );
    }
    attempt();
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded.value : undefined;
}
