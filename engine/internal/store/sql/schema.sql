-- Version 1. The same statements run on SQLite and PostgreSQL.
-- Times are microseconds since 1970, and 0 means none. Amounts are exact decimals in text.
-- Addresses and hashes are lower-case hex, and '' means none.

-- One row. Every write locks it first, which puts all writers in one order.
CREATE TABLE head (
  id BIGINT PRIMARY KEY,
  chain_id BIGINT NOT NULL,
  account TEXT NOT NULL,
  clock BIGINT NOT NULL,
  proposal_seq BIGINT NOT NULL,
  audit_seq BIGINT NOT NULL,
  audit_hash TEXT NOT NULL,
  last_price TEXT NOT NULL,
  stopped_by TEXT NOT NULL,
  restored BOOLEAN NOT NULL,
  quarantine_until BIGINT NOT NULL,
  scan_started BOOLEAN NOT NULL,
  scan_block BIGINT NOT NULL,
  scan_serial BIGINT NOT NULL,
  scan_proven_block BIGINT NOT NULL,
  scan_proven_serial BIGINT NOT NULL,
  moved_to TEXT NOT NULL,
  revision BIGINT NOT NULL
);

CREATE TABLE tasks (
  id TEXT PRIMARY KEY,
  agent TEXT NOT NULL,
  user_name TEXT NOT NULL,
  budget TEXT NOT NULL,
  ttl BIGINT NOT NULL,
  token_hash TEXT NOT NULL UNIQUE,
  key_address TEXT NOT NULL,
  opened_at BIGINT NOT NULL,
  closed_at BIGINT NOT NULL
);
CREATE INDEX tasks_by_closing ON tasks (closed_at, id);

CREATE TABLE session_keys (
  address TEXT PRIMARY KEY,
  task_id TEXT NOT NULL,
  sealed TEXT NOT NULL,
  cap_minor TEXT NOT NULL,
  expires_at BIGINT NOT NULL,
  sequence BIGINT NOT NULL,
  signed_grant TEXT NOT NULL,
  minted_block BIGINT NOT NULL,
  stopped TEXT NOT NULL,
  errand TEXT NOT NULL
);
CREATE INDEX session_keys_with_errand ON session_keys (errand, address) WHERE errand <> '';
CREATE INDEX session_keys_by_mint ON session_keys (minted_block) WHERE minted_block > 0;

CREATE TABLE proposals (
  id TEXT PRIMARY KEY,
  seq BIGINT NOT NULL,
  created_at BIGINT NOT NULL,
  proposer TEXT NOT NULL,
  task_id TEXT NOT NULL,
  agent TEXT NOT NULL,
  user_name TEXT NOT NULL,
  payee TEXT NOT NULL,
  amount_minor TEXT NOT NULL,
  value TEXT NOT NULL,
  reason TEXT NOT NULL,
  idempotency_key TEXT NOT NULL,
  resource TEXT NOT NULL,
  state TEXT NOT NULL,
  expires_at BIGINT NOT NULL,
  key_address TEXT NOT NULL,
  voucher_nonce TEXT NOT NULL,
  tx_hash TEXT NOT NULL,
  block BIGINT NOT NULL,
  booked_at BIGINT NOT NULL,
  paid_minor TEXT NOT NULL,
  paid_value TEXT NOT NULL,
  detail TEXT NOT NULL
);
CREATE INDEX proposals_by_state ON proposals (state, seq);
CREATE INDEX proposals_by_task ON proposals (task_id, state, seq);
CREATE UNIQUE INDEX proposals_by_idempotency_key ON proposals (idempotency_key) WHERE idempotency_key <> '';
CREATE UNIQUE INDEX proposals_by_voucher ON proposals (voucher_nonce) WHERE voucher_nonce <> '';
CREATE INDEX proposals_by_transaction ON proposals (tx_hash) WHERE tx_hash <> '';
CREATE INDEX proposals_by_block ON proposals (block) WHERE block > 0;
CREATE INDEX proposals_by_booking ON proposals (booked_at) WHERE booked_at > 0;

-- Running sums, so that a decision never adds up history.
CREATE TABLE totals (
  scope TEXT PRIMARY KEY,
  reserved TEXT NOT NULL,
  booked TEXT NOT NULL,
  last_reserved_at BIGINT NOT NULL
);

-- What a scope's booked total was at each moment. A rolling window is the total now minus the total then.
CREATE TABLE tallies (
  scope TEXT NOT NULL,
  at BIGINT NOT NULL,
  booked TEXT NOT NULL,
  PRIMARY KEY (scope, at)
);

CREATE TABLE books (
  id TEXT PRIMARY KEY,
  task_id TEXT NOT NULL,
  key_address TEXT NOT NULL,
  sequence BIGINT NOT NULL,
  payee TEXT NOT NULL,
  unit_minor TEXT NOT NULL,
  slots BIGINT NOT NULL,
  valid_until BIGINT NOT NULL,
  state TEXT NOT NULL,
  next_slot BIGINT NOT NULL,
  pending BIGINT NOT NULL,
  used BIGINT NOT NULL,
  first_abandoned BIGINT NOT NULL,
  last_used_at BIGINT NOT NULL
);
CREATE INDEX books_by_state ON books (state);
CREATE INDEX books_by_task ON books (task_id, last_used_at);

CREATE TABLE slots (
  nonce TEXT PRIMARY KEY,
  book_id TEXT NOT NULL
);

CREATE TABLE transactions (
  relayer TEXT NOT NULL,
  nonce BIGINT NOT NULL,
  purpose TEXT NOT NULL,
  subjects TEXT NOT NULL,
  attempts TEXT NOT NULL,
  deadline BIGINT NOT NULL,
  block BIGINT NOT NULL,
  PRIMARY KEY (relayer, nonce)
);
CREATE INDEX transactions_by_block ON transactions (block);

CREATE TABLE fees (
  tx_hash TEXT NOT NULL,
  position BIGINT NOT NULL,
  block BIGINT NOT NULL,
  booked_at BIGINT NOT NULL,
  purpose TEXT NOT NULL,
  task_id TEXT NOT NULL,
  payee TEXT NOT NULL,
  gas_wei TEXT NOT NULL,
  l1_fee_wei TEXT NOT NULL,
  PRIMARY KEY (tx_hash, position)
);
CREATE INDEX fees_by_block ON fees (block);
CREATE INDEX fees_by_booking ON fees (booked_at);

-- What the chain's logs say left the account. Only the scan writes it, so that it can be held against the books.
CREATE TABLE outflows (
  tx_hash TEXT NOT NULL,
  log_index BIGINT NOT NULL,
  block BIGINT NOT NULL,
  proposal_id TEXT NOT NULL,
  payee TEXT NOT NULL,
  amount_minor TEXT NOT NULL,
  PRIMARY KEY (tx_hash, log_index)
);
CREATE INDEX outflows_by_block ON outflows (block);
CREATE INDEX outflows_by_proposal ON outflows (proposal_id);

-- Blocks that conclusions were drawn from. If one leaves the chain, those conclusions are undone.
CREATE TABLE anchors (
  number BIGINT PRIMARY KEY,
  hash TEXT NOT NULL
);

CREATE TABLE discrepancies (
  id TEXT PRIMARY KEY,
  found_at BIGINT NOT NULL,
  kind TEXT NOT NULL,
  message TEXT NOT NULL,
  key_address TEXT NOT NULL,
  tx_hash TEXT NOT NULL,
  amount_minor TEXT NOT NULL,
  acknowledged_at BIGINT NOT NULL
);
CREATE INDEX discrepancies_open ON discrepancies (found_at, id) WHERE acknowledged_at = 0;

-- The last known value of something whose changes are audited.
CREATE TABLE marks (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
);

CREATE TABLE audit (
  seq BIGINT PRIMARY KEY,
  at BIGINT NOT NULL,
  kind TEXT NOT NULL,
  subject TEXT NOT NULL,
  body TEXT NOT NULL,
  hash TEXT NOT NULL
);
CREATE INDEX audit_by_subject ON audit (subject, seq);
CREATE INDEX audit_by_kind ON audit (kind, seq);

-- The bearer tokens of people and programs other than agents. Names are never reused.
CREATE TABLE tokens (
  name TEXT PRIMARY KEY,
  role TEXT NOT NULL,
  hash TEXT NOT NULL UNIQUE,
  created_at BIGINT NOT NULL,
  expires_at BIGINT NOT NULL,
  revoked_at BIGINT NOT NULL
);

-- How far each webhook has been told of the audit log.
CREATE TABLE subscribers (
  name TEXT PRIMARY KEY,
  seq BIGINT NOT NULL,
  attempts BIGINT NOT NULL,
  due_at BIGINT NOT NULL
);
