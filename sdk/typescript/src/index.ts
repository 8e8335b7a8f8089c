export { type CallOptions, type ProposeOptions, Purser, type PurserOptions } from "./client.js";
export { ApiError, HeldError, NoAnswerError, PurserError, RefusedError, UndeliveredError } from "./errors.js";
export { type PayingFetch, type PayingInit, type Payment, type PaymentTerms, paymentOf, wrapFetchWithPayment } from "./fetch.js";
export type * from "./types.js";
