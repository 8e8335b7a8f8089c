// These need a server and sellers, which TestSDKs in e2e starts. It then checks on the chain what they paid in all.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, type Decision, HeldError, Purser, paymentOf, RefusedError, wrapFetchWithPayment } from "@purserhq/sdk";
import { thrown } from "./fakes.js";

function env(name: string): string {
  return process.env[`TEST_${name}`] ?? assert.fail("run `go test ./e2e -run TestSDKs`");
}

const orchestrator = new Purser({ url: env("SERVER"), token: env("ORCHESTRATOR") });
const payment = { to: env("PAYEE"), token: "USDC", reason: "price snapshot" };

async function startAgent({ url = env("SERVER"), team = "" } = {}) {
  const { taskId, accessToken } = await new Purser({ url, token: env("ORCHESTRATOR") }).openTask({ taskId: crypto.randomUUID(), team });
  const purser = new Purser({ url, token: accessToken });
  const statuses = async () => (await all(orchestrator.decisions({ taskId }))).map((decision) => decision.status);
  return { taskId, purser, statuses, buy: wrapFetchWithPayment(fetch, purser, { reason: "market data" }) };
}

async function all<T>(items: AsyncIterable<T>): Promise<T[]> {
  const list: T[] = [];
  for await (const item of items) list.push(item);
  return list;
}

async function approve(decision: Decision): Promise<void> {
  const headers = { authorization: `Bearer ${env("OPERATOR")}` };
  const response = await fetch(`${env("SERVER")}/v1/proposals/${decision.id}/approve`, { method: "POST", headers });
  assert.equal(response.status, 200, await response.text());
}

function booked(purser: Purser, response: Response) {
  return purser.wait(paymentOf(response)?.decision ?? assert.fail("nothing was paid"));
}

test("a proposal is checked, paid once, and counted", async () => {
  const { purser } = await startAgent();
  const proposal = { ...payment, amountMinor: 100_000n, reference: "invoice 7", idempotencyKey: "once" };
  assert.equal((await purser.check(proposal)).status, "allowed");
  const paid = await purser.wait(await purser.propose(proposal));
  assert.deepEqual([paid.status, paid.amountMinor, paid.value, paid.reference], ["paid", "100000", "0.10", "invoice 7"]);
  assert.equal((await purser.propose(proposal)).id, paid.id);
  const budget = await purser.budget();
  assert.deepEqual([budget.spent, budget.remaining.task, budget.purses[0]?.name], ["0.10", "1.90", "main"]);
});

test("a refusal says whose rule objected", async () => {
  const { purser, buy } = await startAgent({ team: "research" });
  const refused = await thrown(RefusedError, purser.propose({ ...payment, amountMinor: "60000" }));
  assert.deepEqual([refused.rules, refused.scopes], [["maxPerTx"], ["team:research"]]);
  assert.equal((await purser.check({ ...payment, amountMinor: "60000" })).status, "denied");
  assert.deepEqual((await thrown(RefusedError, buy(`${env("SHOP")}/cent`, { purser: { maxPrice: "0.009" } }))).rules, ["maxPrice"]);
  assert.equal((await thrown(ApiError, purser.openTask({ taskId: "mine" }))).code, "forbidden");
});

test("a malformed proposal is a refusal that can be read", async () => {
  const { purser } = await startAgent();
  const { decision } = await thrown(RefusedError, purser.propose({ ...payment, to: "Market", amountMinor: 1n }));
  assert.deepEqual([decision.status, decision.candidates?.[0]?.address], ["clarify", env("PAYEE")]);
  assert.deepEqual((await thrown(RefusedError, purser.propose({ ...payment, amountMinor: "0.5" }))).rules, ["amountMinor"]);
});

test("a hold is waited for, or withdrawn", async () => {
  const { purser } = await startAgent();
  const unwanted = await thrown(HeldError, purser.propose({ ...payment, amountMinor: "700000" }));
  await assert.rejects(purser.wait(unwanted, { signal: AbortSignal.timeout(20) }), { name: "TimeoutError" });
  assert.equal((await purser.decision(unwanted)).status, "held");
  assert.equal((await purser.withdraw(unwanted)).status, "denied");
  assert.deepEqual((await thrown(RefusedError, purser.wait(unwanted))).rules, ["withdrawn"]);

  const held = await thrown(HeldError, purser.propose({ ...payment, amountMinor: "600000" }));
  const [paid] = await Promise.all([purser.wait(held), approve(held.decision)]);
  assert.equal(paid.status, "paid");
});

test("an orchestrator opens, raises, lists and closes a task", async () => {
  const taskId = `report:${crypto.randomUUID()}`;
  const { accessToken } = await orchestrator.openTask({ taskId, agent: "scout", budget: "0.25", ttl: "2h" });
  assert.equal((await orchestrator.raiseBudget(taskId, "1.25")).budget, "1.25");
  assert.equal((await orchestrator.task(taskId)).agent, "scout");
  assert.equal((await orchestrator.closeTask(taskId)).state, "closed");
  const listed = async (closed: boolean) => (await all(orchestrator.tasks({ closed }))).some((task) => task.taskId === taskId);
  assert.deepEqual([await listed(false), await listed(true)], [false, true]);
  assert.equal((await thrown(ApiError, new Purser({ url: env("SERVER"), token: accessToken }).budget())).httpStatus, 401);
});

test("nothing is paid twice when the server's replies are lost", async () => {
  const { taskId, purser, buy, statuses } = await startAgent({ url: env("LOSSY_SERVER") });
  await purser.wait(await purser.propose({ ...payment, amountMinor: "200000" }));
  await booked(purser, await buy(`${env("SHOP")}/cent`));
  assert.deepEqual(await statuses(), ["paid", "paid"]);
  assert.equal((await new Purser({ url: env("LOSSY_SERVER"), token: env("ORCHESTRATOR") }).closeTask(taskId)).spent, "0.21");
});

test("sellers of both versions are paid, and a streamed body is sent again", async () => {
  const { purser, buy } = await startAgent();
  for (const shop of [env("SHOP"), env("OLD_SHOP")]) {
    const response = await buy(`${shop}/cent`);
    assert.equal(await response.text(), "GET /cent ");
    assert.equal((await booked(purser, response)).paidMinor, "10000");
  }
  // It is larger than any request that the server takes.
  const text = "é".repeat(1 << 20);
  const init = { method: "POST", body: new Blob([text]).stream(), duplex: "half" as const };
  assert.ok((await (await buy(new Request(`${env("SHOP")}/cent`, init))).text()) === `POST /cent ${text}`);
  assert.equal(paymentOf(await buy(`${env("SHOP")}/free`)), undefined);
});

test("nothing is paid twice when the seller's reply is lost", async () => {
  const { purser, buy, statuses } = await startAgent();
  const response = await buy(`${env("ODD_SHOP")}/cent?then=lose`);
  assert.equal(response.status, 402);
  await booked(purser, response);
  assert.deepEqual(await statuses(), ["paid"]);
});

test("a paid reply is read as it comes", async () => {
  const { buy } = await startAgent();
  const stream = crypto.randomUUID();
  const reader = (await buy(`${env("ODD_SHOP")}/cent?then=stream&stream=${stream}`)).body?.getReader();
  const next = async () => new TextDecoder().decode((await reader?.read())?.value);
  assert.equal(await next(), "first\n");
  await fetch(`${env("ODD_SHOP")}/finish?stream=${stream}`);
  assert.equal(await next(), "second\n");
});

test("a redirect to another origin carries no voucher, and is not paid", async () => {
  const { purser, buy, statuses } = await startAgent();
  const response = await buy(`${env("ODD_SHOP")}/cent?then=redirect`, { headers: { authorization: "Bearer for the seller" } });
  assert.deepEqual([response.status, response.redirected, response.url.startsWith(`${env("ODD_SHOP")}/`)], [402, true, false]);
  await booked(purser, response);
  assert.deepEqual(await statuses(), ["paid"]);
});

test("a held purchase is bought once it is approved", async () => {
  const { purser, buy } = await startAgent();
  const order = (body: string) => buy(`${env("SHOP")}/dear`, { method: "POST", body });
  const held = await thrown(HeldError, order("one"));
  await approve(held.decision);
  assert.equal((await purser.wait(held)).status, "allowed");
  await thrown(HeldError, order("another"));
  assert.equal(await (await order("one")).text(), "POST /dear one");
});

test("a purchase that waits is bought when it is approved", async ({ signal }) => {
  const { taskId, purser, buy, statuses } = await startAgent();
  const approveTheHold = async (): Promise<void> => {
    const [hold] = await all(orchestrator.decisions({ taskId, status: "held" }));
    return hold ? approve(hold) : sleep(50, undefined, { signal }).then(approveTheHold);
  };
  const [response] = await Promise.all([buy(`${env("SHOP")}/dear`, { purser: { waitForApproval: true } }), approveTheHold()]);
  assert.equal(await response.text(), "GET /dear ");
  await booked(purser, response);
  assert.deepEqual(await statuses(), ["paid"]);
});

test("an agent finds an unlisted seller in the Bazaar, and buys from it with no human step", async () => {
  // This stands in for DNS and TLS: the seller's public name leads to its server on loopback.
  const internet = (url: string, init: RequestInit) => {
    assert.equal(new URL(url).origin, "https://weather.test");
    return fetch(env("FOUND_SHOP") + new URL(url).pathname, init);
  };
  const { purser, statuses } = await startAgent();
  const buy = wrapFetchWithPayment(internet, purser, { reason: "plan the trip" });
  const { sellers } = await purser.findSellers({ q: "weather", maxPrice: "0.03" });
  const [seller] = sellers;
  assert.ok(seller && sellers.length === 1, JSON.stringify(sellers));
  assert.equal(seller.untrusted.description, "Weather for tomorrow");
  assert.ok((await purser.budget()).payees.every((payee) => payee.address !== seller.payTo));
  const response = await buy(seller.url, { method: seller.method, purser: { maxPrice: seller.price } });
  assert.equal(await response.text(), "GET /forecast ");
  assert.deepEqual([(await booked(purser, response)).to, await statuses()], [seller.payTo, ["paid"]]);

  // What costs more than an unlisted payee may get is neither found nor paid.
  const prices = (await purser.findSellers({ q: "weather" })).sellers.map((found) => found.price);
  assert.deepEqual(prices, ["0.02", "0.04"]);
  assert.deepEqual((await thrown(RefusedError, buy("https://weather.test/radar"))).rules, ["unlistedPayees"]);
});
