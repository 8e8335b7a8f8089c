import { serve } from "@hono/node-server";

/**
 * Serves an app on a free loopback port.
 * @param {import("hono").Hono} app
 * @returns {Promise<`http://${string}`>} its URL
 */
export function listen(app) {
  return new Promise((resolve) => {
    serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) => resolve(`http://127.0.0.1:${port}`));
  });
}
