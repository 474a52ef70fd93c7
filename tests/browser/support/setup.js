// Serves the checkout's book for the whole run.
import { ROOT, serve } from "./program.js";

export default async function setup() {
  const server = await serve(ROOT);
  if (server.errors()) {
    server.stop();
    throw new Error(server.errors());
  }
  process.env.NIMBOOK_URL = server.url;
  return server.stop;
}
