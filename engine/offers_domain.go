package engine

import (
	"context"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/engine/internal/chain/evm"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/literal"
)

// domainWait keeps a chain that hangs from being waited for twice in full: a purchase can do without this check.
const domainWait = 10 * time.Second

// TokenDomain is the name and the version in a token's EIP-712 domain. An empty one is not known.
type TokenDomain struct{ Name, Version string }

func (d TokenDomain) separator(chainID uint64, token common.Address) common.Hash {
	const kind = "EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)"
	return crypto.Keccak256Hash(crypto.Keccak256([]byte(kind)), crypto.Keccak256([]byte(d.Name)), crypto.Keccak256([]byte(d.Version)),
		common.BigToHash(new(big.Int).SetUint64(chainID)).Bytes(), common.LeftPadBytes(token[:], common.HashLength))
}

// domainProblems declines an offer whose facilitator would check the voucher in another domain than the token's, and so refuse it.
// upto is signed in Permit2's domain.
func (e *Engine) domainProblems(ctx context.Context, w way) []proposal.Problem {
	if w.UpTo != nil || w.Domain == (TokenDomain{}) {
		return nil
	}
	own := e.tokenDomain(ctx, e.configOf(w.purse.Setup.Name))
	for _, field := range []struct{ name, offered, own string }{{"name", w.Domain.Name, own.Name}, {"version", w.Domain.Version, own.Version}} {
		if field.offered != "" && field.own != "" && field.offered != field.own {
			return []proposal.Problem{{Field: "offer", Message: fmt.Sprintf(
				"the seller's extra.%s is %s, but the token's is %s, so the seller would take no signature: only the seller can fix its offer",
				field.name, literal.Quote(field.offered), literal.Quote(field.own))}}
		}
	}
	return nil
}

// tokenDomain is empty while the chain cannot be read, and for a token that does not show what its domain is made of.
func (e *Engine) tokenDomain(ctx context.Context, p *configured) TokenDomain {
	if known := p.domain.Load(); known != nil {
		return *known
	}
	ctx, cancel := context.WithTimeout(ctx, domainWait)
	defer cancel()
	var trouble error
	ask := func(function, types string, targets ...any) {
		if trouble != nil {
			return
		}
		answer, err := e.networks[p.Chain.ID].node.CallContract(ctx, ethereum.CallMsg{To: &p.Token.Address, Data: calldata.Call(function)}, nil)
		if err == nil {
			_ = calldata.Decode(types, answer, targets...) // A token need not have any of these functions.
		} else if !evm.Lacks(err) {
			trouble = err
		}
	}
	var separator [32]byte
	var plain, declared TokenDomain
	ask("DOMAIN_SEPARATOR()", "bytes32", &separator)
	ask("name()", "string", &plain.Name)
	ask("version()", "string", &plain.Version)
	if plain.separator(p.Chain.ID, p.Token.Address) != separator {
		ask("eip712Domain()", "bytes1,string,string", new([1]byte), &declared.Name, &declared.Version)
	}
	var found TokenDomain
	for _, d := range []TokenDomain{plain, declared, {plain.Name, "1"}, {plain.Name, "2"}} {
		if d.separator(p.Chain.ID, p.Token.Address) == separator {
			found = d
		}
	}
	if trouble == nil {
		p.domain.Store(&found)
	}
	return found
}
