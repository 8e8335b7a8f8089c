package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
)

const missedBlocks, blocksAtATime = 3000, 10

func whileLogsAreRead(w *world) {
	w.serve()
	b := newBystanders(w)
	w.server.Kill()
	// With no time between them, the chain's clock stays with the machine's.
	w.home.RPC("anvil_mine", hexutil.Uint64(missedBlocks), hexutil.Uint64(0))
	w.slowDown()
	w.proxy.logRange.Store(blocksAtATime)
	restarted := time.Now()
	w.serve()
	w.awaitLogRead(restarted)
	b.sample(fmt.Sprintf("while %d blocks of logs are read %d at a time", missedBlocks, blocksAtATime), nextPhase(0))
	w.noteLogReads(restarted)
	b.finish()
}

func whileLogsHang(w *world) {
	w.serve()
	b := newBystanders(w)
	w.proxy.logsHang.Store(true)
	began := time.Now()
	w.awaitLogRead(began)
	b.sample("while eth_getLogs hangs", nextPhase(0))
	w.noteLogReads(began)
	b.finish()
}

// awaitLogRead keeps samples from starting before the server has met the fault.
func (w *world) awaitLogRead(from time.Time) {
	if _, ok := w.proxy.await(from, readsLogs); !ok {
		w.Fatalf("the server read no logs for %s", *patience)
	}
}

func (w *world) noteLogReads(from time.Time) {
	reads := slices.DeleteFunc(w.proxy.since(from), func(c call) bool { return !readsLogs(c) })
	w.note("the server had called %s %d times when the samples ended, %s after the fault began", getLogs, len(reads), seconds(time.Since(from)))
}
