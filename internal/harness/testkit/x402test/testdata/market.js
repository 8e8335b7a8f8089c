// Opens shops on request: the reference x402 seller and facilitator, unmodified, each on a loopback port.
// The packages default to a public facilitator and public RPCs, so both are always named here.
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { x402Facilitator } from "@x402/core/facilitator";
import { HTTPFacilitatorClient, x402ResourceServer } from "@x402/core/server";
import { toFacilitatorEvmSigner } from "@x402/evm";
import { ExactEvmScheme as FacilitatorScheme } from "@x402/evm/exact/facilitator";
import { ExactEvmScheme as SellerScheme } from "@x402/evm/exact/server";
import { UptoEvmScheme as UptoFacilitatorScheme } from "@x402/evm/upto/facilitator";
import { UptoEvmScheme as UptoSellerScheme } from "@x402/evm/upto/server";
import { declarePaymentIdentifierExtension } from "@x402/extensions/payment-identifier";
import { paymentMiddleware, setSettlementOverrides } from "@x402/hono";
import express from "express";
import { Hono } from "hono";
import { createWalletClient, defineChain, http, publicActions, TransactionReceiptNotFoundError } from "viem";
import { privateKeyToAccount } from "viem/accounts";
import { listen } from "./serve.js";

/**
 * @typedef {object} Shop
 * @property {1 | 2} version
 * @property {"exact" | "upto"} scheme
 * @property {string} rpc
 * @property {number} chainId
 * @property {`0x${string}`} token
 * @property {`0x${string}`} payee
 * @property {`0x${string}`} facilitatorKey
 * @property {Record<string, string>} prices in minor units, by path
 */

const eip712 = { name: "USDC", version: "2" };

/** @param {Shop} shop */
function walletOf(shop) {
  const chain = defineChain({
    id: shop.chainId,
    name: "loopback",
    nativeCurrency: { name: "Ether", symbol: "ETH", decimals: 18 },
    rpcUrls: { default: { http: [shop.rpc] } },
  });
  const account = privateKeyToAccount(shop.facilitatorKey);
  const wallet = createWalletClient({ account, chain, transport: http(shop.rpc), ccipRead: false }).extend(publicActions);
  // One transaction at a time, or settlements that arrive together would share a nonce.
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @type {typeof wallet.writeContract} */
  const writeContract = (args) => {
    const sent = last.then(() => wallet.writeContract(args));
    last = sent.catch(() => {});
    return sent;
  };
  // viem's own wait can miss a block and then wait for the next, which an idle dev chain never mines.
  /** @param {{hash: `0x${string}`}} transaction */
  const waitForTransactionReceipt = async ({ hash }) => {
    for (; ; await setTimeout(5)) {
      try {
        return await wallet.getTransactionReceipt({ hash });
      } catch (error) {
        if (!(error instanceof TransactionReceiptNotFoundError)) throw error;
      }
    }
  };
  return { ...wallet, address: account.address, writeContract, waitForTransactionReceipt };
}

/**
 * @template Payload, Requirements
 * @param {Record<"verify" | "settle", (payload: Payload, requirements: Requirements) => Promise<object>>} steps
 */
function facilitatorApp(steps) {
  const app = new Hono();
  for (const [name, step] of Object.entries(steps)) {
    app.post(`/${name}`, async (c) => {
      const { paymentPayload, paymentRequirements } = await c.req.json();
      return c.json(await step(paymentPayload, paymentRequirements));
    });
  }
  return app;
}

/** @param {Shop} shop */
async function openV2(shop) {
  const network = /** @type {const} */ (`eip155:${shop.chainId}`);
  // The package declares its own, looser, types for viem's methods.
  const signer = /** @type {Parameters<typeof toFacilitatorEvmSigner>[0]} */ (/** @type {unknown} */ (walletOf(shop)));
  const [Facilitator, Seller] = shop.scheme === "upto" ? [UptoFacilitatorScheme, UptoSellerScheme] : [FacilitatorScheme, SellerScheme];
  const facilitator = new x402Facilitator().register(network, new Facilitator(toFacilitatorEvmSigner(signer)));
  const steps = { verify: facilitator.verify.bind(facilitator), settle: facilitator.settle.bind(facilitator) };
  const url = await listen(facilitatorApp(steps).get("/supported", (c) => c.json(facilitator.getSupported())));

  const routes = Object.entries(shop.prices).map(([path, amount]) => [path, {
    accepts: { scheme: shop.scheme, network, payTo: shop.payee, price: { amount, asset: shop.token, extra: eip712 } },
    extensions: { "payment-identifier": declarePaymentIdentifierExtension() },
  }]);
  const server = new x402ResourceServer(new HTTPFacilitatorClient({ url })).register(network, new Seller());
  const app = new Hono().use(paymentMiddleware(Object.fromEntries(routes), server));
  app.all("*", async (c) => {
    const amount = c.req.query("charge");
    if (amount) setSettlementOverrides(c, { amount });
    return c.text(`${c.req.method} ${c.req.path} ${await c.req.text()}`);
  });
  return listen(app);
}

/** @param {Shop} shop */
async function openV1(shop) {
  // These take seconds to load, which a run without version 1 is spared.
  const [{ verify, settle }, seller] = await Promise.all([import("x402/facilitator"), import("x402-express")]);
  const wallet = /** @type {Parameters<typeof settle>[0]} */ (/** @type {unknown} */ (walletOf(shop)));
  const url = await listen(facilitatorApp({ verify: verify.bind(null, wallet), settle: settle.bind(null, wallet) }));

  const routes = Object.entries(shop.prices).map(([path, amount]) => [path, {
    network: "base-sepolia",
    price: { amount, asset: { address: shop.token, decimals: 6, eip712 } },
  }]);
  const app = express().use(express.text({ type: () => true }), seller.paymentMiddleware(shop.payee, Object.fromEntries(routes), { url }));
  app.use((req, res) => void res.type("text").send(`${req.method} ${req.path} ${req.body ?? ""}`));
  const listener = app.listen(0, "127.0.0.1");
  await once(listener, "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (listener.address()).port}`;
}

const market = new Hono().post("/", async (c) => {
  /** @type {Shop} */
  const shop = await c.req.json();
  return c.json(await (shop.version === 1 ? openV1(shop) : openV2(shop)));
});
market.onError((error, c) => c.text(String(error.stack), 500));
console.log(`listening on ${await listen(market)}`);
