import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { Player, expect, live } from "./fixtures.js";

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, reducedMotion: "reduce" };

live.use({ reducedMotion: "reduce" });

live(
  "a teacher runs two rounds for two phones and two scripts, up to the podium",
  async ({ player: teacher, page, site, browser, request, errors }) => {
    await teacher.open();
    await teacher.press("Friends", "Tournament", "None", "2$");
    await teacher.twin.getByLabel("Title").fill("Class 7B");
    await teacher.press("Get a code");
    const shown = await teacher.twin.getByText(/^\w{3} \w{3}$/).textContent();
    const code = shown.replace(" ", "");

    const phone = async (address) => {
      const pupil = new Player(await (await browser.newContext(PHONE)).newPage(), site);
      pupil.page.on("pageerror", (thrown) => errors.push(String(thrown)));
      await pupil.open(address);
      return pupil;
    };
    const join = async (pupil, name) => {
      await pupil.twin.getByLabel("Your name").fill(name);
      await pupil.tap(pupil.button("Join"));
      await expect(pupil.twin).toContainText(`You are in, ${name}`);
    };
    const ana = await phone(`?speed=20#tournament=${code}`);
    await join(ana, "Ana");
    const bo = await phone("?speed=20");
    await bo.press("Friends", "Tournament", "I have a code");
    await bo.twin.getByRole("textbox", { name: "Code" }).fill(shown.toLowerCase());
    await join(bo, "=<i>Bo");

    const api = `${site.url}api/`;
    const post = async (route, data, token = "") => {
      const headers = { Authorization: `Bearer ${token}` };
      return (await request.post(api + route, { data, headers, failOnStatusCode: true })).json();
    };
    const scripts = [];
    for (const name of ["Luz", "Emre"])
      scripts.push(await post(`tournaments/${code}/join`, { name }));
    const resign = async ({ player, token }) => {
      const { pairings } = await (await request.get(`${api}tournaments/${code}`)).json();
      const own = pairings.findLast(({ south, north }) => [south, north].includes(player));
      await post(`matches/${own.match}/resign`, {}, token);
    };

    // The two phones meet. Ana banks a seed, which decides it when the teacher ends the round.
    await teacher.press("Start round 1");
    await ana.tap(ana.playable().and(ana.pit("F")));
    await bo.expectTrace(/^F /);
    await bo.tap(bo.playable().and(bo.pit("a")));
    await ana.expectTrace(/^Fa /);
    await resign(scripts[1]);
    await expect(teacher.twin).toContainText("Finished: 1 of 2");
    expect((await new AxeBuilder({ page }).include("#twin").analyze()).violations).toEqual([]);
    await teacher.press("Ana –");
    await teacher.expectTrace(/^Fa /);
    await teacher.press("Tournament", "End the round");
    await expect(teacher.twin).toContainText("End this round?");
    await teacher.press("End the round");
    await expect(ana.twin).toContainText("The organiser ended the match.");
    await expect(ana.twin).toContainText("Place 1 of 4");

    // A phone that was away when the round began finds its board.
    await bo.press("Standings");
    await bo.expectSaved("is_open: true");
    await bo.page.goto("about:blank");
    await teacher.press("Start round 2");
    await expect(ana.button("Resign")).toBeAttached();
    await bo.open("?speed=20");
    await expect(bo.button("Resign")).toBeAttached();
    for (const script of scripts) await resign(script);
    await ana.press("Standings");
    await expect(ana.twin).toContainText("Final standings");
    await Promise.all([ana, bo].map((pupil) => pupil.page.context().close()));

    await page.reload();
    await expect(teacher.twin).toContainText("1. Ana");
    const saved = async (button) => {
      const [download] = await Promise.all([page.waitForEvent("download"), teacher.press(button)]);
      return readFileSync(await download.path(), "utf8");
    };
    expect(await saved("Save standings")).toMatch(/^\ufeff[^]*Ana[^]*'=<i>Bo/);
    expect((await saved("Save matches")).match(/\[Termination /g)).toHaveLength(4);
  },
);
