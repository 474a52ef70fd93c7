// Builds the checkout's book, and hosts it for the whole run.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { host, nimbook, scratch } from "./host.js";
import { ROOT } from "./program.js";

export default async function setup() {
  process.env.NIMBOOK_SCRATCH = scratch();
  process.env.NIMBOOK_SITE = join(process.env.NIMBOOK_SCRATCH, "site");
  nimbook("build", ROOT, "--out", process.env.NIMBOOK_SITE);
  const site = await host({ "/": process.env.NIMBOOK_SITE });
  process.env.NIMBOOK_URL = site.url;
  return () => {
    site.stop();
    rmSync(process.env.NIMBOOK_SCRATCH, { recursive: true });
  };
}
