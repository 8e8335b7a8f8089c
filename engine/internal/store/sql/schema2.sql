-- Version 2: purses, rails, rolls and teams. schema2.go fills in what SQL alone cannot.
-- All that version 1 knew of belongs to purse 1. A default spares rewriting a table, and no later write relies on it.

-- This comes first because it locks the head, which waits out a running engine's write and fails its later ones.
ALTER TABLE head RENAME COLUMN quarantine_until TO restore_begun_at;
-- An unfinished restore begins again.
UPDATE head SET restore_begun_at = 0 WHERE restored;

-- One mandate, with its own place in the logs and its own price.
CREATE TABLE purses (
  id BIGINT PRIMARY KEY,
  name TEXT NOT NULL,
  status TEXT NOT NULL,
  chain_id BIGINT NOT NULL,
  account TEXT NOT NULL,
  module TEXT NOT NULL,
  token TEXT NOT NULL,
  symbol TEXT NOT NULL,
  decimals BIGINT NOT NULL,
  last_price TEXT NOT NULL,
  scan_started BOOLEAN NOT NULL,
  start_block BIGINT NOT NULL,
  start_serial BIGINT NOT NULL,
  scan_block BIGINT NOT NULL,
  scan_serial BIGINT NOT NULL,
  proven_block BIGINT NOT NULL,
  proven_serial BIGINT NOT NULL,
  recovering BOOLEAN NOT NULL,
  quarantine_until BIGINT NOT NULL,
  module_version BIGINT NOT NULL,
  mandate_id BIGINT NOT NULL,
  stopped_for TEXT NOT NULL,
  stray_windows BOOLEAN NOT NULL
);
-- Version 1 did not record the module and the token, so the engine fills them in.
INSERT INTO purses
  SELECT 1, 'main', 'current', chain_id, account, '', '', '', 0, last_price, scan_started, 0, 0,
    scan_block, scan_serial, scan_proven_block, scan_proven_serial, restored, 0, 1, 0, '', FALSE
  FROM head
  WHERE scan_started OR EXISTS (SELECT 1 FROM tasks) OR EXISTS (SELECT 1 FROM session_keys)
    OR EXISTS (SELECT 1 FROM proposals) OR EXISTS (SELECT 1 FROM transactions);
ALTER TABLE head DROP COLUMN last_price;
ALTER TABLE head DROP COLUMN scan_started;
ALTER TABLE head DROP COLUMN scan_block;
ALTER TABLE head DROP COLUMN scan_serial;
ALTER TABLE head DROP COLUMN scan_proven_block;
ALTER TABLE head DROP COLUMN scan_proven_serial;

ALTER TABLE tasks ADD COLUMN team TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN more_keys TEXT NOT NULL DEFAULT 'null';
ALTER TABLE tasks ADD COLUMN opened_by TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN lasts_until BIGINT NOT NULL DEFAULT 0;
CREATE INDEX tasks_of_team ON tasks (team, id) WHERE team <> '';
CREATE INDEX tasks_open_in_team ON tasks (team, closed_at, id) WHERE team <> '';
ALTER TABLE tokens ADD COLUMN team TEXT NOT NULL DEFAULT '';
ALTER TABLE tokens ADD COLUMN person TEXT NOT NULL DEFAULT '';
ALTER TABLE tokens ADD COLUMN max_value TEXT NOT NULL DEFAULT '0';
ALTER TABLE discrepancies ADD COLUMN purse BIGINT NOT NULL DEFAULT 1;

DROP INDEX session_keys_with_errand;
DROP INDEX session_keys_by_mint;
ALTER TABLE session_keys RENAME COLUMN errand TO awaited_change;
ALTER TABLE session_keys ADD COLUMN purse BIGINT NOT NULL DEFAULT 1;
CREATE INDEX session_keys_awaiting ON session_keys (awaited_change, purse, address) WHERE awaited_change <> '';
CREATE INDEX session_keys_by_mint ON session_keys (purse, minted_block) WHERE minted_block > 0;
CREATE INDEX session_keys_by_task ON session_keys (task_id, awaited_change);

-- A proposal that fitted no purse has purse 0, as has one of version 1 that was never reserved.
DROP INDEX proposals_by_block;
ALTER TABLE proposals ADD COLUMN team TEXT NOT NULL DEFAULT '';
ALTER TABLE proposals ADD COLUMN purse BIGINT NOT NULL DEFAULT 0;
ALTER TABLE proposals ADD COLUMN rail TEXT NOT NULL DEFAULT '';
CREATE INDEX proposals_by_block ON proposals (purse, block) WHERE block > 0;
CREATE INDEX proposals_of_team ON proposals (team, state, seq) WHERE team <> '';
CREATE INDEX proposals_reserved ON proposals (purse, rail, state, seq) WHERE state IN ('queued', 'signed');

UPDATE totals SET scope = 'queue:1' WHERE scope = 'queue';

DROP INDEX books_by_state;
ALTER TABLE books ADD COLUMN purse BIGINT NOT NULL DEFAULT 1;
ALTER TABLE books ADD COLUMN made_after BIGINT NOT NULL DEFAULT 0;
CREATE INDEX books_live ON books (purse) WHERE state <> 'closed';

ALTER TABLE slots ADD COLUMN taken_block BIGINT NOT NULL DEFAULT 0;
ALTER TABLE slots ADD COLUMN purse BIGINT NOT NULL DEFAULT 1;
CREATE INDEX slots_taken ON slots (purse, taken_block) WHERE taken_block > 0;

CREATE TABLE rolls (
  id TEXT PRIMARY KEY,
  purse BIGINT NOT NULL,
  epoch_number BIGINT NOT NULL,
  number BIGINT NOT NULL,
  start_slot BIGINT NOT NULL,
  kind BIGINT NOT NULL,
  unit_minor TEXT NOT NULL,
  first_slot BIGINT NOT NULL,
  end_slot BIGINT NOT NULL,
  stocked BIGINT NOT NULL,
  state TEXT NOT NULL,
  next_slot BIGINT NOT NULL,
  pending BIGINT NOT NULL,
  top_up_at BIGINT NOT NULL,
  pace_from BIGINT NOT NULL,
  stocked_at BIGINT NOT NULL,
  last_used_at BIGINT NOT NULL,
  accounted BIGINT NOT NULL,
  audited_block BIGINT NOT NULL
);
CREATE INDEX rolls_open ON rolls (purse) WHERE state <> 'closed';
CREATE INDEX rolls_by_slot ON rolls (epoch_number, number, purse, start_slot, id);

DROP INDEX fees_by_block;
ALTER TABLE fees ADD COLUMN purse BIGINT NOT NULL DEFAULT 1;
CREATE INDEX fees_by_block ON fees (purse, block);
ALTER TABLE fees ADD COLUMN subject_id TEXT NOT NULL DEFAULT '';
ALTER TABLE fees ADD COLUMN end_slot BIGINT NOT NULL DEFAULT 0;
ALTER TABLE fees ADD COLUMN price TEXT NOT NULL DEFAULT '0';
CREATE INDEX fees_for_slots ON fees (subject_id, end_slot) WHERE end_slot > 0;
-- Version 1 named only a fee's task and payee. A transaction carried one task's payments in the order of their arrival.
UPDATE fees SET subject_id = p.id
  FROM (SELECT tx_hash, position, task_id, payee, row_number() OVER (PARTITION BY tx_hash, task_id, payee ORDER BY position) AS nth
      FROM fees WHERE purpose = 'payment') AS f
    JOIN (SELECT id, tx_hash, task_id, payee, row_number() OVER (PARTITION BY tx_hash, task_id, payee ORDER BY seq) AS nth
      FROM proposals WHERE tx_hash <> '' AND state <> 'foreign') AS p USING (tx_hash, task_id, payee, nth)
  WHERE fees.tx_hash = f.tx_hash AND fees.position = f.position;

-- What payees have sent back. No budget counts it.
CREATE TABLE refunds (
  id TEXT PRIMARY KEY,
  seen_by BIGINT NOT NULL,
  purse BIGINT NOT NULL,
  tx_hash TEXT NOT NULL,
  block BIGINT NOT NULL,
  booked_at BIGINT NOT NULL,
  payee TEXT NOT NULL,
  payee_name TEXT NOT NULL,
  amount_minor TEXT NOT NULL,
  value TEXT NOT NULL,
  payment_id TEXT NOT NULL,
  task_id TEXT NOT NULL,
  agent TEXT NOT NULL,
  user_name TEXT NOT NULL,
  team TEXT NOT NULL,
  resource TEXT NOT NULL,
  reference TEXT NOT NULL
);
CREATE INDEX refunds_by_block ON refunds (seen_by, block);
CREATE INDEX refunds_by_booking ON refunds (booked_at, id);

-- How far each purse has looked for refunds.
CREATE TABLE refund_scans (
  purse BIGINT PRIMARY KEY,
  block BIGINT NOT NULL
);

-- The unlisted payees that agents wanted. No decision reads it.
CREATE TABLE payee_requests (
  payee TEXT NOT NULL,
  team TEXT NOT NULL,
  origin TEXT NOT NULL,
  task_id TEXT NOT NULL,
  attempts BIGINT NOT NULL,
  allowed BIGINT NOT NULL,
  value TEXT NOT NULL,
  first_at BIGINT NOT NULL,
  last_at BIGINT NOT NULL,
  last_id TEXT NOT NULL,
  PRIMARY KEY (payee, team, origin)
);
CREATE INDEX payee_requests_of_task ON payee_requests (task_id);
CREATE INDEX payee_requests_of_team ON payee_requests (team);
CREATE INDEX payee_requests_by_time ON payee_requests (last_at);

-- The rest get a new primary key, which SQLite cannot change in place.
ALTER TABLE transactions RENAME TO old_transactions;
CREATE TABLE transactions (
  chain_id BIGINT NOT NULL,
  relayer TEXT NOT NULL,
  nonce BIGINT NOT NULL,
  purse BIGINT NOT NULL,
  purpose TEXT NOT NULL,
  subjects TEXT NOT NULL,
  debit_minor TEXT NOT NULL,
  attempts TEXT NOT NULL,
  deadline BIGINT NOT NULL,
  block BIGINT NOT NULL,
  CONSTRAINT transactions_key PRIMARY KEY (chain_id, relayer, nonce)
);
INSERT INTO transactions
  SELECT (SELECT chain_id FROM head), relayer, nonce, 1, purpose, subjects, '0', attempts, deadline, block FROM old_transactions;
DROP TABLE old_transactions;
CREATE INDEX transactions_open ON transactions (purse) WHERE block = 0;
CREATE INDEX transactions_by_block ON transactions (purse, block) WHERE block > 0;

ALTER TABLE outflows RENAME TO old_outflows;
CREATE TABLE outflows (
  tx_hash TEXT NOT NULL,
  log_index BIGINT NOT NULL,
  purse BIGINT NOT NULL,
  block BIGINT NOT NULL,
  proposal_id TEXT NOT NULL,
  payee TEXT NOT NULL,
  amount_minor TEXT NOT NULL,
  CONSTRAINT outflows_key PRIMARY KEY (tx_hash, log_index, purse)
);
INSERT INTO outflows SELECT tx_hash, log_index, 1, block, proposal_id, payee, amount_minor FROM old_outflows;
DROP TABLE old_outflows;
CREATE INDEX outflows_by_block ON outflows (purse, block);
CREATE INDEX outflows_by_proposal ON outflows (proposal_id);

ALTER TABLE anchors RENAME TO old_anchors;
CREATE TABLE anchors (
  purse BIGINT NOT NULL,
  number BIGINT NOT NULL,
  hash TEXT NOT NULL,
  CONSTRAINT anchors_key PRIMARY KEY (purse, number)
);
INSERT INTO anchors SELECT 1, number, hash FROM old_anchors;
DROP TABLE old_anchors;
