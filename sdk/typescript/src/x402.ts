// Reads what a seller says. The server judges offers, so nothing here decides what is paid.
import { membersOf, readUpTo, type Signal } from "./io.js";

const MAX_OFFER_BYTES = 1 << 20;

/** What facilitators say of a good voucher while their node has yet to see its slot paid for. */
export const LAG_REASONS = [
  "invalid_exact_evm_signature",
  "invalid_exact_evm_payload_signature",
  "invalid_exact_evm_transaction_simulation_failed",
  "invalid_permit2_signature",
  "permit2_simulation_failed",
];

/** Some servers read an underscore in a header's name as a hyphen. */
export const PAYMENT_HEADER = /^(x[-_])?payment([-_](signature|required|response))?$/i;

/** A 402's offer, from its header in version 2 or its body in version 1. It is undefined if the 402 is not x402's. The body stays unread. */
export async function offerOf(response: Response, signal: Signal): Promise<string | undefined> {
  const header = response.headers.get("payment-required");
  if (header) return header;
  const body = textOf((await readUpTo(response.clone().body, MAX_OFFER_BYTES, signal)) ?? new Uint8Array());
  // The text is passed on as it came, since parsing could round a price.
  return "x402Version" in membersOf(body) ? body : undefined;
}

/** What a seller's reply says of the voucher. It is only a hint of whether to send that again. */
export async function wordOf(response: Response, signal: Signal): Promise<{ settled: boolean; reason: string }> {
  const { headers, status } = response;
  const receipt = decode(headers.get("payment-response") || headers.get("x-payment-response") || "");
  const reason = receipt.errorReason || (status === 402 && decode((await offerOf(response, signal)) ?? "").error);
  return { settled: receipt.success === true, reason: typeof reason === "string" ? reason : "" };
}

function decode(jsonOrBase64: string): Record<string, unknown> {
  try {
    return membersOf(atob(jsonOrBase64));
  } catch {
    return membersOf(jsonOrBase64);
  }
}

/** Older sellers write Latin-1. */
function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  }
}
