import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import which from "which";
import { addAccount, PASSWORD, signIn } from "./accounts.ts";
import { CLI, environment } from "./app-server.ts";
import { chromiumOptions } from "./chromium.ts";
import { practicum } from "./cli.ts";
import { expect, LAN_HOST as HOST, test } from "./fixtures.ts";
import { say, send, startSession, turns } from "./room.ts";

test.use({
  ignoreHTTPSErrors: true,
  launchOptions: {
    ...chromiumOptions(),
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, "--no-proxy-server"],
  },
});

test(
  "a backup made during a reply restores, and the owner recovers",
  { tag: "@classroom" },
  async ({ page, emptyApp: app }, info) => {
    const run = (...args) => practicum(args, { env: { PRACTICUM_DATA_DIR: app.dataDir } });
    mkdirSync(info.outputDir, { recursive: true });
    const file = info.outputPath("backup.db");
    await signIn(page, app, await addAccount(app, "owner"));
    const id = await startSession(page, { client: "Dana" });
    await send(page, "Before the backup [[slow]]");
    await expect(page.getByTestId("speaking")).toBeVisible();
    expect(await run("backup", file)).toMatchObject({ code: 0 });
    expect(statSync(file).mode & 0o077).toBe(0);
    await expect(turns(page).last()).not.toHaveAttribute("aria-busy", "true");
    await say(page, "After the backup");

    const refusals = await Promise.all([run("backup", file), run("restore", file), run("restore", CLI)]);
    expect(refusals).toMatchObject(
      ["exists already", "Stop it first", "not a database"].map((cause) => ({
        code: 1,
        stderr: expect.stringContaining(cause),
      })),
    );
    await app.kill();
    expect(await run("restore", file)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("before-restore"),
    });
    await app.restart();

    await page.context().clearCookies();
    await page.goto((await run("recover", "--port", new URL(app.url).port)).stdout);
    await page.getByLabel("New password").fill("another long password");
    await page.getByRole("button", { name: "Set password" }).click();
    await page.waitForURL(`${app.url}/`);
    await page.goto(`${app.url}/sessions/${id}`);
    await expect(turns(page)).toHaveText([/Before the backup/]);
  },
);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** nginx with the server block of docs/server.md, moved to this test's ports and certificate. */
function startProxy(folder, port, upstream) {
  const docs = readFileSync(join(import.meta.dirname, "../docs/server.md"), "utf8");
  const block = /```nginx\n(.*?)```/s
    .exec(docs)[1]
    .replace("443", `127.0.0.1:${port}`)
    .replace("3000", upstream)
    .replaceAll("/etc/ssl/", "");
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const config = `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${scratch.join(" ")} ${block} }`;
  writeFileSync(join(folder, "nginx.conf"), config);
  const certificate = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${HOST} -keyout practicum.key -out practicum.crt`;
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  return spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"]);
}

for (const [way, scheme] of Object.entries({ "over a LAN": "http", "behind nginx": "https" })) {
  test(`serves a class ${way}, streaming`, { tag: "@classroom" }, async ({ page, model }, info) => {
    const proxied = scheme === "https";
    test.skip(
      proxied && !["nginx", "openssl"].every((name) => which.sync(name, { nothrow: true })),
      "needs nginx",
    );
    mkdirSync(info.outputDir, { recursive: true });
    const [port, proxyPort] = await Promise.all([freePort(), freePort()]);
    const url = `${scheme}://${HOST}:${proxied ? proxyPort : port}`;
    const env = environment({
      PRACTICUM_URL: url,
      PRACTICUM_DATA_DIR: info.outputPath("data"),
      OPENAI_BASE_URL: model.url,
    });
    const server = spawn(process.execPath, [CLI, "serve", "--port", port], { env });
    const proxy = proxied && startProxy(info.outputDir, proxyPort, port);
    try {
      let printed = "";
      server.stderr.on("data", (text) => (printed += text));
      await expect.poll(() => printed).toMatch(/code=\S+\n/);
      await page.goto(url);
      await expect(page.getByRole("heading", { name: "Not set up yet" })).toBeVisible();
      await page.goto(/open (\S+)/.exec(printed)[1]);
      for (const [label, value] of Object.entries({
        Name: "Olu",
        Email: "olu@example.org",
        Password: PASSWORD,
      })) {
        await page.getByLabel(label).fill(value);
      }
      await page.getByRole("button", { name: "Create account" }).click();
      await page.getByRole("link", { name: "Classes" }).click();
      expect(await page.context().cookies()).toMatchObject([{ secure: proxied, httpOnly: true }]);
      await page.getByRole("button", { name: "New class" }).click();
      await page.getByLabel("Name").fill("CBT skills");
      await page.getByRole("button", { name: "Create class" }).click();
      await expect(page.getByLabel("Join link")).toHaveValue(new RegExp(`^${url}/join/`));
      await page.getByRole("button", { name: "Copy" }).click();
      await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();

      await startSession(page, { client: "Dana" });
      await send(page, "Hello [[slow]]");
      // A reply that was held back would come whole, and never be seen to grow.
      const start = await page.getByTestId("speaking").textContent();
      await expect(page.getByTestId("speaking")).not.toHaveText(start);
    } finally {
      server.kill("SIGKILL");
      if (proxy) proxy.kill();
    }
  });
}
