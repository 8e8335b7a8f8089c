// Code generated from openapi.yaml by `go run ./sdk/internal/generate`. DO NOT EDIT.

export interface Remaining {
  task: string;
  day: string;
  keyMinor: string;
  ceilingMinor?: string;
}

export interface Payee {
  address: string;
  name?: string;
}

export interface Decision {
  id: string;
  status: "paid" | "denied" | "held" | "clarify" | "pending" | "failed" | "allowed";
  layer: "validator" | "task" | "passport" | "price" | "policy" | "simulation" | "approval" | "key" | "chain";
  /** Every rule of that layer that objected. */
  rules: string[];
  /** Whose limits objected, such as `account` or `team:research`. */
  scopes?: string[];
  message: string;
  value: string | null;
  txHash: string | null;
  remaining: Remaining | null;
  /** Set for a denial that time may lift, and for an approval that such an obstacle held up. */
  retryAfterSeconds?: number;
  candidates?: Payee[];
  taskId?: string;
  to?: string;
  amountMinor?: string;
  /** It, `token` and `amount` are missing if the proposal fitted no purse. */
  purse?: string;
  /** The token's symbol. */
  token?: string;
  /** In tokens. */
  amount?: string;
  /** The agent's own text. It is untrusted. */
  reference?: string;
  /** What left the account, once it is booked. Under x402's `upto` it may be less than amountMinor. */
  paidMinor?: string;
  createdAt: string;
  expiresAt?: string;
  /** Identifies a hold exactly as it stands. A task's or an orchestrator's token is not shown it. */
  digest?: string;
  /** How many more people must approve a hold. */
  approvalsLeft?: number;
  /** Who has approved it. A task's or an orchestrator's token is not shown this, or rejectedBy. */
  approvers?: string[];
  rejectedBy?: string;
  /** The reason that came with a rejection. */
  note?: string;
  /** Only in the reply to an answer that changed nothing. It says why, as in "Already approved by X. Your rejection did nothing." */
  noEffect?: string;
  /** Only in the reply to the approval of a payee's first payment. The ids of the other holds that this let through. */
  freed?: string[];
  /** Only in that reply too. The ids of those that stay held until a wait is over, or until this purchase is made. The server then approves them. */
  freedLater?: string[];
  /** The method and URL of a purchase. The agent chose it. */
  resource?: string;
  delivered?: boolean;
}

export interface Review extends Decision {
  proposer: string;
  agent?: string;
  user?: string;
  team?: string;
  payeeName?: string;
  /** The agent's own text. It is untrusted. */
  reason: string;
  key?: string;
}

export interface BudgetUnlistedPayees {
  maxPerTx: string;
  /** For one address in 24 hours. */
  maxPerPayee: string;
}

export interface Limit {
  scope: string;
  /** Its key in the policy. */
  rule: string;
  limit: string;
  spent?: string;
  reserved?: string;
  remaining?: string;
  /** When the next month begins, for a monthly limit. */
  resetsAt?: string;
  /** In the status, the limit comes from the entry "*". */
  default?: boolean;
  /** In the budget of a team's task, other teams use it too. It then has no `spent` or `reserved`, and has `remaining` only when that could refuse the task. */
  shared?: boolean;
}

export interface Purse {
  name: string;
  chainId: number;
  /** The symbol to put in proposals. */
  token: string;
  tokenAddress: string;
  decimals: number;
  /** In tokens. It is missing until the task has a key in the purse, which its first payment makes. */
  keyLeft?: string;
  keyLeftMinor?: string;
}

export interface Budget {
  taskId: string;
  team?: string;
  currency: string;
  budget: string;
  spent: string;
  reserved: string;
  maxPerTx: string;
  remaining: Remaining;
  token: string;
  decimals: number;
  payees: Payee[];
  /** Present if the policy lets the task pay other addresses too. `limits` has what is left of that allowance. */
  unlistedPayees?: BudgetUnlistedPayees;
  expiresAt: string;
  /** The task's own comes first. A payment must fit each that covers it. */
  limits: Limit[];
  /** Those that the task may pay from. */
  purses: Purse[];
}

export interface Task {
  taskId: string;
  agent?: string;
  user?: string;
  team?: string;
  state: "open" | "expired" | "stopped" | "closed";
  budget: string;
  spent: string;
  reserved: string;
  remaining: Remaining;
  key: string;
  /** The one that `key` and its cap are in. */
  purse?: string;
  /** That purse's symbol. */
  token?: string;
  /** In tokens. */
  cap?: string;
  /** In tokens. */
  capLeft?: string;
  capMinor: string;
  minted: boolean;
  openedBy?: string;
  openedAt: string;
  expiresAt: string;
  accessToken?: string;
}

export interface SellerText {
  name?: string;
  description?: string;
  /** A request's parameters and body, as JSON text. */
  input?: string;
}

export interface Seller {
  /** The seller chose it. */
  url: string;
  method: string;
  /** In the policy's currency, as listed. The seller may ask for more. */
  price: string;
  /** In tokens. */
  amount: string;
  amountMinor: string;
  /** Its symbol. */
  token: string;
  purse: string;
  network: string;
  scheme: "exact" | "upto";
  payTo: string;
  needsApproval?: boolean;
  /** The seller's own words, cut short. */
  untrusted: SellerText;
}

export interface Sellers {
  currency: string;
  sellers: Seller[];
  /** The limit left some out. */
  more?: boolean;
  /** Part of the Bazaar, or one purse's chain, could not be read. */
  incomplete?: boolean;
}

export interface Proposal {
  /** An address. A name gets `clarify`, with candidates. */
  to: string;
  amountMinor: string | bigint;
  /** The token's symbol or address. */
  token: string;
  /** For people to read. The policy may require one, and what it says decides nothing. */
  reason?: string | undefined;
  /** Needed only if several purses pay in the token, which otherwise gets `clarify`. */
  purse?: string | undefined;
  /** Such as an invoice's number. It is stored and reported, and never judged. */
  reference?: string | undefined;
  /** It defaults to the token's task. */
  taskId?: string | undefined;
  /** Within a task, a repeated key returns the first payment. */
  idempotencyKey?: string | undefined;
  /** If the agent's passport asks for one. */
  confirmationCode?: string | undefined;
}

export interface Terms {
  /** The most to pay. Under `upto`, the seller's highest price must fit it. Where it could mean several tokens, it must hold for each. */
  maxAmountMinor?: string | bigint | undefined;
  /** The most to pay, in the policy's currency. */
  maxPrice?: string | undefined;
  /** The only purse to pay from. By default, whichever fits the offer. */
  purse?: string | undefined;
  /** Stored and reported, and never judged. */
  reference?: string | undefined;
  reason?: string | undefined;
  /** A repeat of the same request carries the same voucher. */
  idempotencyKey?: string | undefined;
  confirmationCode?: string | undefined;
}

export interface TaskRequest {
  taskId: string;
  agent?: string | undefined;
  user?: string | undefined;
  /** It must be in the policy. A team's token gives every task its own. */
  team?: string | undefined;
  /** At most maxPerTask, which is its default. */
  budget?: string | undefined;
  /** At most the mandate's longest key lifetime. */
  ttl?: string | undefined;
  /** Begin to put the key onchain now. */
  mintNow?: boolean | undefined;
}

export interface SellerQuery {
  /** Words to seek in each seller's URL, name, description and tags. */
  q?: string | undefined;
  /** In the policy's currency. */
  maxPrice?: string | undefined;
  limit?: number | undefined;
}

export interface TaskQuery {
  /** Include closed tasks. */
  closed?: boolean | undefined;
  team?: string | undefined;
}

export interface DecisionQuery {
  /** Text in an id, team, agent, user, payee, rule, reason, reference or resource. */
  q?: string | undefined;
  status?: "paid" | "denied" | "held" | "clarify" | "pending" | "failed" | "allowed" | undefined;
  taskId?: string | undefined;
  team?: string | undefined;
}
