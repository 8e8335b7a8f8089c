package modulev2

import (
	"encoding/binary"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/internal/modulev2/validatorv2"
)

// Compact returns a signature of 65 bytes with a low s in the form that the module takes. Anything else gives the zero one.
func Compact(signature []byte) (c validatorv2.Signature) {
	if len(signature) == crypto.SignatureLength {
		c.R, c.Vs = [32]byte(signature), [32]byte(signature[32:])
		c.Vs[0] |= (signature[64] - 27) << 7
	}
	return c
}

// Operation is what the module reads from a user operation's signature field.
type Operation struct {
	Mandate                          uint8
	Key                              common.Address
	Sequence, ValidAfter, ValidUntil *big.Int
	Payment                          validatorv2.Payment
	Signature                        validatorv2.Signature
	// Grant is empty, or the one grant that mints the key.
	Grant []validatorv2.Grant
}

// Encode returns the user operation's signature field.
func (o Operation) Encode() []byte {
	encoded := join(small(o.Mandate), address(o.Key), large(o.Sequence), large(o.ValidAfter), large(o.ValidUntil),
		common.Hash(common.RightPadBytes(o.Payment.Id[:], common.HashLength)), address(o.Payment.Payee), large(o.Payment.Amount), o.Signature.R, o.Signature.Vs)
	for _, g := range o.Grant {
		var open uint8
		if g.Open {
			open = 1
		}
		encoded = append(encoded, join(large(g.Cap), large(g.ValidAfter), large(g.ValidUntil), small(open), g.TaskHash, g.Signature.R, g.Signature.Vs)...)
	}
	return encoded
}

// SlotGrant is the issuer's permission for one key to sign vouchers.
type SlotGrant struct {
	Key                              common.Address
	Slots                            validatorv2.Window
	MaxValue, ValidAfter, ValidUntil *big.Int
	TaskHash                         common.Hash
	Signature                        validatorv2.Signature
}

// Voucher is what the module reads from an ERC-1271 signature.
type Voucher struct {
	Mandate uint8
	Grant   SlotGrant
	Slot    uint32
	Payee   common.Address
	// Expiry is EIP-3009's validBefore, or Permit2's deadline.
	Value, Expiry *big.Int
	// TokenDomain is for EIP-3009, and Facilitator for Permit2.
	TokenDomain TokenDomain
	Facilitator common.Address
	Signature   validatorv2.Signature
}

// Encode returns the signature that the module expects. The account wants its own prefix in front of it.
func (v Voucher) Encode() []byte {
	g, w := v.Grant, v.Grant.Slots
	return join(small(v.Mandate), address(g.Key), small(w.Roll), small(w.Kind), large(w.Unit), small(w.First), small(w.End),
		large(g.MaxValue), large(g.ValidAfter), large(g.ValidUntil), g.TaskHash, g.Signature.R, g.Signature.Vs,
		small(v.Slot), address(v.Payee), large(v.Value), large(v.Expiry), v.TokenDomain.Name, v.TokenDomain.Version, address(v.Facilitator),
		v.Signature.R, v.Signature.Vs)
}

// TokenDomain is the hashes of the name and the version in a token's EIP-712 domain.
type TokenDomain struct{ Name, Version common.Hash }

// NewTokenDomain hashes a name and a version.
func NewTokenDomain(name, version string) TokenDomain { return TokenDomain{text(name), text(version)} }

// Separator is the domain separator that the module builds for token.
func (d TokenDomain) Separator(chainID uint64, token common.Address) common.Hash {
	return hash(text("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)"), d.Name, d.Version, small(chainID), address(token))
}

var (
	transferType = text("TransferWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce)")
	permit2Type  = text("EIP712Domain(string name,uint256 chainId,address verifyingContract)")
	permitType   = text("PermitWitnessTransferFrom(TokenPermissions permitted,address spender,uint256 nonce,uint256 deadline,Witness witness)" + permitted + witness)
)

const (
	permitted = "TokenPermissions(address token,uint256 amount)"
	witness   = "Witness(address to,address facilitator,uint256 validAfter)"
)

// Authorization is the digest that the token, or Permit2, asks the account about when v is spent.
func (s Scope) Authorization(epochNumber uint32, token, spender common.Address, v Voucher) common.Hash {
	nonce := s.NoncePrefix().Nonce(epochNumber, v.Grant.Slots.Roll, v.Slot)
	domain, message := v.TokenDomain.Separator(s.ChainID, token),
		hash(transferType, address(s.Account), address(v.Payee), large(v.Value), common.Hash{}, large(v.Expiry), nonce)
	if v.Grant.Slots.Kind&KindPermit2 != 0 {
		domain = hash(permit2Type, text("Permit2"), small(s.ChainID), address(Permit2))
		message = hash(permitType, hash(text(permitted), address(token), large(v.Value)), address(spender), nonce, large(v.Expiry),
			hash(text(witness), address(v.Payee), address(v.Facilitator), common.Hash{}))
	}
	return crypto.Keccak256Hash([]byte{0x19, 0x01}, domain[:], message[:])
}

// NoncePrefix starts the nonce of every slot of one mandate.
type NoncePrefix [24]byte

// NoncePrefix returns the mandate's.
func (s Scope) NoncePrefix() NoncePrefix {
	return NoncePrefix(hash(small(s.ChainID), address(s.Module), address(s.Account), small(s.ID)).Bytes())
}

// Nonce is one slot's nonce, in either registry.
func (p NoncePrefix) Nonce(epochNumber uint32, roll uint8, slot uint32) common.Hash {
	return common.Hash(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(slices.Clone(p[:]), epochNumber<<8|uint32(roll)), slot))
}

// Has reports whether nonce is one of the mandate's.
func (p NoncePrefix) Has(nonce common.Hash) bool { return NoncePrefix(nonce[:]) == p }

// Every struct here is static, so its ABI encoding is its words in order.
func join(words ...common.Hash) []byte {
	encoded := make([]byte, 0, len(words)*common.HashLength)
	for _, word := range words {
		encoded = append(encoded, word[:]...)
	}
	return encoded
}

func hash(words ...common.Hash) common.Hash { return crypto.Keccak256Hash(join(words...)) }
func text(s string) common.Hash             { return crypto.Keccak256Hash([]byte(s)) }
func address(a common.Address) common.Hash  { return common.BytesToHash(a[:]) }
func large(n *big.Int) common.Hash          { return common.BigToHash(n) }

func small[N uint8 | uint32 | uint64](n N) (word common.Hash) {
	binary.BigEndian.PutUint64(word[24:], uint64(n))
	return word
}
