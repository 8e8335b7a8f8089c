import type { Purser } from "./client.js";
import { HeldError, RefusedError, UndeliveredError } from "./errors.js";
import { discard, FIRST_PAUSE_MS, type Signal, sleep } from "./io.js";
import type { Decision, Terms } from "./types.js";
import { LAG_REASONS, offerOf, wordOf } from "./x402.js";

/** How often one voucher is sent before its seller is given up on. */
const PRESENTATIONS = 3;
/** With the pause doubling, these give a facilitator's node nearly 8 seconds to catch up. */
const LAG_PRESENTATIONS = 6;
/** How long the server may wait for a voucher that needs a transaction first. */
const SIGNING_SECONDS = 45;

export interface PaymentTerms extends Terms {
  /** Wait for a person's answer to a hold, and then buy. Without it, a hold throws `HeldError`. */
  waitForApproval?: boolean | undefined;
}

export interface Payment {
  /** As it stood when the voucher was signed. `Purser.wait` says whether the seller collected. */
  decision: Decision;
  /** A repeat of the request with this key carries the same voucher. */
  idempotencyKey: string;
}

/** @internal One request, which can be sent any number of times. */
export interface Hop {
  url: URL;
  method: string;
  headers: Headers;
  body: Uint8Array<ArrayBuffer> | null;
}

type Signed = Decision & { headerName?: string; headerValue?: string };

interface Voucher {
  name: string;
  value: string;
  /** The only origin that may see it. */
  origin: string;
}

/** @internal A request with its redirects. It pays at most once. */
export class Trip {
  payment: Payment | undefined;
  #voucher: Voucher | undefined;
  #settled = false;

  constructor(
    private readonly purser: Purser,
    private readonly terms: PaymentTerms,
    private readonly send: (hop: Hop) => Promise<Response>,
    private readonly signal: Signal,
  ) {}

  async hop(hop: Hop): Promise<Response> {
    if (this.#voucher?.origin === hop.url.origin) return this.#present(hop, this.#voucher);
    // Another origin could redirect back to any path, and so choose what the voucher buys.
    this.#voucher = undefined;
    const response = await this.send(hop);
    const offer = response.status === 402 && !this.payment && (await offerOf(response, this.signal));
    if (!offer) return response;
    discard(response);
    this.#voucher = await this.#sign(hop, offer);
    return this.#present(hop, this.#voucher);
  }

  async #sign(hop: Hop, paymentRequired: string): Promise<Voucher> {
    const { signal } = this;
    const { waitForApproval, ...terms } = this.terms;
    const idempotencyKey = terms.idempotencyKey || crypto.randomUUID();
    const request = { url: hop.url.origin + hop.url.pathname + hop.url.search, method: hop.method, body: await digestOf(hop.body) };
    const fields = { ...terms, ...request, idempotencyKey, paymentRequired };
    const call = { method: "POST", path: "/v1/payment-headers", expect: "status", fields, idempotencyKey, signal } as const;
    for (;;) {
      const { headerName, headerValue, ...decision } = await this.purser.api.call<Signed>({ ...call, waitSeconds: SIGNING_SECONDS });
      if (headerName && headerValue) {
        this.payment = { decision, idempotencyKey };
        return { name: headerName, value: headerValue, origin: hop.url.origin };
      }
      if (decision.status === "pending" || decision.status === "paid")
        throw new UndeliveredError(decision, idempotencyKey, decision.message);
      if (decision.status !== "held") throw new RefusedError(decision);
      if (!waitForApproval) throw new HeldError(decision, idempotencyKey);
      await this.purser.wait(decision, { signal });
    }
  }

  /** Sends the voucher, and the same one again while its fate is in doubt. */
  async #present(hop: Hop, voucher: Voucher): Promise<Response> {
    const headers = new Headers(hop.headers);
    headers.set(voucher.name, voucher.value);
    for (let attempt = 1; ; attempt++) {
      try {
        const response = await this.send({ ...hop, headers });
        if (attempt >= (await this.#presentationsAfter(response))) return response;
        discard(response);
      } catch (error) {
        if (attempt >= PRESENTATIONS) throw error;
      }
      await sleep(FIRST_PAUSE_MS * 2 ** (attempt - 1), this.signal);
    }
  }

  async #presentationsAfter(response: Response): Promise<number> {
    const { settled, reason } = await wordOf(response, this.signal);
    this.#settled ||= settled;
    if ([502, 503, 504].includes(response.status)) return this.#settled ? 1 : PRESENTATIONS;
    if (response.status !== 402) return 1;
    if (LAG_REASONS.includes(reason) && !this.#settled && this.payment?.decision.status === "pending") return LAG_PRESENTATIONS;
    return reason === "settlement_pending" ? PRESENTATIONS : 1;
  }
}

/** The server only binds a key or an approval to the body, so a digest does as well: it fits any size, and reveals nothing. */
async function digestOf(body: Hop["body"]): Promise<string | undefined> {
  if (!body?.byteLength) return undefined;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return `sha256:${Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}
