import { ownerAccount } from "../classroom/accounts/owner.ts";
import { createResetLink } from "../classroom/accounts/password.ts";
import { backUp, restore } from "../db/backup.ts";
import { Problem } from "../problem.ts";
import { publicUrl } from "../server/address.ts";

export function backupCommand(file: string): void {
  backUp(file);
  console.log(`Backed up to ${file}`);
}

export function restoreCommand(file: string): void {
  const kept = restore(file);
  console.log(`Restored ${file}`);
  if (kept) console.error(`The database that it replaced is kept at ${kept}`);
}

/** Whoever can run this can read the database anyway, so it asks for nothing more. */
export function recoverCommand({ port }: { port: number }): void {
  const owner = ownerAccount();
  if (!owner)
    throw new Problem("not_found", "There is no owner yet. Start the server and open it to become one.");
  const origin = publicUrl()?.origin ?? `http://127.0.0.1:${port}`;
  console.error(`With the server running, open this link to choose a new password for ${owner.email}:`);
  console.log(origin + createResetLink(owner.id));
}
