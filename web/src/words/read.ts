import { knows, t } from "../i18n";
import { ApiError, api, info } from "../net/api";
import type { Reading } from "../protocol";

/** The server's reading of a file or of pasted text. Throws an error whose message is fit to show. */
export async function readList(content: Blob, fileName = ""): Promise<Reading> {
  const limit = info.value?.limits.list_bytes ?? Infinity;
  if (content.size > limit) throw new Error(t("lobby.unreadable.too-large", { limit: limit / 1024 }));
  try {
    return await api.readWords(fileName, content);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const key = `lobby.unreadable.${error.code}`;
    throw knows(key) ? new Error(t(key, error.params)) : error;
  }
}
