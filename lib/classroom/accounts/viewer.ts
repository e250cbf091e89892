import type { users } from "../../db/schema/accounts.ts";
import { storageCodeOf } from "../../storage-fault.ts";
import { auth } from "./auth.ts";

export type Viewer = Pick<typeof users.$inferSelect, "id" | "name" | "email" | "role">;
export type Role = Viewer["role"];

/** Who is asking, if they are signed in. */
export async function viewerOf(headers: Headers): Promise<Viewer | undefined> {
  const signedIn = await auth()
    .api.getSession({ headers })
    .catch((error) => {
      // A sign-in is renewed once a day. On a full disk that can wait, and pages can still be read.
      if (!storageCodeOf(error)) throw error;
      return auth().api.getSession({ headers, query: { disableRefresh: true } });
    });
  if (!signedIn) return undefined;
  const { id, name, email, role } = signedIn.user;
  return { id, name, email, role };
}
