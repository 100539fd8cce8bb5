// Drives WebKitGTK's MiniBrowser with plain WebDriver calls, on a screen that nobody sees.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE = 90_000;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Calls `attempt` until it stops throwing. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + PATIENCE; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export async function startWebKit() {
  const port = await freePort();
  const args = ["-a", "WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"];
  // In a group of its own, so that one signal ends the screen, the driver and the browser.
  const group = spawn("xvfb-run", args, { detached: true, stdio: "ignore" });
  const end = () => process.kill(-group.pid);
  process.on("exit", end);

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await eventually(() => send("GET", "/status"));
  const { sessionId } = await send("POST", "/session", { capabilities: {} });
  const post = (path, body = {}) => send("POST", `/session/${sessionId}${path}`, body);
  const evaluate = (action, ...args) =>
    post("/execute/sync", { script: `return (${action})(...arguments)`, args });
  await post("/window/rect", { width: 1200, height: 900 });

  return {
    evaluate,
    element: (value) => post("/element", { using: "css selector", value }),
    async open(url) {
      await post("/url", { url: "about:blank" });
      await post("/url", { url });
    },
    /** Clicks, with the mouse, the visible button whose text starts so. */
    click: (start) =>
      eventually(async () => {
        const find = (start) =>
          [...document.querySelectorAll("button")].find(
            (it) => it.offsetParent && it.textContent.trim().startsWith(start),
          );
        const [id] = Object.values(await evaluate(find, start));
        await post(`/element/${id}/click`);
      }),
    async close() {
      await send("DELETE", `/session/${sessionId}`);
      process.off("exit", end);
      end();
    },
  };
}
