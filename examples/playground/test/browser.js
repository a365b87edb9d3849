// Starts a browser with an empty profile and no background networking.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { overHttp, overMarionette } from "./webdriver.js";

const which = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

const BROWSERS = {
  chromium(port, folder) {
    const args = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync", "--disable-background-networking",
      "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
    if (process.getuid?.() === 0) args.push("--no-sandbox");
    const options = { binary: process.env.CHROMIUM ?? which("chromium"), args, prefs: { "download.default_directory": folder } };
    return { command: ["chromedriver", `--port=${port}`], connect: () => overHttp(port, { "goog:chromeOptions": options }) };
  },
  firefox(port, folder) {
    const preferences = {
      "marionette.port": port,
      "network.dns.disabled": true,
      "network.trr.mode": 5, // nor DNS over HTTPS
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "browser.newtabpage.enabled": false,
      "browser.startup.page": 0,
      "browser.startup.homepage_override.mstone": "ignore",
      "datareporting.policy.dataSubmissionEnabled": false,
    };
    const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
    writeFileSync(join(folder, "user.js"), lines.join(""));
    return { command: ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", folder], connect: () => overMarionette(port) };
  },
  // WebKit 2.50 can crash inside its own WebAssembly interpreter, though rarely. So it compiles the engine instead.
  webkit: (port) => ({
    command: ["env", "JSC_useWasmIPInt=0", "JSC_useWasmLLInt=0",
      "xvfb-run", "-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`],
    connect: () => overHttp(port, {}),
  }),
};

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function launch(name) {
  const folder = mkdtempSync(join(tmpdir(), "playground-"));
  const { command: [program, ...args], connect } = BROWSERS[name](await freePort(), folder);
  const env = { ...process.env, HOME: folder, TMPDIR: folder };
  const started = spawn(which(program), args, { stdio: "ignore", detached: true, cwd: folder, env });
  const stop = () => process.kill(-started.pid);
  process.once("exit", stop);
  started.unref(); // so that a failure to start ends the test
  const send = await connect();

  async function close() {
    await send("DeleteSession");
    process.off("exit", stop);
    started.ref();
    stop();
    await once(started, "exit");
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
  return { name, send, close };
}
