// Buys on request with @x402/fetch and a plain key, and answers with the milliseconds that the purchase took.
import { ExactEvmScheme } from "@x402/evm/exact/client";
import { wrapFetchWithPaymentFromConfig } from "@x402/fetch";
import { Hono } from "hono";
import { privateKeyToAccount } from "viem/accounts";
import { listen } from "./serve.js";

const account = privateKeyToAccount(/** @type {`0x${string}`} */ (process.argv[2]));
const paidFetch = wrapFetchWithPaymentFromConfig(fetch, {
  schemes: [{ network: "eip155:*", client: new ExactEvmScheme(account) }],
  spendControls: false,
});

const buyer = new Hono().post("/", async (c) => {
  /** @type {string} */
  const url = await c.req.json();
  const began = performance.now();
  const response = await paidFetch(url);
  const body = await response.text();
  return response.ok ? c.json(performance.now() - began) : c.text(`the seller answered ${response.status}: ${body}`, 502);
});
buyer.onError((error, c) => c.text(String(error.stack), 500));
console.log(`listening on ${await listen(buyer)}`);
