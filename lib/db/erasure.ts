import { eq, notExists } from "drizzle-orm";
import { db } from "./connection.ts";
import { sessions, setups } from "./schema/sessions.ts";

/**
 * Runs deletions so that their text is gone from the disk too. The connection zeroes freed pages; this drops
 * the pinned cases that no session uses any more, and empties the write-ahead log, which holds old pages.
 */
export function erase(remove: () => void): void {
  db().transaction((tx) => {
    remove();
    const uses = tx.select({ id: sessions.id }).from(sessions).where(eq(sessions.setupHash, setups.hash));
    tx.delete(setups).where(notExists(uses)).run();
  });
  db().$client.pragma("wal_checkpoint(TRUNCATE)");
}
