// The body of scripts/mutate, which runs it in a scratch copy. A module is compiled once, without the optimizer, with
// every mutant behind a switch. Selecting one only patches a number in the bytecode, which the tests then deploy.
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
 * @typedef {{node: Node, replacement: string, statement?: Node}} Edit An edit within `statement` replaces all of that.
 * @typedef {{at: number, text: string, span: number}} Insertion At a byte of a file, around `span` bytes.
 * @typedef {{number: number, path: string, name: string, insertions: Insertion[]}} Mutant
 *
 * @typedef {object} Version
 * @property {string} contract
 * @property {string} source The folder of its sources.
 * @property {string} tests The folder of its tests.
 * @property {Record<string, string>} likely By source file, the test files to try first.
 * @property {Record<string, string>} equivalent Why no test can tell a mutant, by the end of its description.
 *
 * @typedef {object} Output
 * @property {{severity: string, formattedMessage: string}[]} [errors]
 * @property {Record<string, {ast: Node}>} sources
 * @property {Record<string, Record<string, {evm: {bytecode: {object: string}}}>>} contracts
 */

/** @type {{compile(input: string, callbacks: {import(path: string): {contents: string}}): string}} */
const solc = createRequire(import.meta.url)("solc");

const ARTIFACT = "build/forge/mutant.json";
/** Stands in the bytecode for the number of the selected mutant. */
const SWITCH = "6d7574616e742121";
const GAS_ONLY = "it goes round a shortcut, which changes only the gas";

/** @type {Record<string, Version>} */
const VERSIONS = {
  "--v1": {
    contract: "SessionKeyValidator",
    source: "contracts/src",
    tests: "contracts/test",
    likely: {},
    equivalent: { "keccak256(reply) == PLAIN_SUCCESS -> false": GAS_ONLY, "!done -> true": GAS_ONLY },
  },
  "--v2": {
    contract: "SessionKeyValidatorV2",
    source: "contracts/src/v2",
    tests: "contracts/test/v2",
    likely: {
      Ceilings: "Refill,Stock",
      DirectEntrance: "Pay,PayBatch,PayByAllowance,PaymentContract",
      Kinds: "Stock",
      Mandates: "EndMandate,Freeze,SetMandate,Thaw,UpdatePayees",
      Payments: "Pay,PaymentContract",
      Rolls: "Stock",
      SessionKeys: "Mint,Pay,Revoke,SpendCheck",
      SessionKeyValidatorV2: "Install,Stock",
      UserOpEntrance: "ValidateUserOp",
      VoucherEntrance: "IsValidSignature",
      VoucherVerifier: "IsValidSignature,VoucherVerifier",
    },
    equivalent: {
      "keccak256(reply) == PLAIN_SUCCESS -> false": GAS_ONLY,
      "Ceilings.sol:14 amount <= free -> true": "the caller reverts if the amount is not free, which undoes the write",
    },
  },
};

/**
 * @param {Version} version
 * @param {object} outputSelection
 * @param {(path: string) => string} read
 * @returns {Output}
 */
function compile(version, outputSelection, read) {
  const path = `${version.source}/${version.contract}.sol`;
  const input = {
    language: "Solidity",
    sources: { [path]: { content: read(path) } },
    settings: { evmVersion: "cancun", outputSelection },
  };
  /** @type {Output} */
  const output = JSON.parse(solc.compile(JSON.stringify(input), { import: (path) => ({ contents: read(path) }) }));
  const error = output.errors?.find((e) => e.severity === "error");
  if (error) throw new Error(`${version.contract} does not compile:\n${error.formattedMessage}`);
  return output;
}

/** @param {string} path */
function readSource(path) {
  return readFileSync(path.replace(/^@/, "node_modules/@"));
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

/** @param {Node | null} target Null for a place that a tuple leaves empty. */
function isStorage(target) {
  const inner = target?.expression ?? target?.baseExpression;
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
      return [{ node, replacement: "assert(true)", statement: node }];
    case "FunctionCall":
      if (!["min", "max"].includes(node.expression.memberName)) return [];
      return node.arguments.map((argument) => ({ node, replacement: `uint256(${text(argument)})` }));
    case "ExpressionStatement": {
      const e = node.expression;
      const whole = [{ node: e, replacement: "assert(true)", statement: e }];
      if (e.operator === "++") return [];
      if (e.nodeType !== "Assignment") return whole;
      const { components } = e.leftHandSide;
      if (!components) return isStorage(e.leftHandSide) ? whole : [];
      return components.filter(isStorage).map((part) => ({ node: part, replacement: "", statement: e }));
    }
    default:
      return [];
  }
}

/** @param {Node} node */
function rangeOf(node) {
  const [start = 0, length = 0] = node.src.split(":").map(Number);
  return { start, end: start + length };
}

/**
 * @param {Buffer} file
 * @param {Edit} edit
 * @param {number} number
 * @returns {Insertion[]} What makes `edit` apply while mutant `number` is selected.
 */
function behindSwitch(file, { node, replacement, statement }, number) {
  const selected = `uint64(0x${SWITCH}) == ${number}`;
  const edited = rangeOf(node);
  const { start, end } = rangeOf(statement ?? node);
  const span = end - start;
  if (!statement) {
    return [
      { at: start, text: `(${selected} ? ${replacement} : (`, span },
      { at: end, text: "))", span },
    ];
  }
  const other = file.toString("utf8", start, edited.start) + replacement + file.toString("utf8", edited.end, end);
  return [
    { at: start, text: `{ if (${selected}) { ${other}; } else `, span: span + 1 },
    { at: file.indexOf(";", end) + 1, text: " }", span: span + 1 },
  ];
}

/**
 * @param {Version} version
 * @returns {Mutant[]}
 */
function listMutants(version) {
  const { sources } = compile(version, { "*": { "": ["ast"] } }, (path) => readSource(path).toString());
  let count = 0;
  return Object.entries(sources)
    .filter(([path]) => path.startsWith(version.source))
    .flatMap(([path, { ast }]) => {
      const file = readSource(path);
      /** @param {Node} node */
      const text = (node) => file.toString("utf8", rangeOf(node).start, rangeOf(node).end);
      return [...walk(ast)]
        .flatMap((node) => deletions(node, text))
        .map((edit) => {
          const line = file.toString("utf8", 0, rangeOf(edit.node).start).split("\n").length;
          const change = edit.statement ? "deleted" : `-> ${edit.replacement}`;
          const name = `${path}:${line} ${text(edit.node).replace(/\s+/g, " ").slice(0, 90)} ${change}`;
          const number = ++count;
          return { number, path, name, insertions: behindSwitch(file, edit, number) };
        });
    });
}

/**
 * @param {Version} version
 * @param {Mutant[]} mutants
 * @returns {string} Creation code that holds them all.
 */
function compileAll(version, mutants) {
  /** @param {string} path */
  const read = (path) => {
    const file = readSource(path);
    const insertions = mutants.filter((m) => m.path === path).flatMap((m) => m.insertions);
    // Where several start together, the outermost comes first.
    insertions.sort((a, b) => a.at - b.at || b.span - a.span);
    const parts = insertions.map(({ at, text }, i) => text + file.toString("utf8", at, insertions[i + 1]?.at));
    return file.toString("utf8", 0, insertions[0]?.at) + parts.join("");
  };
  const path = `${version.source}/${version.contract}.sol`;
  const { contracts } = compile(version, { [path]: { [version.contract]: ["evm.bytecode.object"] } }, read);
  return `0x${contracts[path]?.[version.contract]?.evm.bytecode.object}`;
}

/**
 * @param {Version} version
 * @param {string} code
 * @param {Mutant} [mutant]
 * @returns {string | undefined} The name of a test that fails.
 */
function failingTest({ contract, tests, likely }, code, mutant) {
  const object = code.replaceAll(SWITCH, (mutant?.number ?? 0).toString(16).padStart(SWITCH.length, "0"));
  writeFileSync(ARTIFACT, JSON.stringify({ bytecode: { object } }));

  const first = likely[/(\w+)\.sol$/.exec(mutant?.path ?? "")?.[1] ?? ""];
  const stages = [...(first ? [`{${first}}.t.sol`] : []), "[A-Z]*.t.sol", "invariant/*.t.sol"];
  for (const stage of stages) {
    // Forge would otherwise replay the last mutant's counterexamples.
    for (const kind of ["fuzz", "invariant"]) rmSync(`build/forge/${kind}`, { recursive: true, force: true });
    const quick = { FOUNDRY_FUZZ_RUNS: "8", FOUNDRY_INVARIANT_SHRINK_RUN_LIMIT: "0" };
    const env = { ...process.env, ...quick, [contract]: ARTIFACT };
    // Unoptimized code would fail the gas tests whatever the mutation.
    const filter = ["--match-path", `${tests}/${stage}`, "--no-match-contract", "^Gas"];
    const run = spawnSync("forge", ["test", "--fail-fast", "--threads", "1", ...filter], { env, encoding: "utf8" });
    if (run.status === 0 && run.stdout.includes("[PASS]")) continue;
    const name = /\[FAIL[^]*?\b((?:test_|invariant_)\w+|setUp)\(/.exec(run.stdout)?.[1];
    if (!name) throw new Error(`forge passed no test, and failed none:\n${run.stdout}${run.stderr}`);
    return name;
  }
  return undefined;
}

/**
 * @param {Version} version
 * @param {string[]} texts
 * @returns {{tried: number, survivors: number}}
 */
function mutate(version, texts) {
  const all = listMutants(version);
  const chosen = all.filter(({ name }) => texts.length === 0 || texts.some((text) => name.includes(text)));
  console.log(`${version.contract}: ${chosen.length} mutants`);
  if (chosen.length === 0) return { tried: 0, survivors: 0 };
  const code = compileAll(version, all);
  const broken = failingTest(version, code);
  if (broken) throw new Error(`${broken} fails without a mutation`);

  let [killed, survivors] = [0, 0];
  for (const mutant of chosen) {
    const reason = Object.entries(version.equivalent).find(([change]) => mutant.name.endsWith(change))?.[1];
    const killer = reason ? undefined : failingTest(version, code, mutant);
    if (killer) killed++;
    else if (!reason) survivors++;
    if (killer) console.log(`killed     ${mutant.name} (${killer})`);
    else console.log(reason ? `equivalent ${mutant.name} (${reason})` : `SURVIVED   ${mutant.name}`);
  }
  const equivalent = chosen.length - killed - survivors;
  console.log(`${version.contract}: ${killed} killed, ${equivalent} equivalent, ${survivors} survived`);
  return { tried: chosen.length, survivors };
}

const args = process.argv.slice(2);
const named = VERSIONS[args[0] ?? ""];
const results = named ? [mutate(named, args.slice(1))] : Object.values(VERSIONS).map((v) => mutate(v, args));
process.exitCode = results.some((r) => r.tried > 0) && results.every((r) => r.survivors === 0) ? 0 : 1;
