import { headers } from "next/headers";
import { z } from "zod";
import { download } from "@/app/guard.ts";
import { pendingInvitations } from "@/lib/classroom/classes/invitations.ts";
import { idSchema } from "@/lib/classroom/id.ts";
import { linkTo } from "@/lib/classroom/link.ts";
import { requireTeaches } from "@/lib/classroom/permissions.ts";
import { csvFile } from "@/lib/csv.ts";

/** Each invited person's own link, for a mail merge. */
export const GET = download(z.object({ id: idSchema }), async ({ id }, viewer) => {
  const { name } = requireTeaches(viewer, id);
  const asked = await headers();
  const rows = pendingInvitations(id).map((each) => [
    each.name,
    each.email,
    linkTo(`/join/${each.code}`, asked),
  ]);
  return csvFile(`${name} invitations.csv`, [["Name", "Email", "Link"], ...rows]);
});
