import assert from "node:assert/strict";
import { test } from "node:test";
import { Purser, paymentOf, RefusedError, UndeliveredError, wrapFetchWithPayment } from "@purserhq/sdk";
import { decision, hang, lost, reply, type Step, scripted, skipPauses, thrown } from "./fakes.js";

const url = "http://seller.test/item";
const encoded = (value: object) => btoa(JSON.stringify(value));
const asks = (error = "") => reply(402, { "payment-required": encoded({ x402Version: 2, error }) });
const says = (status: number, receipt: object) => reply(status, { "payment-response": encoded(receipt) });
const signs = (status = "pending") => decision(status, { headerName: "PAYMENT-SIGNATURE", headerValue: "voucher" });
const to = (location: string, status = 307) => reply(status, { location });

function shopping(sellerSteps: Step[], serverSteps = [signs()]) {
  const [seller, server] = [scripted(...sellerSteps), scripted(...serverSteps)];
  const purser = new Purser({ url: "http://purser.test", token: "secret", fetch: server.fetch });
  const vouchers = () => seller.requests.map((request) => request.headers.has("payment-signature"));
  return { seller, server, purser, vouchers, buy: wrapFetchWithPayment(seller.fetch, purser, { reason: "why", maxPrice: "0.05" }) };
}

test("one voucher is sent again only while its fate is in doubt", async (t) => {
  const pauses = skipPauses(t);
  const lagging = "invalid_exact_evm_signature";
  const cases: [string, Step, number, Step?][] = [
    ["served", reply(200), 1],
    ["broken", reply(500), 1],
    ["asks again", asks("insufficient_funds"), 1],
    ["bad gateway", reply(502), 3],
    ["bad gateway, but settled", says(502, { success: true }), 1],
    ["still settling", says(402, { errorReason: "settlement_pending" }), 3],
    ["lagging", asks(lagging), 6],
    ["lagging, in version 1", reply(402, {}, JSON.stringify({ x402Version: 1, error: lagging })), 6],
    ["known to be used", asks(lagging), 1, signs("paid")],
  ];
  for (const [name, answer, times, signing = signs()] of cases) {
    pauses.length = 0;
    const { buy, server, vouchers } = shopping([asks(), answer], [signing]);
    const response = await buy(url);
    assert.deepEqual([vouchers(), server.requests.length], [[false, ...Array(times).fill(true)], 1], name);
    assert.deepEqual(pauses, [250, 500, 1000, 2000, 4000].slice(0, times - 1), name);
    assert.doesNotMatch(JSON.stringify(paymentOf(response)), /voucher/);
    await response.text();
  }
});

test("a failure after the voucher went out gives the key to repeat with", async (t) => {
  skipPauses(t);
  const { buy, server, vouchers } = shopping([asks(), lost]);
  const error = await thrown(UndeliveredError, buy(url));
  assert.deepEqual([error.idempotencyKey, vouchers()], [(await server.bodies())[0]?.idempotencyKey, [false, true, true, true]]);

  await thrown(TypeError, shopping([lost]).buy(url));
  await thrown(UndeliveredError, shopping([asks()], [decision("pending")]).buy(url));
  await thrown(RefusedError, shopping([asks()], [decision("allowed", { retryAfterSeconds: 5 })]).buy(url));

  const cancel = new AbortController();
  const cancels: Step = (request) => Promise.race([hang(request), new Promise<never>(() => cancel.abort())]);
  const cancelled = shopping([asks(), cancels]);
  assert.equal((await thrown(UndeliveredError, cancelled.buy(new Request(url, { signal: cancel.signal })))).cause, cancel.signal.reason);
  assert.deepEqual(cancelled.vouchers(), [false, true]);
});

test("a voucher follows redirects within its origin, and never comes back from another", async () => {
  const { buy, seller, server, vouchers } = shopping([to("/a"), asks(), to("/b", 303), to("http://seller.test:81/"), to(url), asks()]);
  const response = await buy(url, { method: "POST", body: "order", headers: { authorization: "mine" } });
  assert.deepEqual(vouchers(), [false, false, true, true, false, false]);
  const seen = await Promise.all(seller.requests.map(async (r) => `${r.method} ${await r.text()} ${r.headers.get("authorization")}`));
  assert.deepEqual(seen, [...Array(3).fill("POST order mine"), "GET  mine", "GET  null", "GET  null"]);
  assert.deepEqual([response.status, (await server.bodies()).map((body) => body.url)], [402, ["http://seller.test/a"]]);
});

test("redirects obey the request's mode, and end", async () => {
  assert.equal((await shopping([asks(), to("/b")]).buy(url, { redirect: "manual" })).status, 307);
  await assert.rejects(shopping([to("/b")]).buy(url, { redirect: "error" }), /redirect/);
  await assert.rejects(shopping([to("/b")]).buy(url), /more than 20/);
  await assert.rejects(shopping([to("data:,text")]).buy(url), /cannot be followed/);
});

test("a 402 that is not x402's comes back whole", async () => {
  for (const body of ['{"error": "top up your credits"}', `{"x402Version": 1}${" ".repeat(2 << 20)}`]) {
    assert.ok((await (await shopping([reply(402, {}, body)], []).buy(url)).text()) === body);
  }
});

test("the server gets the terms and the offer as written, and none of the request's secrets", async () => {
  const offer = '{"x402Version": 1, "description": "café", "maxAmountRequired": 9007199254740993}';
  const { buy, server } = shopping([reply(402, {}, Buffer.from(offer, "latin1")), reply(200)]);
  const purser = { idempotencyKey: "mine", reason: "because", maxPrice: undefined, maxAmountMinor: 5n };
  await buy(`${url}?q=1#part`, { method: "PUT", body: "abc", headers: { "x-api-key": "hidden" }, purser });
  const body = "sha256:ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
  const terms = { idempotencyKey: "mine", reason: "because", maxPrice: "0.05", maxAmountMinor: "5" };
  assert.deepEqual(await server.bodies(), [{ ...terms, url: `${url}?q=1`, method: "PUT", body, paymentRequired: offer }]);
});

test("a purchase can wait for its approval", async (t) => {
  skipPauses(t);
  const { buy, server } = shopping([asks(), reply(200)], [decision("held"), decision("held"), decision("allowed"), signs()]);
  assert.equal((await buy(url, { purser: { waitForApproval: true } })).status, 200);
  assert.equal(await server.requests[3]?.text(), await server.requests[0]?.text());
  await thrown(RefusedError, shopping([asks()], [decision("held"), decision("denied")]).buy(url, { purser: { waitForApproval: true } }));
});

test("it can be given to a library that wants a fetch, and sends a form's boundary again unchanged", async () => {
  const { buy, seller } = shopping([asks(), reply(200)]);
  const plain: typeof fetch = buy;
  const body = new FormData();
  body.set("city", "Oslo");
  await plain(new URL(url), { method: "POST", body });
  const [asked, paid] = seller.requests;
  assert.equal(await asked?.text(), await paid?.clone().text());
  assert.equal((await paid?.formData())?.get("city"), "Oslo");
});

test("what cannot be paid for safely is refused before any request", async () => {
  const { buy, purser, seller } = shopping([]);
  await assert.rejects(buy(url, { headers: { X_Payment: "mine" } }), /only Purser pays/);
  const endless = {
    method: "POST",
    body: new ReadableStream({ pull: (c) => c.enqueue(new Uint8Array(1 << 20)) }),
    duplex: "half" as const,
  };
  await assert.rejects(buy(url, endless), /cannot be sent again/);
  await assert.rejects(buy(url, { ...endless, body: new ReadableStream(), signal: AbortSignal.abort() }), { name: "AbortError" });
  // @ts-expect-error One key cannot serve every request.
  assert.throws(() => wrapFetchWithPayment(fetch, purser, { idempotencyKey: "all" }), /belongs to one request/);
  assert.equal(seller.requests.length, 0);
});
