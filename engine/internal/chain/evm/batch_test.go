package evm

import (
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/params"
)

func TestEveryChunkOfQuestionsFitsAConstructor(t *testing.T) {
	for _, size := range []int{0, 4, 68, 100, 164} {
		questions := slices.Repeat([]question{{Data: make([]byte, size)}}, 1000)
		chunks := chunksOf(questions)
		if len(slices.Concat(chunks...)) != len(questions) {
			t.Fatalf("%d bytes: questions were lost", size)
		}
		encoded := func(some []question) int { return len(batchReaderCode) + len(batchReader.PackConstructor(some)) }
		if n := len(chunks[0]); encoded(questions[:n]) > params.MaxInitCodeSize || encoded(questions[:n+1]) <= params.MaxInitCodeSize {
			t.Errorf("%d bytes: a chunk of %d takes %d bytes", size, n, encoded(questions[:n]))
		}
	}
}
