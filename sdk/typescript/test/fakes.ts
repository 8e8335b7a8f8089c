import assert from "node:assert/strict";
import type { TestContext } from "node:test";

export async function thrown<E extends Error>(kind: new (...args: never[]) => E, attempt: Promise<unknown>): Promise<E> {
  const outcome = await attempt.catch((error: unknown) => error);
  assert.ok(outcome instanceof kind, `want a ${kind.name}, and got ${outcome instanceof Error ? outcome.stack : JSON.stringify(outcome)}`);
  return outcome;
}

export type Step = (request: Request) => Response | Promise<Response>;

/** A fetch that answers with each step in turn, and then with the last one. */
export function scripted(...steps: Step[]) {
  const requests: Request[] = [];
  const fetch = async (url: string, init: RequestInit): Promise<Response> => {
    assert.equal(init.redirect, "manual");
    const request = new Request(url, init);
    const step = steps[Math.min(requests.push(request), steps.length) - 1] ?? assert.fail("no request was expected");
    return step(request);
  };
  const bodies = () => Promise.all(requests.map(async (request) => (await request.clone().json()) as Record<string, unknown>));
  return { fetch, requests, bodies };
}

export function reply(status: number, headers: Record<string, string> = {}, body: BodyInitOf = null): Step {
  return () => new Response(body, { status, headers });
}

type BodyInitOf = ConstructorParameters<typeof Response>[0];

export function decision(status: string, more: object = {}): Step {
  return () => Response.json({ id: "p1", status, rules: [], message: "as scripted", fromTheFuture: {}, ...more });
}

export const lost: Step = () => Promise.reject(new TypeError("fetch failed"));

/** Never answers. */
export const hang: Step = ({ signal }) => new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

/** Skips every pause between retries, and lists them in milliseconds. */
export function skipPauses(t: TestContext): number[] {
  const pauses: number[] = [];
  const real = setTimeout;
  t.mock.method(globalThis, "setTimeout", (callback: () => void, ms: number) => {
    if (ms > 10_000) return real(callback, ms);
    pauses.push(ms);
    return real(callback, 0);
  });
  return pauses;
}
