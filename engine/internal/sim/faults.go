package sim

import (
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

// faults is all that can go wrong, or change. Each runs in a thread of its own, and may sleep until it is over.
var faults = []func(*world){
	(*world).killHost, (*world).killHost, (*world).backUpAndRestore, (*world).changeModule, (*world).editPolicy, (*world).pressStop,
	(*world).jumpClock, (*world).jumpClock, (*world).leapAhead, (*world).leapAhead, (*world).slowDown,
	(*world).reorg, (*world).reorg, (*world).dropPools, (*world).congest, (*world).spikeFees, (*world).replay,
	(*world).spoilWeather, (*world).spoilWeather, (*world).spoilWeather, (*world).spoilWeather,
	(*world).freeze, (*world).replaceMandate, (*world).cancelNonce, (*world).withdraw, (*world).blockToken,
	(*world).steal, (*world).steal,
}

// runFaults draws from a part of the faults, which differs by history: some faults show only if others stay away.
func (w *world) runFaults() {
	chosen := slices.DeleteFunc(slices.Clone(faults), func(func(*world)) bool { return w.oneIn(2) })
	for most := pick(w.dice, 4, 8, 12); len(chosen) > 0; {
		w.sleep(w.between(0, time.Duration(most)*w.pace))
		fault := pick(w.dice, chosen...)
		w.module = pick(w.dice, w.configured()...)
		w.spawn(w.trouble, "fault", func() { fault(w) })
	}
}

// endFaults puts everything right that lasts, and has an engine run on the newest config.
func (w *world) endFaults() {
	w.tracef("faults stop")
	w.faultsEndedAt = w.now
	w.kill(w.trouble)
	w.network.congested, w.network.baseFeeWei, w.pace = false, big.NewInt(gwei), w.blockTime
	for _, h := range w.hosts {
		if h.weather, h.skew, h.nextSkew = (weather{}), 0, 0; h.process.dead || h.engine == nil || !slices.Contains(w.configured(), h.module) {
			h.restart()
		}
	}
	w.nextBlock()
	w.send(pause{on: false})
	for _, payee := range payees {
		w.send(blacklist{payee: payee, on: false})
	}
	for _, module := range w.configured() {
		if w.mandate(module).Status != money.MandateActive {
			w.renewMandate(module)
		}
	}
	w.replay()
}

// awhile sleeps for a few blocks.
func (w *world) awhile() { w.sleep(w.between(w.pace/4, 8*w.pace)) }

func (w *world) send(e entry) { w.network.direct = append(w.network.direct, e) }

// oftenAfter sleeps, in half of its calls, until a payment has just entered a state. By chance alone, few faults would come at the worst moment.
func (w *world) oftenAfter(state money.State) {
	if w.oneIn(2) {
		return
	}
	for seen, waits := w.record.entered[state], 0; w.record.entered[state] == seen && waits < 60; waits++ {
		w.sleep(w.pace / 6)
	}
}

func (w *world) killHost() {
	w.oftenAfter(pick(w.dice, money.Queued, money.Signed))
	if h := pick(w.dice, w.hosts...); !h.process.dead {
		w.note(kill)
		w.kill(h.process)
		if w.sleep(w.between(0, 3*w.pace)); h.process.dead {
			h.restart()
		}
	}
}

// backUpAndRestore stops every engine on the old database first, as the manual asks.
func (w *world) backUpAndRestore() {
	if w.oftenAfter(money.Queued); w.backedUp != nil || w.oneIn(2) {
		return
	}
	w.tracef("backup")
	w.backedUp = w.db.backup()
	if w.oneIn(2) {
		// What the old engines send is then still in the mempool when the new ones start.
		w.spawn(w.trouble, "fault", func() { w.congestFor(func() { w.sleep(w.between(time.Minute, 7*time.Minute)) }) })
	}
	w.sleep(w.between(0, pick[time.Duration](w.dice, 0, 10)*w.pace))
	w.oftenAfter(money.Signed)
	w.note(restore)
	if w.oneIn(2) {
		// The backup comes up on other machines, with another clock.
		w.note(smallClockJump)
		skew := pick[time.Duration](w.dice, -9, -7, -4, 4, 9) * time.Minute
		for _, h := range w.hosts {
			h.skew = skew
		}
	}
	w.db, w.backedUp = w.backedUp, nil
	w.restored()
	for _, h := range w.hosts {
		h.restart()
	}
	w.pace = slowPace
	w.sleep(money.Quarantine + 2*slowPace)
	w.pace = w.blockTime
	for _, h := range w.hosts {
		h.skew = 0
	}
}

func (w *world) changeModule() {
	if !w.twoPurses && !w.oneIn(2) {
		w.switchModule()
	}
}

// upgradeSoon makes sure that a history with both versions goes from the first to the second.
func (w *world) upgradeSoon() {
	if w.sleep(w.between(8*w.pace, busyBlocks/2*w.pace)); !w.onRolls() {
		w.switchModule()
	}
}

// switchModule moves to the other module. Engines take up the new config one by one, and the old mandate may stay.
func (w *world) switchModule() {
	w.oftenAfter(money.Signed)
	old := w.module
	if w.note(moduleChange); old == w.cast.modules[0] {
		w.module = w.cast.modules[1]
	} else {
		w.module = w.cast.modules[0]
	}
	if w.cast.version(old) < w.cast.version(w.module) {
		w.note(upgrade)
	}
	if w.oneIn(3) {
		w.direct = pick(w.dice, money.ByOrder, money.ByOperation)
	}
	w.renewMandate(w.module)
	for _, h := range w.hosts {
		h.restart()
		w.sleep(w.between(0, 2*w.pace))
	}
	if w.awhile(); w.oneIn(2) && w.module != old {
		w.send(endMandate{old})
	}
}

func (w *world) editPolicy() {
	w.note(policyEdit)
	w.savePolicy()
	w.tracef("policy %+v", w.limits())
}

func (w *world) savePolicy() { w.setPolicy(drawLimits(w.dice)) }

// setPolicy writes a new policy to the file that all hosts read.
func (w *world) setPolicy(l limits) {
	w.policies = append(w.policies, l)
	w.policyFile = new(*l.policy(w.priceCents, w.zone))
}

func (w *world) limits() limits { return w.policies[len(w.policies)-1] }

func (w *world) pressStop() {
	w.note(stopped)
	w.ask("stop", func(h *host) { h.stop(true) })
	w.awhile()
	w.ask("resume", func(h *host) { h.stop(false) })
}

// resumeIfStopped is an operator who resumes a few blocks after a theft, or once faults are over, without changing the stolen issuer.
func (w *world) resumeIfStopped() {
	if (w.trouble.dead || w.record.slotThefts > 0 && w.oneIn(3)) && w.stopped() {
		w.ask("resume", func(h *host) { h.stop(false) })
	}
}

// jumpClock mostly lets the clock jump between an engine's look at the chain and its write.
func (w *world) jumpClock() {
	w.oftenAfter(money.Signed)
	h, by := pick(w.dice, w.hosts...), w.between(time.Second, money.MaxClockSkew-time.Minute)
	if w.oneIn(2) {
		w.note(smallClockJump)
	} else {
		w.note(hugeClockJump)
		by = pick(w.dice, 11*time.Minute, 26*time.Hour, 30*day)
	}
	if h.nextSkew = pick(w.dice, by, by, -by); w.oneIn(3) {
		h.jump()
	}
	// A small error can go unnoticed for long.
	if w.awhile(); by < money.MaxClockSkew {
		w.sleep(w.between(0, 30*w.pace))
	}
	h.skew, h.nextSkew = 0, 0
}

// leapAhead is a time in which every engine is suspended, wherever it stands, and nobody sends anything.
func (w *world) leapAhead() {
	w.oftenAfter(pick(w.dice, money.Queued, money.Signed))
	w.note(leap)
	w.leap(pick(w.dice, w.between(4*time.Minute, 7*time.Minute), w.between(45*time.Minute, 65*time.Minute), 12*time.Hour,
		w.between(day-12*time.Minute, day+time.Minute), w.between(day-12*time.Minute, day+time.Minute)))
	w.mine()
}

// slowDown lets minutes pass in a few blocks.
func (w *world) slowDown() {
	w.pace = slowPace
	w.sleep(w.between(2*time.Minute, 7*time.Minute))
	w.pace = w.blockTime
}

// reorg often comes just after an engine has concluded something.
func (w *world) reorg() {
	w.oftenAfter(pick(w.dice, money.Paid, money.Failed))
	depth := w.Uint64N(w.confirmations)
	if w.oneIn(4) {
		depth = w.confirmations + w.Uint64N(3)
	}
	top := w.network.height()
	// A new branch keeps the old one's times, so one from before a leap would put today's payments in yesterday's blocks.
	for depth > 0 && (depth > top-w.settledHeight || w.now.Sub(w.network.blocks[top-depth-firstBlock].at) > money.SignatureLife) {
		depth--
	}
	if depth == 0 {
		return
	}
	if w.note(reorg); depth >= w.confirmations {
		w.note(reorgPastConfirmations)
		w.replay()
		confirmed := top + 1 - w.confirmations
		w.record.deepReorgs = append(w.record.deepReorgs, deepReorg{top - depth, confirmed, w.now, w.model != nil && w.model.changesRefund(top-depth, confirmed)})
	}
	w.tracef("blocks above %d are replaced", top-depth)
	w.network.reorg(int(depth))
	w.traceBlocks(int(depth))
	if h := pick(w.dice, w.hosts...); w.oneIn(2) {
		h.weather.orphanRate = pick(w.dice, 1, 2)
		w.awhile()
		h.weather.orphanRate = 0
	}
}

func (w *world) dropPools() {
	w.note(droppedPool)
	w.network.pool, w.network.bundler = nil, nil
}

func (w *world) congest() { w.congestFor(w.lasting) }

func (w *world) congestFor(sleep func()) {
	w.note(congestion)
	w.network.congested = true
	sleep()
	w.network.congested = false
}

// spikeFees raises the base fee above what was offered, or above the config's cap.
func (w *world) spikeFees() {
	w.note(feeSpike)
	w.network.baseFeeWei = big.NewInt(pick[int64](w.dice, 5*gwei, 2*maxFeeWei))
	w.lasting()
	w.network.baseFeeWei = big.NewInt(gwei)
}

// lasting sleeps for a few blocks, or for about as long as a signature lives.
func (w *world) lasting() {
	if w.awhile(); w.oneIn(3) {
		w.slowDown()
	}
}

// replay is someone who has kept all that was ever signed, and puts some of it in the next block.
func (w *world) replay() {
	for _, e := range w.record.revealed {
		if sent, is := e.(relayed); is && sent.tx.Nonce < w.network.nonces[sent.tx.From] || !w.oneIn(3) {
			continue
		}
		w.tally[replayed]++
		w.send(e)
	}
}

// mostLag is how many blocks a node may be behind.
const mostLag = 6

func (w *world) spoilWeather() {
	h, rate := pick(w.dice, w.hosts...), pick(w.dice, 1, 2, 5)
	h.weather.lagBlocks = 1 + w.Uint64N(mostLag)
	spoiled := pick(w.dice, &h.weather.lagRate, &h.weather.lagRate, &h.weather.errorRate, &h.weather.lostReplyRate,
		&h.weather.refusalRate, &h.weather.dropLogRate, &h.weather.dropLogRate,
		&h.weather.hideReceiptRate, &h.weather.signerErrorRate, &h.weather.slowSignerRate,
		&h.weather.storeErrorRate, &h.weather.stallRate, &h.weather.noPriceRate)
	if *spoiled = rate; spoiled == &h.weather.storeErrorRate || spoiled == &h.weather.stallRate {
		*spoiled *= 5
	}
	w.lasting()
	*spoiled = 0
}

// renewMandate has the owner sign the terms that `purser mandate sync` would, and thaw if need be.
func (w *world) renewMandate(module common.Address) {
	ceiling := w.limits().perDay
	if w.lowestCeiling == 0 || ceiling < w.lowestCeiling {
		w.lowestCeiling = ceiling
	}
	var open int64
	if w.cast.version(module) > 1 {
		open = w.limits().unlistedPerDay
	}
	const daySeconds = int64(day / time.Second)
	w.send(newMandate{
		module: module, thaw: w.mandate(module).Status == money.MandateFrozen, salt: common.BigToHash(big.NewInt(1 + w.Int64N(1<<62))),
		terms: terms{maxKeyCap: ceiling / 2, maxKeyLifetime: 7 * daySeconds, ceiling: ceiling, openAllowance: open, period: daySeconds, validUntil: w.now.Unix() + 365*daySeconds},
	})
}

func (w *world) freeze() {
	w.note(frozen)
	module := w.module
	w.send(freeze{module})
	if w.awhile(); !w.twoPurses {
		module = w.module
	}
	w.renewMandate(module)
}

func (w *world) replaceMandate() {
	w.note(mandateReplaced)
	w.renewMandate(w.module)
}

// cancelNonce has the owner withdraw a slot: one of the last vouchers, or one that no purchase has yet.
func (w *world) cancelNonce() {
	if roll := w.anyLiveRoll(); roll != nil {
		w.note(nonceCancelledByOwner)
		w.send(cancellation{inRegistry(roll.Kind, roll.NonceOf(max(roll.Next-w.Uint32N(2), roll.Start)))})
		return
	}
	b, _ := w.anyOpenBook()
	if b == nil {
		return
	}
	w.note(nonceCancelledByOwner)
	w.record.cancelledMinor += b.UnitMinor.Int64()
	slot := min(max(b.NextSlot-w.IntN(2), 0), b.Slots-1)
	w.send(cancellation{registered{nonce: w.network.readers[w.module].Books.VoucherNonce(b.ID, uint16(slot))}})
}

func (w *world) withdraw() {
	w.note(withdrawn)
	w.send(withdrawal{pick(w.dice, payees...), pick(w.dice, amounts...)})
}

func (w *world) blockToken() {
	w.note(tokenBlocked)
	var block, unblock entry = pause{true}, pause{false}
	if payee := pick(w.dice, payees...); w.oneIn(2) {
		block, unblock = blacklist{payee, true}, blacklist{payee, false}
	}
	w.send(block)
	w.awhile()
	w.send(unblock)
}
