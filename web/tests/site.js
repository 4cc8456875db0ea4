// A plain file host for dist/, and the browser that visits it.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import serveFiles from "serve-handler";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const PATH = "/some/folder";

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
};

/** Serves `site.folder` under a sub-path. `site.intercept` may answer a request instead. */
export async function serve() {
  const site = { folder: DIST, intercept: () => false };
  const server = createServer((request, response) => {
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

/** Run in the page: gives each search as many nodes as `window.nodes` says, if it is set. */
export function deepenSearches() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function ({ id, question }) {
    const deep = question?.replace(/depth:\d+,nodes:\d+/, `depth:60,nodes:${window.nodes}`);
    window.askedAt = performance.now();
    this.addEventListener(
      "message",
      ({ data }) => data.done && (window.answeredAt = performance.now()),
    );
    post.call(this, { id, question: window.nodes ? deep : question });
  };
}
