import { given } from "./api.js";
import type { Purser } from "./client.js";
import { UndeliveredError } from "./errors.js";
import { discard, type Fetch, readUpTo, type Signal } from "./io.js";
import { type Hop, type Payment, type PaymentTerms, Trip } from "./trip.js";
import { PAYMENT_HEADER } from "./x402.js";

export type { Payment, PaymentTerms };

/** Bounds a body that can be read only once, and so is kept for the paid request. */
const MAX_STREAMED_BODY_BYTES = 32 << 20;
const MAX_REDIRECTS = 20;
const REDIRECTS = [301, 302, 303, 307, 308];
const CREDENTIAL_HEADERS = ["authorization", "proxy-authorization", "cookie", "host"];
const BODY_HEADERS = ["content-type", "content-length", "content-encoding", "content-language", "content-location"];

export interface PayingInit extends RequestInit {
  /** This request's own terms. What they leave out comes from the wrapper's. */
  purser?: PaymentTerms;
}

export type PayingFetch = (input: string | URL | Request, init?: PayingInit) => Promise<Response>;

const payments = new WeakMap<Response, Payment>();

/** The payment for a wrapped fetch's response, or undefined if none was asked for. */
export function paymentOf(response: Response): Payment | undefined {
  return payments.get(response);
}

/**
 * Returns a `fetch` that pays x402 sellers. A request and its redirects pay at most once, and replies are not buffered.
 * It throws `RefusedError` or `HeldError` if nothing was paid, and `NoAnswerError` or `UndeliveredError` if that is not known.
 */
export function wrapFetchWithPayment(fetch: Fetch, purser: Purser, terms: Omit<PaymentTerms, "idempotencyKey"> = {}): PayingFetch {
  if ("idempotencyKey" in terms) throw new TypeError("an idempotencyKey belongs to one request: pass it as init.purser.idempotencyKey");
  return async (input, { purser: own = {}, ...init } = {}) => {
    const request = new Request(input, init);
    const signal = init.signal === undefined && input instanceof Request ? input.signal : (init.signal ?? null);
    // fetch would carry the voucher along a redirect to any origin, so redirects are followed here.
    const send = ({ url, ...hop }: Hop) => fetch(url.href, { ...init, ...hop, signal, redirect: "manual" });
    const first = await firstHop(request, init, signal);
    const trip = new Trip(purser, { ...terms, ...Object.fromEntries(given(own)) }, send, signal);
    try {
      const response = await follow(trip, first, request.redirect);
      if (trip.payment) payments.set(response, trip.payment);
      return response;
    } catch (error) {
      throw trip.payment ? new UndeliveredError(trip.payment.decision, trip.payment.idempotencyKey, error) : error;
    }
  };
}

async function firstHop(request: Request, init: RequestInit, signal: Signal): Promise<Hop> {
  for (const [name] of request.headers) {
    if (PAYMENT_HEADER.test(name)) throw new TypeError(`header ${name} cannot be set: only Purser pays`);
  }
  const inMemory = init.body && !(Symbol.asyncIterator in Object(init.body));
  const body = request.body && (await readUpTo(request.body, inMemory ? Infinity : MAX_STREAMED_BODY_BYTES, signal));
  if (body === undefined) {
    throw new TypeError(`a streamed body of more than ${MAX_STREAMED_BODY_BYTES} bytes cannot be sent again: pass it as bytes or a Blob`);
  }
  return { url: new URL(request.url), method: request.method, headers: request.headers, body };
}

async function follow(trip: Trip, first: Hop, mode: Request["redirect"]): Promise<Response> {
  for (let hop = first, redirects = 0; ; redirects++) {
    const response = await trip.hop(hop);
    const location = response.headers.get("location");
    if (mode === "manual" || location === null || !REDIRECTS.includes(response.status)) {
      return redirects ? Object.defineProperty(response, "redirected", { value: true }) : response;
    }
    discard(response);
    if (mode === "error") throw new TypeError('the reply is a redirect, and the request has redirect: "error"');
    if (redirects === MAX_REDIRECTS) throw new TypeError(`more than ${MAX_REDIRECTS} redirects`);
    hop = redirected(hop, response.status, new URL(location, hop.url));
  }
}

/** The request that fetch would make next. */
function redirected(from: Hop, status: number, url: URL): Hop {
  if (!/^https?:$/.test(url.protocol)) throw new TypeError(`a redirect to ${url.protocol} cannot be followed`);
  const toGet = status === 303 ? from.method !== "HEAD" : status < 303 && from.method === "POST";
  const headers = new Headers(from.headers);
  for (const name of url.origin === from.url.origin ? [] : CREDENTIAL_HEADERS) headers.delete(name);
  for (const name of toGet ? BODY_HEADERS : []) headers.delete(name);
  return toGet ? { url, headers, method: "GET", body: null } : { ...from, url, headers };
}
