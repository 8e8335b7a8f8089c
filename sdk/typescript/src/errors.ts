import type { Decision } from "./types.js";

/** The base of this package's errors. */
export class PurserError extends Error {
  override name = "PurserError";
}

/** The server answered with an error. Nothing was paid. */
export class ApiError extends PurserError {
  override name = "ApiError";

  constructor(
    message: string,
    readonly httpStatus: number,
    /** Such as "unauthorized" or "rate_limited". It is empty if something other than Purser answered. */
    readonly code: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(`${message} (HTTP ${httpStatus})`);
  }
}

/** A payment was denied, needs clarifying, or failed for good. Nothing was paid. */
export class RefusedError extends PurserError {
  override name = "RefusedError";
  /** The rules that objected, such as "maxPerTx". */
  readonly rules: string[];
  /** Whose limits objected, such as "team:research". */
  readonly scopes: string[];
  /** Set if time may lift the refusal. */
  readonly retryAfterSeconds: number | undefined;

  constructor(readonly decision: Decision) {
    super(`${decision.status}: ${decision.message}`);
    this.rules = decision.rules;
    this.scopes = decision.scopes ?? [];
    this.retryAfterSeconds = decision.retryAfterSeconds;
  }
}

/** A person must approve the payment. Pass this error to `Purser.wait` or `Purser.withdraw`, and do not propose it again. */
export class HeldError extends PurserError {
  override name = "HeldError";

  constructor(
    readonly decision: Decision,
    readonly idempotencyKey: string,
  ) {
    super(`held: ${decision.message}`);
  }
}

/** The server gave no usable answer, and may have done what was asked. To be safe, repeat a payment only with `idempotencyKey`. */
export class NoAnswerError extends PurserError {
  override name = "NoAnswerError";

  constructor(
    readonly idempotencyKey: string | undefined,
    cause: unknown,
  ) {
    const advice = idempotencyKey ? `; the payment may have been taken, so repeat it only with idempotencyKey "${idempotencyKey}"` : "";
    super(`Purser gave no answer: ${describe(cause)}${advice}`, { cause });
  }
}

/** A purchase was accepted, and the seller's reply never came. It may have been paid: repeat it only with `idempotencyKey`. */
export class UndeliveredError extends PurserError {
  override name = "UndeliveredError";

  constructor(
    readonly decision: Decision,
    readonly idempotencyKey: string,
    cause: unknown,
  ) {
    super(`purchase ${decision.id} was not delivered, and may have been paid: ${describe(cause)}`, { cause });
  }
}

function describe(cause: unknown): string {
  if (!(cause instanceof Error)) return String(cause);
  // fetch says only "fetch failed", and keeps the reason in its cause.
  return cause.cause instanceof Error ? `${cause.message} (${cause.cause.message})` : cause.message;
}
