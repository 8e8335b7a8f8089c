# Code generated from openapi.yaml by `go run ./sdk/internal/generate`. DO NOT EDIT.
"""Replies are dataclasses, and the keyword arguments of calls are TypedDicts."""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import Literal, NotRequired, TypedDict


@dataclass(frozen=True, kw_only=True)
class Remaining:
    task: Decimal
    day: Decimal
    key_minor: int
    ceiling_minor: int | None = None


@dataclass(frozen=True, kw_only=True)
class Payee:
    address: str
    name: str | None = None


@dataclass(frozen=True, kw_only=True)
class Decision:
    id: str
    status: Literal["paid", "denied", "held", "clarify", "pending", "failed", "allowed"]
    layer: Literal["validator", "task", "passport", "price", "policy", "simulation", "approval", "key", "chain"]
    rules: list[str] = field(default_factory=list)
    """Every rule of that layer that objected."""
    scopes: list[str] = field(default_factory=list)
    """Whose limits objected, such as `account` or `team:research`."""
    message: str
    value: Decimal | None = None
    tx_hash: str | None = None
    remaining: Remaining | None = None
    retry_after_seconds: int | None = None
    """Set for a denial that time may lift, and for an approval that such an obstacle held up."""
    candidates: list[Payee] = field(default_factory=list)
    task_id: str | None = None
    to: str | None = None
    amount_minor: int | None = None
    purse: str | None = None
    """It, `token` and `amount` are missing if the proposal fitted no purse."""
    token: str | None = None
    """The token's symbol."""
    amount: Decimal | None = None
    """In tokens."""
    reference: str | None = None
    """The agent's own text. It is untrusted."""
    paid_minor: int | None = None
    """What left the account, once it is booked. Under x402's `upto` it may be less than amountMinor."""
    created_at: datetime
    expires_at: datetime | None = None
    digest: str | None = None
    """Identifies a hold exactly as it stands. A task's or an orchestrator's token is not shown it."""
    approvals_left: int | None = None
    """How many more people must approve a hold."""
    approvers: list[str] = field(default_factory=list)
    """Who has approved it. A task's or an orchestrator's token is not shown this, or rejectedBy."""
    rejected_by: str | None = None
    note: str | None = None
    """The reason that came with a rejection."""
    no_effect: str | None = None
    """Only in the reply to an answer that changed nothing. It says why, as in \"Already approved by X. Your rejection did nothing.\""""
    freed: list[str] = field(default_factory=list)
    """Only in the reply to the approval of a payee's first payment. The ids of the other holds that this let through."""
    freed_later: list[str] = field(default_factory=list)
    """Only in that reply too. The ids of those that stay held until a wait is over, or until this purchase is made. The server then approves them."""
    resource: str | None = None
    """The method and URL of a purchase. The agent chose it."""
    delivered: bool | None = None


@dataclass(frozen=True, kw_only=True)
class Review(Decision):
    proposer: str
    agent: str | None = None
    user: str | None = None
    team: str | None = None
    payee_name: str | None = None
    reason: str
    """The agent's own text. It is untrusted."""
    key: str | None = None


@dataclass(frozen=True, kw_only=True)
class BudgetUnlistedPayees:
    max_per_tx: Decimal
    max_per_payee: Decimal
    """For one address in 24 hours."""


@dataclass(frozen=True, kw_only=True)
class Limit:
    scope: str
    rule: str
    """Its key in the policy."""
    limit: Decimal
    spent: Decimal | None = None
    reserved: Decimal | None = None
    remaining: Decimal | None = None
    resets_at: datetime | None = None
    """When the next month begins, for a monthly limit."""
    default: bool | None = None
    """In the status, the limit comes from the entry \"*\"."""
    shared: bool | None = None
    """In the budget of a team's task, other teams use it too. It then has no `spent` or `reserved`, and has `remaining` only when that could refuse the task."""


@dataclass(frozen=True, kw_only=True)
class Purse:
    name: str
    chain_id: int
    token: str
    """The symbol to put in proposals."""
    token_address: str
    decimals: int
    key_left: Decimal | None = None
    """In tokens. It is missing until the task has a key in the purse, which its first payment makes."""
    key_left_minor: int | None = None


@dataclass(frozen=True, kw_only=True)
class Budget:
    task_id: str
    team: str | None = None
    currency: str
    budget: Decimal
    spent: Decimal
    reserved: Decimal
    max_per_tx: Decimal
    remaining: Remaining
    token: str
    decimals: int
    payees: list[Payee] = field(default_factory=list)
    unlisted_payees: BudgetUnlistedPayees | None = None
    """Present if the policy lets the task pay other addresses too. `limits` has what is left of that allowance."""
    expires_at: datetime
    limits: list[Limit] = field(default_factory=list)
    """The task's own comes first. A payment must fit each that covers it."""
    purses: list[Purse] = field(default_factory=list)
    """Those that the task may pay from."""


@dataclass(frozen=True, kw_only=True)
class Task:
    task_id: str
    agent: str | None = None
    user: str | None = None
    team: str | None = None
    state: Literal["open", "expired", "stopped", "closed"]
    budget: Decimal
    spent: Decimal
    reserved: Decimal
    remaining: Remaining
    key: str
    purse: str | None = None
    """The one that `key` and its cap are in."""
    token: str | None = None
    """That purse's symbol."""
    cap: Decimal | None = None
    """In tokens."""
    cap_left: Decimal | None = None
    """In tokens."""
    cap_minor: int
    minted: bool
    opened_by: str | None = None
    opened_at: datetime
    expires_at: datetime
    access_token: str | None = field(default=None, repr=False)


@dataclass(frozen=True, kw_only=True)
class SellerText:
    name: str | None = None
    description: str | None = None
    input: str | None = None
    """A request's parameters and body, as JSON text."""


@dataclass(frozen=True, kw_only=True)
class Seller:
    url: str
    """The seller chose it."""
    method: str
    price: Decimal
    """In the policy's currency, as listed. The seller may ask for more."""
    amount: Decimal
    """In tokens."""
    amount_minor: int
    token: str
    """Its symbol."""
    purse: str
    network: str
    scheme: Literal["exact", "upto"]
    pay_to: str
    needs_approval: bool | None = None
    untrusted: SellerText
    """The seller's own words, cut short."""


@dataclass(frozen=True, kw_only=True)
class Sellers:
    currency: str
    sellers: list[Seller] = field(default_factory=list)
    more: bool | None = None
    """The limit left some out."""
    incomplete: bool | None = None
    """Part of the Bazaar, or one purse's chain, could not be read."""


class Proposal(TypedDict):
    to: str
    """An address. A name gets `clarify`, with candidates."""
    amount_minor: int | str
    token: str
    """The token's symbol or address."""
    reason: NotRequired[str | None]
    """For people to read. The policy may require one, and what it says decides nothing."""
    purse: NotRequired[str | None]
    """Needed only if several purses pay in the token, which otherwise gets `clarify`."""
    reference: NotRequired[str | None]
    """Such as an invoice's number. It is stored and reported, and never judged."""
    task_id: NotRequired[str | None]
    """It defaults to the token's task."""
    idempotency_key: NotRequired[str | None]
    """Within a task, a repeated key returns the first payment."""
    confirmation_code: NotRequired[str | None]
    """If the agent's passport asks for one."""


class Terms(TypedDict):
    max_amount_minor: NotRequired[int | str | None]
    """The most to pay. Under `upto`, the seller's highest price must fit it. Where it could mean several tokens, it must hold for each."""
    max_price: NotRequired[Decimal | int | str | None]
    """The most to pay, in the policy's currency."""
    purse: NotRequired[str | None]
    """The only purse to pay from. By default, whichever fits the offer."""
    reference: NotRequired[str | None]
    """Stored and reported, and never judged."""
    reason: NotRequired[str | None]
    idempotency_key: NotRequired[str | None]
    """A repeat of the same request carries the same voucher."""
    confirmation_code: NotRequired[str | None]


class TaskRequest(TypedDict):
    task_id: str
    agent: NotRequired[str | None]
    user: NotRequired[str | None]
    team: NotRequired[str | None]
    """It must be in the policy. A team's token gives every task its own."""
    budget: NotRequired[Decimal | int | str | None]
    """At most maxPerTask, which is its default."""
    ttl: NotRequired[str | None]
    """At most the mandate's longest key lifetime."""
    mint_now: NotRequired[bool | None]
    """Begin to put the key onchain now."""


class SellerQuery(TypedDict):
    q: NotRequired[str | None]
    """Words to seek in each seller's URL, name, description and tags."""
    max_price: NotRequired[Decimal | int | str | None]
    """In the policy's currency."""
    limit: NotRequired[int | None]


class TaskQuery(TypedDict):
    closed: NotRequired[bool | None]
    """Include closed tasks."""
    team: NotRequired[str | None]


class DecisionQuery(TypedDict):
    q: NotRequired[str | None]
    """Text in an id, team, agent, user, payee, rule, reason, reference or resource."""
    status: NotRequired[Literal["paid", "denied", "held", "clarify", "pending", "failed", "allowed"] | None]
    task_id: NotRequired[str | None]
    team: NotRequired[str | None]
