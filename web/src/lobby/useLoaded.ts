import { useEffect, useState } from "preact/hooks";

const RETRY_MS = 3000;

/**
 * What `load` gives for this key, or undefined until it has arrived.
 * It tries again after a lost connection, and for as long as the answer is `provisional`.
 */
export function useLoaded<T>(key: string, load: () => Promise<T>, provisional?: (value: T) => boolean): T | undefined {
  const [loaded, setLoaded] = useState<{ key: string; value: T }>();
  useEffect(() => {
    let wanted = true;
    const again = () => setTimeout(() => wanted && attempt(), RETRY_MS);
    function attempt(): void {
      load().then((value) => {
        if (wanted) setLoaded({ key, value });
        if (provisional?.(value)) again();
      }, again);
    }
    attempt();
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded.value : undefined;
}
