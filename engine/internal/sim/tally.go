package sim

// happening is a kind of event that histories count: a fault, an outcome or an exemption.
type happening int

// The happenings, in the order of their names.
const (
	paidByOrder happening = iota
	paidByOperation
	paidByVoucher
	paidByRoll
	paidByPermit2
	chargedInPart
	stocksMined
	endedFailed
	endedDenied
	deniedByMonth
	deniedByTeam
	deniedByUser
	deniedByPayee
	deniedByPurse
	paidFromSecond
	paidToStranger
	pendingAtMonthsEnd
	held
	approved
	holdDenied
	repeated
	rotated
	closed
	stopped
	policyEdit
	severalEngines
	kill
	restore
	moduleChange
	upgrade
	smallClockJump
	hugeClockJump
	leap
	windowCrossed
	reorg
	reorgPastConfirmations
	laggingAnswer
	nodeError
	lostReply
	droppedLog
	missingReceipt
	orphanReceipt
	falseRefusal
	slowSigner
	deadSigner
	storeError
	rerunWrite
	lostCommitReply
	stall
	priceOutage
	droppedPool
	congestion
	feeSpike
	operationsSideBySide
	operationReplaced
	replayed
	collectedLate
	neverCollected
	frozen
	mandateReplaced
	nonceCancelledByOwner
	withdrawn
	tokenBlocked
	theftByKey
	theftByIssuer
	theftByVoucher
	theftByBook
	theftOfIdleSlot
	theftOfGivenSlot
	theftByStock
	theftByDrop
	theftConcealed
	theftLanded
	purseStopped
	// Exemptions need not happen.
	exemptRevived
	exemptLostRefund
	exemptLostAnswer
	exemptHiddenVoucher
	exemptRecovered
	exemptUnknownModule
	exemptUnknownAgent
	exemptForgottenMint
	exemptForgottenBook
	exemptOverdueBook
	exemptEarlyDrop
	exemptLikePurchase
	exemptDuringRestore
	exemptChargedMore
	exemptLowered
	exemptHiddenCancellation
	exemptErasedStock
	happenings
)

var happeningNames = [happenings]string{
	paidByOrder: "paid by order", paidByOperation: "paid by user operation", paidByVoucher: "paid by a book's voucher",
	paidByRoll: "paid by a roll's voucher", paidByPermit2: "paid by Permit2", chargedInPart: "of those, charged in part", stocksMined: "stocks", endedFailed: "failed", endedDenied: "denied",
	deniedByMonth: "of those, by a month's limit", deniedByTeam: "by a team's", deniedByUser: "by a user's", deniedByPayee: "by a payee's", deniedByPurse: "by a purse's",
	paidToStranger: "paid to an unlisted payee", paidFromSecond: "paid from a second purse", pendingAtMonthsEnd: "reserved in one month and paid in the next",
	held: "holds", approved: "approvals", holdDenied: "holds denied", repeated: "repeats by idempotency key", rotated: "rotations", closed: "tasks closed",
	stopped: "stops", policyEdit: "policy edits", severalEngines: "histories with several engines", kill: "kills", restore: "restores",
	moduleChange: "changes of module", upgrade: "of those, upgrades", smallClockJump: "clock jumps under ten minutes", hugeClockJump: "clock jumps of hours or days",
	leap: "leaps in time", windowCrossed: "histories with payments over more than 24 hours", reorg: "reorgs", reorgPastConfirmations: "reorgs of confirmed blocks",
	laggingAnswer: "lagging answers", nodeError: "node errors", lostReply: "lost replies", droppedLog: "dropped logs", missingReceipt: "missing receipts",
	orphanReceipt: "receipts of another branch", falseRefusal: "false refusals by the bundler", slowSigner: "slow signatures", deadSigner: "signer errors",
	storeError: "database errors", rerunWrite: "writes run twice", lostCommitReply: "commits reported as failed", stall: "stalls", priceOutage: "price outages",
	droppedPool: "emptied mempools", congestion: "congestions", feeSpike: "fee spikes", replayed: "old signatures replayed",
	operationsSideBySide: "operations sent beside another", operationReplaced: "operations replaced",
	collectedLate: "vouchers collected late", neverCollected: "vouchers never collected", frozen: "freezes", mandateReplaced: "new mandates",
	nonceCancelledByOwner: "nonces cancelled", withdrawn: "owner's transfers", tokenBlocked: "pauses and blacklistings",
	theftByKey: "thefts with a session key", theftByIssuer: "thefts with the issuer", theftByVoucher: "thefts of a book's slot", theftByBook: "books opened by the thief",
	theftOfIdleSlot: "thefts of an idle slot", theftOfGivenSlot: "thefts of a purchase's slot", theftByStock: "stocks by the thief", theftByDrop: "drops by the thief",
	theftConcealed: "thefts that nodes conceal", theftLanded: "thefts that landed", purseStopped: "purses stopped", exemptRevived: "exempt: revived by a deep reorg",
	exemptLostRefund: "exempt: refund lost in a deep reorg", exemptLostAnswer: "exempt: approval lost in a restore",
	exemptHiddenVoucher: "exempt: unknown voucher in dropped logs", exemptRecovered: "exempt: misnamed after a restore",
	exemptUnknownModule: "exempt: in a module that the backup does not know", exemptUnknownAgent: "exempt: by a key that the backup does not know",
	exemptForgottenMint: "exempt: alarm at a forgotten mint", exemptForgottenBook: "exempt: idle slots of a forgotten book",
	exemptOverdueBook: "exempt: idle slots past their hour", exemptEarlyDrop: "exempt: slot dropped before a deep reorg",
	exemptLikePurchase: "exempt: theft that upto allows", exemptDuringRestore: "exempt: no alarm during a restore",
	exemptHiddenCancellation: "exempt: alarm at a cancellation in dropped logs",
	exemptChargedMore:        "exempt: charged more after a deep reorg", exemptLowered: "exempt: ceiling lowered while a payment waited",
	exemptErasedStock: "exempt: slot of a stock that is gone without trace",
}

// tally counts each happening.
type tally [happenings]int

func (t *tally) add(other *tally) {
	for h, n := range other {
		t[h] += n
	}
}

func (t *tally) paid() int {
	return t[paidByOrder] + t[paidByOperation] + t[paidByVoucher] + t[paidByRoll] + t[paidByPermit2]
}
