package module

import (
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/bindings"
)

// NoGrant takes the place of a grant for a key that is already minted.
func NoGrant() bindings.Grant {
	return bindings.Grant{Cap: new(big.Int), ValidAfter: new(big.Int), ValidUntil: new(big.Int)}
}

// Operation is what the module reads from a user operation's signature field.
type Operation struct {
	Key        common.Address
	Sequence   *big.Int
	ValidAfter *big.Int
	ValidUntil *big.Int
	Payment    bindings.Payment
	Signature  []byte
	Grant      bindings.Grant
}

var operationABI = tupleABI("tuple",
	field("key", "address"), field("sequence", "uint40"), field("validAfter", "uint40"), field("validUntil", "uint40"),
	field("payment", "tuple", field("id", "bytes16"), field("payee", "address"), field("amount", "uint96")),
	field("signature", "bytes"),
	field("grant", "tuple", field("cap", "uint96"), field("validAfter", "uint40"), field("validUntil", "uint40"),
		field("taskHash", "bytes32"), field("signature", "bytes")))

// Encode returns the user operation's signature field.
func (o Operation) Encode() []byte { return mustPack(operationABI, o) }

var bookFields = []abi.ArgumentMarshaling{
	field("key", "address"), field("sequence", "uint40"), field("payee", "address"),
	field("unit", "uint96"), field("count", "uint16"), field("validUntil", "uint40"),
}

var bookABI = tupleABI("tuple", bookFields...)

// BookID identifies a book of vouchers.
func BookID(book bindings.Book) common.Hash { return crypto.Keccak256Hash(mustPack(bookABI, book)) }

// VoucherNonce is the EIP-3009 nonce of one slot of a book.
func VoucherNonce(module common.Address, bookID common.Hash, slot uint16) common.Hash {
	return hashWords(common.BytesToHash(module[:]), bookID, common.BigToHash(big.NewInt(int64(slot))))
}

// Voucher is what the module reads from an ERC-1271 signature.
type Voucher struct {
	Book        bindings.Book
	Slot        uint16
	Value       *big.Int
	ValidBefore *big.Int
	V           uint8
	R, S        [32]byte
}

var voucherABI = tupleABI("tuple", field("book", "tuple", bookFields...), field("slot", "uint16"),
	field("value", "uint96"), field("validBefore", "uint40"), field("v", "uint8"), field("r", "bytes32"), field("s", "bytes32"))

var transferWithAuthorization = crypto.Keccak256Hash([]byte(
	"TransferWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce)"))

// Authorization is the digest that the token asks the account about when the voucher is spent.
func (v Voucher) Authorization(module, account common.Address, tokenDomain common.Hash) common.Hash {
	message := hashWords(transferWithAuthorization, common.BytesToHash(account[:]), common.BytesToHash(v.Book.Payee[:]),
		common.BigToHash(v.Value), common.Hash{}, common.BigToHash(v.ValidBefore),
		VoucherNonce(module, BookID(v.Book), v.Slot))
	return crypto.Keccak256Hash([]byte{0x19, 0x01}, tokenDomain[:], message[:])
}

// Encode returns the signature that the module expects, given the key's own 65 bytes.
// The account wants its own prefix in front of it.
func (v Voucher) Encode(keySignature []byte) []byte {
	v.R, v.S, v.V = [32]byte(keySignature[:32]), [32]byte(keySignature[32:64]), keySignature[64]
	return mustPack(voucherABI, v)
}

func hashWords(words ...common.Hash) common.Hash {
	encoded := make([]byte, 0, len(words)*common.HashLength)
	for _, word := range words {
		encoded = append(encoded, word[:]...)
	}
	return crypto.Keccak256Hash(encoded)
}
