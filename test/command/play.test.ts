import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { hilo, MAIN, scratch } from "../support/hilo.js";

const { save } = scratch();
const builds = save("builds.csv", "commit,minutes\nant,8\nbee,24\n1234567,12\ndog,6\n");
const bisect = ["--prices", builds, "--rules", "threshold"];

describe("hilo play", () => {
  test("follows answers, and recovers from wrong ones", () => {
    const answers = ["undo", "what", "L", "u", " Higher ", "lower", "l", "right"];
    const { stdout, status } = hilo("play 10", answers.join("\r\n"));
    expect(status).toBe(0);
    expect(stdout.match(/(?<=Guess )\d+/g).join()).toBe("7,7,7,3,7,9,8,8");
    expect(stdout).toMatch(/nothing to undo.*Type one of.*Nothing lower is left/s);
    expect(stdout).toContain("8..10: spent 7, at most 9 more\n");
    expect(stdout).toMatch(/Done: the secret is 8\. Spent 16 of at most 16\.\n$/);
  });

  test("asks for each answer before it reads it, and ends though its input stays open", async () => {
    const child = spawn(process.execPath, [MAIN, "play", ...bisect]);
    let stdout = "";
    child.stdout.on("data", (data) => {
      stdout += data;
      if (stdout.endsWith("? ")) child.stdin.write("pass\n");
    });
    expect(await once(child, "close")).toEqual([0, null]);
    expect(stdout).toContain("Done: none fails.");
  });

  test("takes good, bad and skip, under the threshold rules only", () => {
    const { stdout } = hilo(["play", ...bisect], "skip\nundo\ngood\nb\ns\n");
    expect(stdout.match(/(?<=\? ).+/g)).toEqual(["skip", "undo", "good", "bad", "skip"]);
    expect(stdout).toContain("Done: 1234567 or dog is the first to fail. Spent 42, of which 12");
    const refused = hilo("play 10", "skip\ngood\nwhat\nq\n");
    expect(refused.stdout.match(/Type one of/g)).toHaveLength(3);
    expect(refused.stderr).toBe(
      "hilo: to answer skip, start again with --rules threshold\n" +
        "hilo: to answer good, start again with --rules threshold\n",
    );
  });

  test("lists skip among the answers, after a typo", () => {
    expect(hilo(["play", ...bisect], "psas\nq\n").stdout).toContain("pass, fail, skip, undo, quit");
  });

  test("quits, or reports input that ends too soon", () => {
    expect(hilo("play 10", "q\n").status).toBe(0);
    expect(hilo("play 10", "h\n")).toMatchObject({
      stderr: expect.stringContaining("input ended"),
      status: 2,
    });
  });

  test.each([
    ["bee", "bee is the first to fail"],
    ["1234567", "1234567 is the first to fail"],
    ["4", "dog is the first to fail"],
    ["none", "none fails"],
  ])("plays itself against %s", (secret, verdict) => {
    expect(hilo(["play", ...bisect, "--secret", secret]).stdout).toContain(`Done: ${verdict}.`);
  });

  test("refuses a label that names no price, or two", () => {
    expect(hilo("play --prices - --secret c", "a,1\nb,2").stderr).toMatch(/no price is labelled/);
    const loads = "load,time\n2,8\n4,24\n8,12";
    expect(hilo("play --prices - --column time --secret 3", loads).stderr).toMatch(/labelled "3"/);
    expect(hilo("play --prices - --secret a", "a,1\nb,2\na,3").stderr).toMatch(/1 and 3 are both/);
  });
});
