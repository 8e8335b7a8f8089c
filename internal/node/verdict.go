package node

import (
	"bytes"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

// meaning is what a JSON-RPC error says about a call.
type meaning int

const (
	// trouble is the provider's own, and covers whatever is not recognised as something else.
	trouble meaning = iota
	// rateLimit is trouble that passes with waiting.
	rateLimit
	// cannotServe comes from a healthy URL that lacks the method, or state that old. Another may have it.
	cannotServe
	// verdict is the word of the chain, or of a bundler, paymaster or signer, on the call.
	verdict
)

// optionalMethods are those that Purser can do without.
var optionalMethods = []string{
	"eth_simulateV1", "eth_maxPriorityFeePerGas", "web3_clientVersion",
	"pimlico_getUserOperationGasPrice", "pimlico_getUserOperationStatus", "rundler_maxPriorityFeePerGas",
}

// optional also covers the pending block, which not every node builds.
func (c call) optional() bool {
	return slices.Contains(optionalMethods, c.Method) || bytes.Contains(c.Params, []byte(`"pending"`))
}

func (r request) optional() bool { return !r.batch && r.calls[0].optional() }

// forService reports whether the call is for a bundler, a paymaster or a signer.
func (c call) forService() bool {
	return strings.Contains(c.Method, "UserOperation") || strings.HasPrefix(c.Method, "pm_") || strings.HasPrefix(c.Method, "eth_sign")
}

var (
	rateLimitWords = regexp.MustCompile(`(?i)rate.?limit|too many requests|request (limit|rate|count)|requests per |compute units|capacity limit|quota|\bcredits\b`)
	logLimitWords  = regexp.MustCompile(`(?i)block range|range (is )?too|(more than|limited to).* (results|logs|blocks|range)|response size`)
	// outageWords overrule the weaker signs of a refusal, as in "connection refused".
	outageWords = regexp.MustCompile(`(?i)internal (server )?error|time.?out|timed out|deadline exceeded|header not found|` +
		`upstream|backend|gateway|connection|temporar|overloaded|service unavailable|try again`)
	// Paymasters and signers have no standard codes for saying no.
	refusalWords = regexp.MustCompile(`(?i)refus|reject|denied|declin|forbid|not (allowed|permitted|authori[sz]ed|eligible)|sponsor|policy|` +
		`(allow|white|block|black).?list|insufficient|exceed|expired|invalid|too (low|high)|must be at (least|most)|precheck failed|underpriced|replacement|already|unknown account|\blocked`)
	entryPointReason = regexp.MustCompile(`\bAA\d\d\b`)
)

const (
	methodNotFound = -32601
	invalidParams  = -32602
	// limitExceeded is EIP-1474's code for a rate limit. Providers use it for large log queries too.
	limitExceeded = -32005
)

// meaning judges an error that came in answer to c, under an HTTP status.
func (e *refusal) meaning(c call, status int) meaning {
	logs := c.Method == "eth_getLogs"
	switch {
	case status == http.StatusTooManyRequests:
		return rateLimit
	case isRevert(e.Code, e.Message), logs && logLimitWords.MatchString(e.Message):
		return verdict
	case e.Code == http.StatusTooManyRequests, rateLimitWords.MatchString(e.Message), e.Code == limitExceeded && !logs:
		return rateLimit
	case isUnsupported(e.Code, e.Message):
		return cannotServe
	case classifySend(e.Message) != SendUnknown, strings.Contains(e.Message, indexingWords), c.forService() && e.isStandardRefusal():
		return verdict
	case outageWords.MatchString(e.Message):
		return trouble
	case !c.forService() && isPruned(e.Code, e.Message) && !bytes.Contains(c.Params, []byte(`"latest"`)):
		// A node without the newest state is broken, and not merely pruned.
		return cannotServe
	}

	// The remaining signs are too weak to outweigh a status such as 401 or 502.
	badRequest := status == http.StatusBadRequest || status == http.StatusRequestEntityTooLarge || status == http.StatusUnprocessableEntity
	switch {
	case status/100 != 2 && !badRequest:
		return trouble
	case c.optional():
		return cannotServe
	case logs && (badRequest || e.Code == invalidParams || e.Code == limitExceeded):
		return verdict
	case c.forService() && (badRequest || e.Code == invalidParams || refusalWords.MatchString(e.Message)):
		return verdict
	}
	return trouble
}

// isStandardRefusal knows the codes of ERC-7769, EIP-1193 and EIP-1474, and the EntryPoint's reasons.
func (e *refusal) isStandardRefusal() bool {
	const firstOfERC7769, lastOfERC7769 = -32500, -32599
	const userRejected, unauthorized, transactionRejected = 4001, 4100, -32003
	return lastOfERC7769 <= e.Code && e.Code <= firstOfERC7769 || entryPointReason.MatchString(e.Message) ||
		e.Code == userRejected || e.Code == unauthorized || e.Code == transactionRejected
}

// forbidsMethod reports whether a gateway may use status to turn a method down.
func forbidsMethod(status int) bool {
	switch status {
	case http.StatusRequestTimeout, http.StatusTooManyRequests:
		return false
	}
	return status/100 == 4 || status == http.StatusNotImplemented
}

// cannotServeError holds the answers of a URL that cannot serve a request. They stand if no other URL does better.
type cannotServeError struct {
	words   string
	answers []answer
	pruned  bool
}

func (e *cannotServeError) Error() string { return e.words }

// unrecognisedError is a JSON-RPC error that was taken for the provider's trouble.
type unrecognisedError struct{ error }
