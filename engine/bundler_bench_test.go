package engine_test

import (
	"context"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/userop"
)

// delayed puts a round trip in front of a server.
func delayed(b *testing.B, target string, by time.Duration) string {
	u, err := url.Parse(target)
	testkit.Check(b, err)
	proxy := httputil.NewSingleHostReverseProxy(u)
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(by)
		proxy.ServeHTTP(w, r)
	}))
	b.Cleanup(server.Close)
	return server.URL
}

// BenchmarkBundler has two replicas make 36 payments of 12 tasks through alto. Blocks take
// 2 s and count after 3 confirmations, and the node and the bundler are each 100 ms away.
func BenchmarkBundler(b *testing.B) {
	const tasks, payments, away = 12, 36, 100 * time.Millisecond
	for _, safeMode := range []bool{false, true} {
		b.Run(fmt.Sprint("safeMode=", safeMode), func(b *testing.B) {
			chain := testkit.StartAnvil(b)
			entryPoint := chain.DeployEntryPoint(userop.V07)
			alto := startAlto(b, chain, safeMode, entryPoint)
			home := devhome.On(chain, plainPolicy, deploy.DevOptions{ModuleVersion: 2, GasBudgetWei: testkit.Ether(1)})
			home.Config.Chain.RPC, home.Config.Chain.Confirmations = []string{delayed(b, chain.URL, away)}, config.Confirmations{Depth: 3}
			home.Config.Bundler = &config.Bundler{URL: delayed(b, alto, away), EntryPoint: entryPoint.Address, EntryPointVersion: userop.V07}
			home.SaveConfig()
			chain.Automine(false)
			chain.RPC("evm_setIntervalMining", 2)

			ctx, cancel := context.WithCancel(b.Context())
			var replicas [2]*engine.Engine
			var running sync.WaitGroup
			for i := range replicas {
				e, err := engine.Open(ctx, home.Dir, engine.Options{})
				testkit.Check(b, err)
				b.Cleanup(func() { testkit.Check(b, e.Close()) })
				replicas[i] = e
				running.Go(func() { e.Run(ctx) })
			}
			defer running.Wait()
			defer cancel()

			for i := range tasks {
				_, err := replicas[0].OpenTask(ctx, engine.TaskRequest{ID: fmt.Sprint("task-", i)})
				testkit.Check(b, err)
			}
			var ids []string
			for i := range payments {
				d, err := replicas[i%2].Propose(ctx, operator, encode(proposalTo(fmt.Sprint("task-", i%tasks), market, "10000")))
				testkit.Check(b, err)
				ids = append(ids, d.ID)
			}
			first, last := uint64(math.MaxUint64), uint64(0)
			for _, id := range ids {
				d, err := replicas[0].Wait(ctx, id, 5*time.Minute)
				if testkit.Check(b, err); d.Status != engine.StatusPaid {
					b.Fatalf("%s: %s", d.Status, d.Message)
				}
				receipt, err := chain.Client.TransactionReceipt(ctx, common.HexToHash(*d.TxHash))
				testkit.Check(b, err)
				first, last = min(first, receipt.BlockNumber.Uint64()), max(last, receipt.BlockNumber.Uint64())
			}
			if paid := home.Balance(market).Int64(); paid != payments*10000 {
				b.Fatalf("the payee has %d", paid)
			}
			b.ReportMetric(payments/float64(last-first+1), "payments/block")
		})
	}
}
