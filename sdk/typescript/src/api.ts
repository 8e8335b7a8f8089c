import { ApiError, NoAnswerError } from "./errors.js";
import { type Fetch, FIRST_PAUSE_MS, membersOf, onAbort, readUpTo, type Signal, sleep } from "./io.js";

const MAX_REPLY_BYTES = 16 << 20;
/** How long a reply may take beyond the wait that was asked for, before it counts as lost. */
const GRACE_MS = 30_000;
const LONGEST_PAUSE_MS = 8_000;
const AMOUNTS = ["amountMinor", "maxAmountMinor", "maxPrice", "budget"];

export interface Call<Reply> {
  method: "GET" | "POST";
  path: string;
  /** The query of a GET, or the body of a POST. */
  fields?: object;
  /** A field that every good reply has, which tells it from a proxy's page. */
  expect: keyof Reply & string;
  waitSeconds?: number;
  /** Set if the call can pay. */
  idempotencyKey?: string;
  signal: Signal;
}

/** Makes calls to one server, and retries them. Every route that it is used for is safe to repeat. */
export class Api {
  readonly #url: string;
  readonly #token: string;

  constructor(
    url: string,
    token: string,
    private readonly fetch: Fetch,
    private readonly retries: number,
    private readonly timeoutMs: number,
  ) {
    const parsed = URL.canParse(url) ? new URL(url) : undefined;
    if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password || /[?#]/.test(url)) {
      throw new TypeError("the server's URL must look like https://purser.example.com or http://127.0.0.1:8402");
    }
    this.#url = parsed.href.replace(/\/+$/, "");
    this.#token = token?.trim();
    // fetch would quote a bad header in its error.
    if (!/^[!-~]+$/.test(this.#token ?? "")) throw new TypeError("the access token is empty, or has a character that no token has");
    if (!(retries >= 0 && timeoutMs > 0)) throw new TypeError("retries cannot be negative, and timeoutMs must be positive");
  }

  async call<Reply>(call: Call<Reply>): Promise<Reply> {
    const fields = exact(call.fields ?? {});
    const query = call.method === "GET" ? new URLSearchParams(fields.map(([name, value]) => [name, String(value)])).toString() : "";
    const url = this.#url + call.path + (query && `?${query}`);
    const body = call.method === "POST" ? JSON.stringify(Object.fromEntries(fields)) : null;
    const deadline = performance.now() + this.timeoutMs;
    call.signal?.throwIfAborted();

    // Once one attempt may have been taken, no later error can say that nothing was.
    let inDoubt = false;
    const giveUp = (cause: unknown) => {
      if (call.idempotencyKey && inDoubt) return new NoAnswerError(call.idempotencyKey, cause);
      return cause instanceof ApiError || call.signal?.aborted ? cause : new NoAnswerError(undefined, cause);
    };
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.#attempt(call, url, body, Math.max(0, deadline - performance.now()));
      } catch (error) {
        const answer = error instanceof ApiError ? error : undefined;
        inDoubt ||= !answer || answer.httpStatus >= 500;
        if (call.signal?.aborted) throw giveUp(call.signal.reason);
        const backoff = Math.min(FIRST_PAUSE_MS * 2 ** attempt, LONGEST_PAUSE_MS);
        const pause = Math.max(backoff, (answer?.retryAfterSeconds ?? 0) * 1000);
        if ((answer && !mayPass(answer)) || attempt >= this.retries || performance.now() + pause >= deadline) throw giveUp(error);
        await sleep(pause, call.signal).catch((reason: unknown) => Promise.reject(giveUp(reason)));
      }
    }
  }

  async #attempt<Reply>(call: Call<Reply>, url: string, body: string | null, leftMs: number): Promise<Reply> {
    // The server is asked to answer while there is still time to hear it.
    const wait = Math.max(0, Math.min(Math.ceil(call.waitSeconds ?? 0), 60, Math.floor(leftMs / 1000) - 1));
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(new DOMException("timed out", "TimeoutError")), Math.min(leftMs, wait * 1000 + GRACE_MS));
    const stop = onAbort(call.signal, () => limit.abort(call.signal?.reason));
    try {
      const headers = { authorization: `Bearer ${this.#token}`, "content-type": "application/json", prefer: `wait=${wait}` };
      const { fetch } = this; // Some runtimes refuse a fetch that is called as a method.
      const response = await fetch(url, { method: call.method, headers, body, redirect: "manual", signal: limit.signal });
      const reply = membersOf(new TextDecoder().decode(await readUpTo(response.body, MAX_REPLY_BYTES, limit.signal)));
      if (!response.ok) throw errorOf(response, reply);
      if (!(call.expect in reply)) throw new Error("the reply is not Purser's");
      return reply as Reply;
    } finally {
      clearTimeout(timer);
      stop();
    }
  }
}

/** Whether the same request may succeed later. */
export function mayPass(error: ApiError): boolean {
  return error.httpStatus === 429 || error.httpStatus >= 500;
}

function errorOf(response: Response, { error, message }: Record<string, unknown>): ApiError {
  const header = response.headers.get("retry-after") ?? "";
  const retryAfter = /^\d{1,6}$/.test(header) ? Number(header) : undefined;
  return typeof error === "string" && typeof message === "string"
    ? new ApiError(message, response.status, error, retryAfter)
    : new ApiError("something other than Purser answered", response.status, "", retryAfter);
}

/** The fields that are set, with amounts as text. */
function exact(fields: object): [string, unknown][] {
  return given(fields).map(([name, value]) => {
    if (typeof value === "number" && AMOUNTS.includes(name)) {
      throw new TypeError(`${name} must be a string or a bigint, since a number may already have been rounded`);
    }
    return [name, typeof value === "bigint" ? value.toString() : value];
  });
}

export function given(fields: object): [string, unknown][] {
  return Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
}
