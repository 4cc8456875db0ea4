// A plain file host for the site, the real server, and the browser that visits them.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import serveFiles from "serve-handler";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const PROGRAMS = join(TARGET, "debug");
/** The quick site, unless `SITE` names another, such as `dist`. */
export const SITE = resolve(ROOT, process.env.SITE ?? join(TARGET, "quick-site"));
export const APP = readdirSync(SITE).find((name) => name.startsWith("app-"));
const PATH = "/some/folder";

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
};

/** The workers that search, without the one that paints. */
export const searchers = (page) => page.workers().filter((it) => it.url().endsWith("/worker.js"));

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Serves `site.folder` under a sub-path. `site.intercept` may answer a request instead. */
export async function serve(folder = SITE) {
  const site = { folder, intercept: () => false };
  const held = new Map();
  /** Keeps each request whose address has these words waiting, until the result is called. */
  site.hold = (words) => {
    let release;
    held.set(words, new Promise((resolve) => (release = resolve)));
    return release;
  };
  const server = createServer(async (request, response) => {
    for (const [words, released] of held) if (request.url.includes(words)) await released;
    if (site.intercept(request, response)) return;
    if (!request.url.startsWith(`${PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(PATH.length);
    serveFiles(request, response, { public: site.folder, etag: true });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${PATH}/`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export async function keptForOffline(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** The same game, as another version. The old one's files are gone. */
export function deployNext(site, info) {
  site.folder = info.outputPath("next");
  cpSync(SITE, site.folder, { recursive: true });
  renameSync(join(site.folder, APP), join(site.folder, "app-next"));
  for (const name of ["index.html", "sw.js", "manifest.webmanifest"]) {
    const path = join(site.folder, name);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(APP, "app-next"));
  }
}

/** The real server. `site.kill` and `site.start` keep its address and its matches. */
export async function serveLive() {
  const data = mkdtempSync(join(tmpdir(), "mancala-"));
  let server;
  const site = {
    url: "http://127.0.0.1:0/",
    async start() {
      const flags = ["--listen", new URL(site.url).host, "--data", data, "--site", SITE];
      server = spawn(join(PROGRAMS, "mancala-server"), flags, {
        stdio: ["ignore", "pipe", "ignore"],
      });
      const [line] = await once(createInterface(server.stdout), "line");
      site.url = line.replace("listening on ", "");
    },
    async kill() {
      if (server.kill("SIGKILL")) await once(server, "exit");
    },
    async close() {
      await site.kill();
      rmSync(data, { recursive: true });
    },
  };
  await site.start();
  return site;
}

/** Run in the page: gives each search as many nodes as `window.nodes` says, if it is set. */
export function deepenSearches() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    // The painter's jobs are plain strings.
    if (typeof message === "string") return post.call(this, message);
    const { id, question } = message;
    const deep = question?.replace(/depth:\d+,nodes:\d+/, `depth:60,nodes:${window.nodes}`);
    window.askedAt = performance.now();
    this.addEventListener(
      "message",
      ({ data }) => data.done && (window.answeredAt = performance.now()),
    );
    post.call(this, { id, question: window.nodes ? deep : question });
  };
}
