import { EventEmitter } from "node:events";
import { dataPath } from "./paths.ts";
import { shared } from "./shared.ts";

const CANNOT_WRITE = /^(ENOSPC|EROFS|EDQUOT|EFBIG|SQLITE_(FULL|READONLY|IOERR|CANTOPEN|BUSY))/;
/** These mean the same only inside the data folder. */
const BARRED = /^(EACCES|EPERM|ENOTDIR|EEXIST)$/;

/** Tells of each failed write, so that a server can take up its work again once there is room. */
export const storageFaults = () => shared("storage-faults", () => new EventEmitter<{ fault: [] }>());

/** The code of a failed write, also where a library has wrapped it in an error of its own. */
export function storageCodeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const code = "code" in error ? String(error.code) : "";
  const isOurs = "path" in error && String(error.path).startsWith(dataPath());
  return CANNOT_WRITE.test(code) || (isOurs && BARRED.test(code)) ? code : storageCodeOf(error.cause);
}

/** A trainee is not told the server's paths, so whoever runs it reads them here. */
export function reportStorageFault(code: string): void {
  console.error(`Could not write to ${dataPath()} (${code}).`);
  storageFaults().emit("fault");
}
