// Checks OAP decisions with code that shares nothing with Purser's. Reads
// {jwks, passport, context, decisions} on standard input and prints a verdict for each decision.
import { createHash, createPublicKey, verify } from "node:crypto";
import { readFileSync } from "node:fs";
import canonicalize from "canonicalize";

const { jwks, passport, context, decisions } = JSON.parse(readFileSync(0, "utf8"));
delete passport.limits["payments.charge"].confirmation_code;
/** @param {object} value */
const canonical = (value) => canonicalize(value) ?? "";
/** @param {object} value */
const digest = (value) => "sha256:" + createHash("sha256").update(canonical(value)).digest("hex");

for (const { signature, ...signed } of decisions) {
  const key = createPublicKey({ key: jwks.keys.find((/** @type {{kid: string}} */ k) => k.kid === signed.kid), format: "jwk" });
  const bytes = Buffer.from(signature.slice("ed25519:".length), "base64");
  const valid = verify(null, Buffer.from(canonical(signed)), key, bytes);
  console.log(`signature=${valid} passport=${signed.passport_digest === digest(passport)} proposal=${signed.proposal_digest === digest(context)}`);
}
