import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { addAccount, signIn } from "./accounts.ts";
import { callerAs } from "./actions.ts";
import { startApp } from "./app-server.ts";
import { expect, test } from "./fixtures.ts";
import { send, startSession, turns } from "./room.ts";

test("at a busy endpoint, trainees are served in order and see their place, also after a reload", async ({
  page,
  model,
}) => {
  const app = await startApp();
  try {
    const endpoint = { baseUrl: model.url, model: "fake", callsAtOnce: 1 };
    writeFileSync(join(app.dataDir, "model.json"), JSON.stringify({ adapter: "endpoint", endpoint }));
    const call = await callerAs(app, (await addAccount(app, "owner")).id);
    await signIn(page, app, await addAccount(app, "trainee"));
    await startSession(page, { client: "Dana" });

    const stops = [];
    for (const name of ["first", "second"]) {
      const { href } = (await call("/", "startPracticeAction", { caseId: "dana", engine: "mindVoyager" }))
        .value;
      const sessionId = href.split("/").at(-1);
      const line = {
        id: `line-${name}`,
        text: `Queued ${name} [[speech-fault=silence]]`,
        turn: 1,
        knownTurns: 0,
      };
      await call(href, "sendLineAction", { sessionId, ...line });
      stops.push(() => call(href, "stopAction", { sessionId }));
    }
    await send(page, "Queued third");
    await expect(turns(page)).toContainText("2 requests ahead");
    await page.reload();
    await expect(turns(page)).toContainText("2 requests ahead");
    await stops[0]();
    await expect(turns(page)).toContainText("1 request ahead");
    await stops[1]();
    await expect(turns(page)).not.toHaveAttribute("aria-busy", "true");

    const spoken = model.requests.filter(({ structured }) => !structured);
    expect(JSON.stringify(spoken).match(/(?<=Queued )\w+/g)).toEqual(["first", "second", "third"]);
  } finally {
    await app.close();
  }
});
