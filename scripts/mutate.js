// The body of scripts/mutate, which runs it in a scratch copy. Only the module is compiled again for a mutant, without
// the optimizer; the tests deploy it from MODULE_ARTIFACT.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

/**
 * The parts of solc's syntax tree that are read here.
 * @typedef {object} Node
 * @property {string} nodeType
 * @property {string} src "start:length:file", in bytes.
 * @property {string} memberName
 * @property {string} operator
 * @property {Node} expression
 * @property {Node} condition
 * @property {Node} leftExpression
 * @property {Node} rightExpression
 * @property {Node} leftHandSide
 * @property {Node} baseExpression
 * @property {Node[]} arguments
 * @property {Node[]} components
 * @property {{typeString: string}} typeDescriptions
 *
 * @typedef {{node: Node, replacement: string}} Edit
 * @typedef {{path: string, source: string, name: string}} Mutant
 *
 * @typedef {object} Output
 * @property {{severity: string, formattedMessage: string}[]} [errors]
 * @property {Record<string, {ast: Node}>} sources
 * @property {Record<string, Record<string, {evm: {bytecode: {object: string}}}>>} contracts
 */

/** @type {{compile(input: string, callbacks: {import(path: string): {contents: string}}): string}} */
const solc = createRequire(import.meta.url)("solc");

const MODULE = "contracts/src/SessionKeyValidator.sol";
const ARTIFACT = "build/forge/mutant.json";
// Unoptimized code would fail the gas tests whatever the mutation.
const STAGES = [
  ["--no-match-contract", "GasTest|Invariant"],
  ["--match-contract", "Invariant"],
];
// Going round these two shortcuts changes only the gas.
const EQUIVALENT = ["keccak256(reply) == PLAIN_SUCCESS -> false", "!done -> true"];

/**
 * @param {object} outputSelection
 * @param {Mutant} [mutant]
 * @returns {Output}
 */
function compile(outputSelection, mutant) {
  /** @param {string} path */
  const read = (path) =>
    path === mutant?.path ? mutant.source : readFileSync(path.replace(/^@/, "node_modules/@"), "utf8");
  const input = {
    language: "Solidity",
    sources: { [MODULE]: { content: read(MODULE) } },
    settings: { evmVersion: "cancun", outputSelection },
  };
  /** @type {Output} */
  const output = JSON.parse(solc.compile(JSON.stringify(input), { import: (path) => ({ contents: read(path) }) }));
  const error = output.errors?.find((e) => e.severity === "error");
  if (error) throw new Error(`${mutant?.name ?? "the module"} does not compile:\n${error.formattedMessage}`);
  return output;
}

/**
 * @param {Node} node
 * @returns {Generator<Node>} The node and everything below it.
 */
function* walk(node) {
  yield node;
  for (const child of /** @type {Node[]} */ (Object.values(node).flat())) {
    if (child?.nodeType) yield* walk(child);
  }
}

/** @param {Node} target */
function isStorage(target) {
  const inner = target.expression ?? target.baseExpression;
  return inner !== undefined && /storage|mapping/.test(inner.typeDescriptions.typeString);
}

/**
 * @param {Node} node
 * @param {(node: Node) => string} text
 * @returns {Edit[]} The ways to delete what this node checks or writes.
 */
function deletions(node, text) {
  switch (node.nodeType) {
    case "BinaryOperation": {
      if (node.operator !== "&&" && node.operator !== "||") return [];
      const replacement = node.operator === "&&" ? "true" : "false";
      const operands = [node.leftExpression, node.rightExpression];
      return operands.filter((o) => o.operator !== node.operator).map((o) => ({ node: o, replacement }));
    }
    case "IfStatement":
    case "Conditional":
      return ["false", "true"].map((replacement) => ({ node: node.condition, replacement }));
    case "RevertStatement":
      return [{ node, replacement: "assert(true)" }];
    case "FunctionCall":
      if (!["min", "max"].includes(node.expression.memberName)) return [];
      return node.arguments.map((argument) => ({ node, replacement: text(argument) }));
    case "ExpressionStatement": {
      const e = node.expression;
      if (e.operator === "++") return [];
      if (e.nodeType !== "Assignment") return [{ node: e, replacement: "assert(true)" }];
      const { components } = e.leftHandSide;
      if (components) return components.filter(isStorage).map((part) => ({ node: part, replacement: "" }));
      return isStorage(e.leftHandSide) ? [{ node: e, replacement: "assert(true)" }] : [];
    }
    default:
      return [];
  }
}

/** @returns {Mutant[]} */
function listMutants() {
  const { sources } = compile({ "*": { "": ["ast"] } });
  return Object.entries(sources)
    .filter(([path]) => path.startsWith("contracts/src/"))
    .flatMap(([path, { ast }]) => {
      const file = readFileSync(path);
      /** @param {Node} node */
      const cut = (node) => {
        const [start = 0, length = 0] = node.src.split(":").map(Number);
        const before = file.toString("utf8", 0, start);
        const after = file.toString("utf8", start + length);
        return { before, text: file.toString("utf8", start, start + length), after };
      };
      const edits = [...walk(ast)].flatMap((node) => deletions(node, (n) => cut(n).text));
      return edits.map(({ node, replacement }) => {
        const { before, text, after } = cut(node);
        const change = replacement === "assert(true)" || replacement === "" ? "deleted" : `-> ${replacement}`;
        const name = `${path}:${before.split("\n").length} ${text.replace(/\s+/g, " ").slice(0, 90)} ${change}`;
        return { path, source: before + replacement + after, name };
      });
    });
}

/**
 * @param {Mutant} [mutant]
 * @returns {string | undefined} The name of a test that fails.
 */
function failingTest(mutant) {
  const { contracts } = compile({ [MODULE]: { SessionKeyValidator: ["evm.bytecode.object"] } }, mutant);
  const object = `0x${contracts[MODULE]?.SessionKeyValidator?.evm.bytecode.object}`;
  writeFileSync(ARTIFACT, JSON.stringify({ bytecode: { object } }));

  for (const stage of STAGES) {
    // Forge would otherwise replay the last mutant's counterexamples.
    for (const kind of ["fuzz", "invariant"]) rmSync(`build/forge/${kind}`, { recursive: true, force: true });
    const env = { ...process.env, SessionKeyValidator: ARTIFACT, FOUNDRY_FUZZ_RUNS: "16" };
    const run = spawnSync("forge", ["test", "--fail-fast", "--threads", "1", ...stage], { env, encoding: "utf8" });
    if (run.status === 0) continue;
    const name = /\[FAIL[^]*?\b((?:test_|invariant_)\w+|setUp)\(/.exec(run.stdout)?.[1];
    if (!name) throw new Error(`forge failed, but no test did:\n${run.stdout}${run.stderr}`);
    return name;
  }
  return undefined;
}

const broken = failingTest();
if (broken) throw new Error(`${broken} fails without a mutation`);

const mutants = listMutants().filter(
  ({ name }) => name.includes(process.argv[2] ?? "") && !EQUIVALENT.some((change) => name.endsWith(change)),
);
console.log(`${mutants.length} mutants`);
let survivors = 0;
for (const mutant of mutants) {
  const killer = failingTest(mutant);
  if (!killer) survivors++;
  console.log(`${killer ? "killed  " : "SURVIVED"} ${mutant.name}${killer ? ` (${killer})` : ""}`);
}
console.log(`${mutants.length - survivors} of ${mutants.length} mutants killed`);
process.exitCode = survivors === 0 && mutants.length > 0 ? 0 : 1;
