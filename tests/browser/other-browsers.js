// Runs the page's main paths in WebKit and Firefox. Playwright cannot drive the systems' builds of
// them, so the page is served with a script that plays it and posts back how that went.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";

/** This runs in the page. After a reload it goes on from where it was. */
async function tour() {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
  const visible = (name) =>
    [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button:not(.turn)")].find((each) => each.offsetParent && each.textContent.includes(name));
  const until = async (condition) => {
    const deadline = Date.now() + 30000;
    do {
      await pause();
      if (Date.now() > deadline) {
        throw new Error(`stuck at: ${document.body.innerText}`);
      }
    } while (!document.body.matches(".ready:not(.busy):not(.settling)") || !condition());
  };
  const press = async (...names) => {
    for (const name of names) {
      await until(() => visible(name));
      visible(name).click();
    }
  };
  const shows = (words) => until(() => document.body.innerText.includes(words));

  if (!sessionStorage.reloaded) {
    await press("Play the computer", "Start", "Place here", "Hint", "Go to", "More", "Resign", "Yes");
    await shows("resigned");
    sessionStorage.reloaded = "yes";
    return location.reload();
  }
  await press("Review");
  await shows("The game turned here");
  await press("Games", "Learn the game");
  await shows("Lesson 1");
  await press("Games");
  await shows("lost on turn");
  location.hash = document.querySelector("#code").textContent;
  await press("Start", "Hint", "Go to");
  await shows("Send to Ada");
  await fetch("/done", { method: "POST", body: "done" });
}

const slither = (input, ...words) => execFileSync(process.env.SLITHER, words, { encoding: "utf8", input });
const code = slither("Variant: chase\nOrange: Ada\nh3 g2 f1\nd9 e10 f11\nne ne\n", "show", "-", "--format", "code");
const script = `(${tour})().catch((error) => fetch("/done", { method: "POST", body: String(error) }))`;
const page = `${slither("", "page", "chase")}<p id="code" hidden>${code.trim()}</p><script>${script}</script>`;

const miniBrowser = execFileSync("find", ["/usr/lib", "-name", "MiniBrowser", "-print", "-quit"], { encoding: "utf8" }).trim();

/** Firefox calls its makers as it starts. With the test's own server as its proxy, nothing leaves. */
function firefox(profile, port) {
  const settings = { type: 1, http: "127.0.0.1", http_port: port, ssl: "127.0.0.1", ssl_port: port, failover_direct: false, allow_bypass: false };
  const lines = Object.entries(settings).map(([key, value]) => `user_pref("network.proxy.${key}", ${JSON.stringify(value)});`);
  writeFileSync(join(profile, "user.js"), lines.join("\n"));
  return ["firefox-esr", "--headless", "--no-remote", "--profile", profile];
}

const browsers = {
  WebKit: () => ["xvfb-run", "-a", miniBrowser],
  Firefox: firefox,
};

for (const [name, commandFor] of Object.entries(browsers)) {
  test(`${name} plays a bot, reviews, reloads, starts a lesson and answers a link`, { timeout: 120000 }, async (t) => {
    const home = mkdtempSync(join(tmpdir(), "slither-"));
    const server = createServer();
    const outcome = new Promise((resolve) =>
      server.on("request", async (request, response) => {
        if (request.url === "/done") {
          resolve(await text(request));
        }
        response.setHeader("Content-Type", "text/html").end(page);
      }),
    );
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const { port } = server.address();
    const [program, ...words] = [...commandFor(home, port), `http://127.0.0.1:${port}/`];
    const browser = spawn(program, words, { env: { ...process.env, HOME: home }, stdio: "ignore", detached: true });
    t.after(() => {
      process.kill(-browser.pid, "SIGKILL");
      server.close().closeAllConnections();
      rmSync(home, { recursive: true, maxRetries: 5 });
    });
    assert.equal(await outcome, "done");
  });
}
