import which from "which";

/** The Chromium on the PATH, or else the one that `npx playwright install chromium` fetched. */
export function chromiumOptions(): { executablePath?: string } {
  return { executablePath: which.sync("chromium", { nothrow: true }) ?? undefined };
}
