#!/usr/bin/env node
// Puts one of halmos's questions to z3, in a form that takes it a second and not minutes. Every change either drops a
// fact or adds a true one, so "unsat" is still a proof. A counterexample may rest on an impossible hash or product.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const word = "(_ BitVec 256)";
const zero = "(_ bv0 256)";
const one = "(_ bv1 256)";

// The proofs choose between two values by multiplying, as does OpenZeppelin's `Math`.
const multiplication = `(declare-fun product (${word} ${word}) ${word})
(define-fun f_evm_bvmul_256 ((x ${word}) (y ${word})) ${word}
  (ite (= x ${zero}) ${zero} (ite (= x ${one}) y (ite (= y ${zero}) ${zero} (ite (= y ${one}) x (product x y))))))`;

// Both take the claims one at a time. The second is for the ceiling's model, which is easier in integers than in bits.
const forStorage = `(check-sat-using (then simplify solve-eqs
  (using-params simplify :blast_select_store true :split_concat_eq true :pull_cheap_ite true)
  propagate-values solve-eqs (or-else split-clause skip) smt))`;
const forArithmetic = "(set-option :smt.bv.solver 2) (check-sat-using (then (or-else split-clause skip) smt))";

/**
 * Halmos states of each hash that it has an inverse and is far from overflow. It has already used that to tell storage
 * slots apart, and no claim needs it.
 * @param {string} command
 */
function isHashAxiom(command) {
  return command.startsWith("(assert") && (command.includes("f_inv_sha3") || command.includes(`${2n ** 256n - 2n ** 64n}`));
}

const asked = readFileSync(process.argv[2] ?? "", "utf8");
const query = asked
  .split(/^(?=\((?:assert|check-sat))/m)
  .filter((command) => !isHashAxiom(command))
  .join("")
  .replace(/\(declare-fun f_evm_bvmul_256 .*/, multiplication)
  .replace("(check-sat)", asked.includes("(select storage") ? forStorage : forArithmetic)
  // Halmos would follow a counterexample with this name in it by a search with real division, which rarely ends.
  .replaceAll("f_evm_", "evm_");

const z3 = spawnSync("z3", ["-in", "-T:600"], { input: query, encoding: "utf8", maxBuffer: 1 << 28 });
if (z3.error) throw z3.error;
process.stdout.write(z3.stdout.replace(/^timeout/, "unknown"));
