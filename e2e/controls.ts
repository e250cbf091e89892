import { text } from "node:stream/consumers";

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const row = (page, name) => page.getByRole("listitem").filter({ hasText: name });

/** Clicks a control, and gives the text of the file that it downloads. */
export async function downloaded(control) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return text(await download.createReadStream());
}
