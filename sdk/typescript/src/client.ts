import { Api, mayPass } from "./api.js";
import { ApiError, HeldError, NoAnswerError, RefusedError } from "./errors.js";
import { type Fetch, FIRST_PAUSE_MS, sleep } from "./io.js";
import type { Budget, Decision, DecisionQuery, Proposal, Review, SellerQuery, Sellers, Task, TaskQuery, TaskRequest } from "./types.js";

const LONG_POLL_SECONDS = 30;

export interface PurserOptions {
  /** Where `purser serve` listens, such as "http://127.0.0.1:8402". */
  url: string;
  /** A task's token, or an orchestrator's for the calls about tasks. */
  token: string;
  /** The most that one call may take, with its retries. The default is two minutes. */
  timeoutMs?: number;
  /** How often a call is repeated after no reply, a 429 or a 5xx. The default is 4. */
  retries?: number;
  /** Makes the requests to the server. The default is the global `fetch`. */
  fetch?: Fetch;
}

export interface CallOptions {
  signal?: AbortSignal | null | undefined;
}

export interface ProposeOptions extends CallOptions {
  /** How long the server waits for the chain before it answers `pending`, up to 60. The default is 10. */
  waitSeconds?: number;
}

/** One token's access to a Purser server. */
export class Purser {
  /** @internal */
  readonly api: Api;

  constructor(options: PurserOptions) {
    const { url, token, retries = 4, timeoutMs = 120_000 } = options;
    this.api = new Api(url, token, options.fetch ?? ((to, init) => fetch(to, init)), retries, timeoutMs);
  }

  /**
   * Asks for a payment. The decision is `paid`, or `pending` if the chain is slow: pass it to `wait`.
   * @throws {RefusedError} if it will not be paid.
   * @throws {HeldError} if a person must approve it.
   * @throws {NoAnswerError} if it may or may not have been taken.
   */
  async propose(proposal: Proposal, { signal, waitSeconds = 10 }: ProposeOptions = {}): Promise<Decision> {
    const idempotencyKey = proposal.idempotencyKey || crypto.randomUUID();
    const fields = { ...proposal, idempotencyKey };
    const call = { method: "POST", path: "/v1/proposals", expect: "status", fields, waitSeconds, idempotencyKey, signal } as const;
    const decision = await this.api.call<Decision>(call);
    if (decision.status === "held") throw new HeldError(decision, idempotencyKey);
    return unlessRefused(decision);
  }

  /** Screens a proposal, and pays nothing. A refusal is returned, not thrown, and `allowed` means that it would be paid. */
  async check(proposal: Proposal, { signal }: CallOptions = {}): Promise<Decision> {
    return this.api.call<Decision>({ method: "POST", path: "/v1/checks", expect: "status", fields: proposal, signal });
  }

  /** The decision as it stands, whatever it is. */
  async decision(of: string | Decision | HeldError, { signal }: CallOptions = {}): Promise<Decision> {
    return this.api.call<Decision>({ method: "GET", path: proposalPath(of), expect: "status", signal });
  }

  /**
   * Waits while a payment is held or pending. Only `signal` limits the wait, which outlasts a server that is down.
   * The decision is `paid`, or `allowed` for an approved purchase, whose request must then be made again.
   * @throws {RefusedError} if it was rejected, was withdrawn, ran out or failed.
   */
  async wait(of: string | Decision | HeldError, { signal }: CallOptions = {}): Promise<Decision> {
    const call = { method: "GET", path: proposalPath(of), expect: "status", waitSeconds: LONG_POLL_SECONDS, signal } as const;
    for (;;) {
      let pause = FIRST_PAUSE_MS;
      try {
        const decision = await this.api.call<Decision>(call);
        if (decision.status !== "held" && decision.status !== "pending") return unlessRefused(decision);
      } catch (error) {
        if (error instanceof ApiError && mayPass(error)) pause = Math.max(pause, (error.retryAfterSeconds ?? 0) * 1000);
        else if (!(error instanceof NoAnswerError)) throw error;
      }
      await sleep(pause, signal);
    }
  }

  /** Ends a hold. Read the status: it is `denied`, unless an approval came first. */
  async withdraw(of: string | Decision | HeldError, { signal }: CallOptions = {}): Promise<Decision> {
    return this.api.call<Decision>({ method: "POST", path: `${proposalPath(of)}/withdraw`, expect: "status", signal });
  }

  /** What the token's task may still spend, and on what. */
  async budget({ signal }: CallOptions = {}): Promise<Budget> {
    return this.api.call<Budget>({ method: "GET", path: "/v1/budget", expect: "budget", signal });
  }

  /** Searches the server's Bazaar for sellers that the task could pay, cheapest first. */
  async findSellers(query: SellerQuery = {}, { signal }: CallOptions = {}): Promise<Sellers> {
    return this.api.call<Sellers>({ method: "GET", path: "/v1/sellers", expect: "sellers", fields: query, signal });
  }

  /** Opens a task. Give its `accessToken` to the agent. This and the calls below need an orchestrator's or an operator's token. */
  async openTask(request: TaskRequest, { signal }: CallOptions = {}): Promise<Task & { accessToken: string }> {
    const call = { method: "POST", path: "/v1/tasks", expect: "accessToken", fields: request, signal } as const;
    return this.api.call<Task & { accessToken: string }>(call);
  }

  async task(taskId: string, { signal }: CallOptions = {}): Promise<Task> {
    return this.api.call<Task>({ method: "GET", path: taskPath(taskId), expect: "taskId", signal });
  }

  /** Every task that matches, in order of id. */
  async *tasks(query: TaskQuery = {}, { signal }: CallOptions = {}): AsyncGenerator<Task, void> {
    let after: string | undefined;
    do {
      const fields = { ...query, after };
      const { tasks } = await this.api.call<{ tasks: Task[] }>({ method: "GET", path: "/v1/tasks", expect: "tasks", fields, signal });
      yield* tasks;
      after = tasks.at(-1)?.taskId;
    } while (after);
  }

  /** Raises a task's budget to a new total, in the policy's currency. */
  async raiseBudget(taskId: string, budget: string, { signal }: CallOptions = {}): Promise<Task> {
    return this.api.call<Task>({ method: "POST", path: `${taskPath(taskId)}/raise`, expect: "taskId", fields: { budget }, signal });
  }

  /** Ends a task, with its key, its token and its holds. */
  async closeTask(taskId: string, { signal }: CallOptions = {}): Promise<Task> {
    return this.api.call<Task>({ method: "POST", path: `${taskPath(taskId)}/close`, expect: "taskId", signal });
  }

  /** Every decision that matches, newest first. An orchestrator gets those of its own tasks, or its team's. */
  async *decisions(query: DecisionQuery = {}, { signal }: CallOptions = {}): AsyncGenerator<Review, void> {
    let cursor: string | undefined;
    do {
      const call = { method: "GET", path: "/v1/proposals", expect: "proposals", fields: { ...query, cursor }, signal } as const;
      const page: { proposals: Review[]; next?: string } = await this.api.call<typeof page>(call);
      yield* page.proposals;
      cursor = page.next;
    } while (cursor);
  }
}

function unlessRefused(decision: Decision): Decision {
  if (["denied", "clarify", "failed"].includes(decision.status)) throw new RefusedError(decision);
  return decision;
}

function proposalPath(of: string | Decision | HeldError): string {
  return `/v1/proposals/${segment(typeof of === "string" ? of : "decision" in of ? of.decision.id : of.id)}`;
}

function taskPath(taskId: string): string {
  return `/v1/tasks/${segment(taskId)}`;
}

function segment(id: string): string {
  // These would lead to another route.
  if (!id || id === "." || id === "..") throw new TypeError(`"${id}" is not an id`);
  return encodeURIComponent(id);
}
