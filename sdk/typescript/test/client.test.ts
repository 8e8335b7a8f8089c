import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiError, NoAnswerError, Purser, RefusedError } from "@purserhq/sdk";
import { decision, hang, lost, reply, type Step, scripted, skipPauses, thrown } from "./fakes.js";

const proposal = { to: "0xabc", token: "USDC", amountMinor: 2n ** 70n + 1n };
const busy = (status: number, seconds: string) => reply(status, { "retry-after": seconds }, '{"error": "busy", "message": "later"}');

function serving(...steps: Step[]) {
  const server = scripted(...steps);
  return { ...server, purser: new Purser({ url: "http://purser.test/", token: "secret\n", fetch: server.fetch }) };
}

test("retries keep their key, and wait as long as they are told", async (t) => {
  const pauses = skipPauses(t);
  const { purser, bodies } = serving(lost, busy(429, "3"), busy(503, "2"), reply(200, {}, "<html>"), decision("paid"));
  await purser.propose(proposal);
  await purser.propose(proposal);
  const sent = await bodies();
  assert.deepEqual(pauses, [250, 3000, 2000, 2000]);
  assert.deepEqual(
    sent.map((body) => body.idempotencyKey === sent[0]?.idempotencyKey),
    [true, true, true, true, true, false],
  );
  assert.equal(sent[0]?.amountMinor, "1180591620717411303425");
});

test("an error says whether the payment may have been taken", async (t) => {
  skipPauses(t);
  const cases: [Step[], typeof ApiError | typeof NoAnswerError, number][] = [
    [[reply(401)], ApiError, 1],
    [[reply(307, { location: "http://elsewhere.test" })], ApiError, 1],
    [[busy(429, "1")], ApiError, 5],
    [[busy(429, "3600")], ApiError, 1],
    [[lost], NoAnswerError, 5],
    [[busy(500, "")], NoAnswerError, 5],
    [[lost, reply(401)], NoAnswerError, 2],
  ];
  for (const [steps, kind, attempts] of cases) {
    const { purser, bodies } = serving(...steps);
    const error = await thrown<Error>(kind, purser.propose(proposal));
    const sent = await bodies();
    assert.equal(sent.length, attempts);
    if (error instanceof NoAnswerError) assert.equal(error.idempotencyKey, sent[0]?.idempotencyKey);
  }
});

test("a refusal carries its decision", async () => {
  for (const status of ["denied", "clarify", "failed"]) {
    const refused = await thrown(RefusedError, serving(decision(status, { retryAfterSeconds: 90 })).purser.propose(proposal));
    assert.deepEqual([refused.decision.status, refused.retryAfterSeconds, refused.scopes], [status, 90, []]);
  }
});

test("a call ends when it times out or is cancelled", async () => {
  const slow = new Purser({ url: "http://purser.test", token: "secret", fetch: scripted(hang).fetch, timeoutMs: 5 });
  assert.ok((await thrown(NoAnswerError, slow.propose(proposal))).idempotencyKey);

  const cancel = new AbortController();
  const { signal } = cancel;
  const { purser, requests } = serving(hang);
  const [paying, reading] = [purser.propose(proposal, { signal }), purser.budget({ signal })];
  cancel.abort();
  const [unknown] = await Promise.all([thrown(NoAnswerError, paying), assert.rejects(reading, { name: "AbortError" })]);
  assert.equal(unknown.cause, signal.reason);
  await assert.rejects(purser.propose(proposal, { signal }), { name: "AbortError" });
  assert.equal(requests.length, 2);
});

test("a wait outlasts a server that is down, but not a revoked token", async (t) => {
  skipPauses(t);
  const down = [...Array<Step>(6).fill(lost), ...Array<Step>(6).fill(busy(503, "1"))];
  assert.equal((await serving(decision("held"), ...down, decision("pending"), decision("paid")).purser.wait("p1")).status, "paid");
  await thrown(ApiError, serving(decision("held"), reply(401)).purser.wait("p1"));
});

test("a search goes on past an empty page", async () => {
  const page = (proposals: object[], next?: string) => () => Response.json({ proposals, next });
  const { purser, requests } = serving(page([{ id: "a" }], "1"), page([], "2"), page([{ id: "b" }]));
  const ids: string[] = [];
  for await (const { id } of purser.decisions({ status: "paid" })) ids.push(id);
  assert.deepEqual([ids, requests[2]?.url], [["a", "b"], "http://purser.test/v1/proposals?status=paid&cursor=2"]);
});

test("bad input is refused before any request, and the token is never shown", async () => {
  const { purser, requests } = serving();
  // @ts-expect-error A number is not exact.
  await assert.rejects(purser.propose({ ...proposal, amountMinor: 1e6 }), /amountMinor must be a string/);
  // @ts-expect-error A number is not exact.
  await assert.rejects(purser.raiseBudget("t", 0.1 + 0.2), /budget must be a string/);
  await assert.rejects(purser.closeTask(".."), /not an id/);
  assert.throws(() => new Purser({ url: "localhost:8402", token: "secret" }), /URL must look like/);
  assert.throws(() => new Purser({ url: "http://purser.test", token: "sec\nret" }), /access token/);
  assert.equal(requests.length, 0);
  assert.doesNotMatch(JSON.stringify(purser), /secret/);
});
