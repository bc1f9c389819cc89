// Each worker has a server of its own, and every test fails on an error in the console.
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const path = require("node:path");
const { test: base, expect } = require("@playwright/test");

const PROGRAM = process.env.INAROW ?? path.join(__dirname, "../../target/debug/inarow");

const test = base.extend({
  address: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = spawn(PROGRAM, ["web", "--port", "0", "--no-open", "--memory", "256"]);
      await use(String(await once(server.stdout, "data")).trim());
      server.kill();
    },
    { scope: "worker" },
  ],
  baseURL: ({ address }, use) => use(address),
  errors: [
    async ({ page }, use) => {
      const errors = [];
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      page.on("pageerror", (error) => errors.push(error.message));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

module.exports = { test, expect, PROGRAM };
