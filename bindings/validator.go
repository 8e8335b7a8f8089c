// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package bindings

import (
	"bytes"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// Reference imports to suppress errors if they are not otherwise used.
var (
	_ = bytes.Equal
	_ = errors.New
	_ = big.NewInt
	_ = common.Big1
	_ = types.BloomLookup
	_ = abi.ConvertType
)

// Book is an auto generated low-level Go binding around an user-defined struct.
type Book struct {
	Key        common.Address
	Sequence   *big.Int
	Payee      common.Address
	Unit       *big.Int
	Count      uint16
	ValidUntil *big.Int
}

// Grant is an auto generated low-level Go binding around an user-defined struct.
type Grant struct {
	Cap        *big.Int
	ValidAfter *big.Int
	ValidUntil *big.Int
	TaskHash   [32]byte
	Signature  []byte
}

// KeyView is an auto generated low-level Go binding around an user-defined struct.
type KeyView struct {
	Status     uint8
	Remaining  *big.Int
	ValidAfter *big.Int
	ValidUntil *big.Int
	Sequence   *big.Int
}

// MandateView is an auto generated low-level Go binding around an user-defined struct.
type MandateView struct {
	Status       uint8
	Epoch        [32]byte
	Terms        Terms
	Payees       []common.Address
	CeilingUsed  *big.Int
	CeilingClock *big.Int
	CeilingLeft  *big.Int
	DebitCount   *big.Int
}

// Order is an auto generated low-level Go binding around an user-defined struct.
type Order struct {
	Key       common.Address
	Sequence  *big.Int
	Deadline  *big.Int
	Payments  []Payment
	Signature []byte
	Grant     Grant
}

// PackedUserOperation is an auto generated low-level Go binding around an user-defined struct.
type PackedUserOperation struct {
	Sender             common.Address
	Nonce              *big.Int
	InitCode           []byte
	CallData           []byte
	AccountGasLimits   [32]byte
	PreVerificationGas *big.Int
	GasFees            [32]byte
	PaymasterAndData   []byte
	Signature          []byte
}

// Payment is an auto generated low-level Go binding around an user-defined struct.
type Payment struct {
	Id     [16]byte
	Payee  common.Address
	Amount *big.Int
}

// Target is an auto generated low-level Go binding around an user-defined struct.
type Target struct {
	To         common.Address
	Selector   [4]byte
	PayeeWord  uint8
	AmountWord uint8
	Words      [][32]byte
}

// Terms is an auto generated low-level Go binding around an user-defined struct.
type Terms struct {
	Issuer         common.Address
	Guardian       common.Address
	Token          common.Address
	MaxKeyCap      *big.Int
	MaxKeyLifetime uint32
	Ceiling        *big.Int
	Period         uint32
	ValidUntil     *big.Int
	Paymaster      common.Address
	GasBudget      *big.Int
	Target         Target
}

// SessionKeyValidatorMetaData contains all meta data concerning the SessionKeyValidator contract.
var SessionKeyValidatorMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"MAX_BOOK_LIFETIME\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"MAX_BOOK_SLOTS\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"MAX_OPERATION_WINDOW\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"admitInBatch\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"relayer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"order\",\"type\":\"tuple\",\"internalType\":\"structOrder\",\"components\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"payments\",\"type\":\"tuple[]\",\"internalType\":\"structPayment[]\",\"components\":[{\"name\":\"id\",\"type\":\"bytes16\",\"internalType\":\"bytes16\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"grant\",\"type\":\"tuple\",\"internalType\":\"structGrant\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"bookOpenedAt\",\"inputs\":[{\"name\":\"bookId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"closeBook\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"book\",\"type\":\"tuple\",\"internalType\":\"structBook\",\"components\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"unit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"count\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"name\":\"firstSlot\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"eip712Domain\",\"inputs\":[],\"outputs\":[{\"name\":\"fields\",\"type\":\"bytes1\",\"internalType\":\"bytes1\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"version\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"chainId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"verifyingContract\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"salt\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"extensions\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"endMandate\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"freeze\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"isModuleType\",\"inputs\":[{\"name\":\"moduleTypeId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"isValidSignatureWithSender\",\"inputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"hash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"keyOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structKeyView\",\"components\":[{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumKeyStatus\"},{\"name\":\"remaining\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"mandateOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structMandateView\",\"components\":[{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumMandateStatus\"},{\"name\":\"epoch\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"issuer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"guardian\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxKeyLifetime\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"ceiling\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"paymaster\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"gasBudget\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"target\",\"type\":\"tuple\",\"internalType\":\"structTarget\",\"components\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"},{\"name\":\"payeeWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"amountWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"words\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}]}]},{\"name\":\"payees\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"ceilingUsed\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"ceilingClock\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"ceilingLeft\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"debitCount\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"mint\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"grant\",\"type\":\"tuple\",\"internalType\":\"structGrant\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"onInstall\",\"inputs\":[{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"onUninstall\",\"inputs\":[{\"name\":\"\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"openBook\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"book\",\"type\":\"tuple\",\"internalType\":\"structBook\",\"components\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"unit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"count\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"grant\",\"type\":\"tuple\",\"internalType\":\"structGrant\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"pay\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"order\",\"type\":\"tuple\",\"internalType\":\"structOrder\",\"components\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"payments\",\"type\":\"tuple[]\",\"internalType\":\"structPayment[]\",\"components\":[{\"name\":\"id\",\"type\":\"bytes16\",\"internalType\":\"bytes16\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"grant\",\"type\":\"tuple\",\"internalType\":\"structGrant\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"payBatch\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"orders\",\"type\":\"tuple[]\",\"internalType\":\"structOrder[]\",\"components\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"payments\",\"type\":\"tuple[]\",\"internalType\":\"structPayment[]\",\"components\":[{\"name\":\"id\",\"type\":\"bytes16\",\"internalType\":\"bytes16\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"grant\",\"type\":\"tuple\",\"internalType\":\"structGrant\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}]},{\"name\":\"gasPerStep\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"revoke\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"keys\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setMandate\",\"inputs\":[{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"issuer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"guardian\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxKeyLifetime\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"ceiling\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"paymaster\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"gasBudget\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"target\",\"type\":\"tuple\",\"internalType\":\"structTarget\",\"components\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"},{\"name\":\"payeeWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"amountWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"words\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}]}]},{\"name\":\"payees\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"salt\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settleInBatch\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"payment\",\"type\":\"tuple\",\"internalType\":\"structPayment\",\"components\":[{\"name\":\"id\",\"type\":\"bytes16\",\"internalType\":\"bytes16\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"thaw\",\"inputs\":[{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"issuer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"guardian\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxKeyLifetime\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"ceiling\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"paymaster\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"gasBudget\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"target\",\"type\":\"tuple\",\"internalType\":\"structTarget\",\"components\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"},{\"name\":\"payeeWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"amountWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"words\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}]}]},{\"name\":\"payees\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"salt\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"updatePayees\",\"inputs\":[{\"name\":\"add\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"remove\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"validateUserOp\",\"inputs\":[{\"name\":\"userOp\",\"type\":\"tuple\",\"internalType\":\"structPackedUserOperation\",\"components\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"initCode\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"callData\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"accountGasLimits\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"preVerificationGas\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gasFees\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"paymasterAndData\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]},{\"name\":\"userOpHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"voucherNonce\",\"inputs\":[{\"name\":\"bookId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"slot\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"BookClosed\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"bookId\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"refund\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"BookOpened\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"bookId\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"book\",\"type\":\"tuple\",\"indexed\":false,\"internalType\":\"structBook\",\"components\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"unit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"count\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"name\":\"serial\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"EIP712DomainChanged\",\"inputs\":[],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Frozen\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"by\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"KeyMinted\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"cap\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"MandateEnded\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"MandateSet\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"guardian\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"epoch\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"terms\",\"type\":\"tuple\",\"indexed\":false,\"internalType\":\"structTerms\",\"components\":[{\"name\":\"issuer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"guardian\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxKeyLifetime\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"ceiling\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"paymaster\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"gasBudget\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"target\",\"type\":\"tuple\",\"internalType\":\"structTarget\",\"components\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"},{\"name\":\"payeeWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"amountWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"words\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}]}]}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OrderRefused\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"reason\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PayeeAdded\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"payee\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PayeeRemoved\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"payee\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PaymentFailed\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"bytes16\",\"indexed\":false,\"internalType\":\"bytes16\"},{\"name\":\"reason\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Revoked\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Spent\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"bytes16\",\"indexed\":false,\"internalType\":\"bytes16\"},{\"name\":\"payee\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"serial\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"BookLifetimeInvalid\",\"inputs\":[{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"BookNotOpen\",\"inputs\":[{\"name\":\"bookId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"BookTooLarge\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"CallNotAllowed\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"CapExceeded\",\"inputs\":[{\"name\":\"wanted\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"CeilingExceeded\",\"inputs\":[{\"name\":\"wanted\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"DeadlinePassed\",\"inputs\":[{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"FunctionNotAllowed\",\"inputs\":[{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}]},{\"type\":\"error\",\"name\":\"GasBudgetExceeded\",\"inputs\":[{\"name\":\"wanted\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"GrantCapTooLarge\",\"inputs\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"type\":\"error\",\"name\":\"GrantLifetimeInvalid\",\"inputs\":[{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"maxKeyLifetime\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"GrantNotFromIssuer\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"GrantOutlivesMandate\",\"inputs\":[{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"mandateValidUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"InitCodeNotAllowed\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidKeySignature\",\"inputs\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InvalidPayee\",\"inputs\":[{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InvalidShortString\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidTarget\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}]},{\"type\":\"error\",\"name\":\"InvalidTargetWords\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"KeyAlreadyMinted\",\"inputs\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"KeyCapNotBelowCeiling\",\"inputs\":[{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"ceiling\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"type\":\"error\",\"name\":\"KeyExpired\",\"inputs\":[{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"KeyNotMinted\",\"inputs\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"KeyNotYetValid\",\"inputs\":[{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"KeyRevoked\",\"inputs\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"KeyVoid\",\"inputs\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"MandateExpired\",\"inputs\":[{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"MandateFrozen\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"MandateNotFrozen\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NoMandate\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotAContract\",\"inputs\":[{\"name\":\"wanted\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotAllowedToRevoke\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotEnoughGas\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotGuardian\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotSelf\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"PayeeNotAllowed\",\"inputs\":[{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"PaymasterNotAllowed\",\"inputs\":[{\"name\":\"paymaster\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"SequenceUsed\",\"inputs\":[{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"lastUsed\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"StringTooLong\",\"inputs\":[{\"name\":\"str\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"TargetNotAllowed\",\"inputs\":[{\"name\":\"target\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"TokenRefused\",\"inputs\":[{\"name\":\"answer\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]},{\"type\":\"error\",\"name\":\"UnexpectedInstallData\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"VouchersNeedTransferTarget\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"WindowInvalid\",\"inputs\":[{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"ZeroAmount\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroIssuer\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroPeriod\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroSalt\",\"inputs\":[]}]",
	ID:  "SessionKeyValidator",
	Bin: "0x610160604052346101265760405161001860408261012a565b60068152602081019065283ab939b2b960d11b82526040519161003c60408461012a565b600183526020830191603160f81b835261005581610161565b6101205261006284610161565b61014052519020918260e05251902080610100524660a0526040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f8452604083015260608201524660808201523060a082015260a081526100cb60c08261012a565b5190206080523060c0526040516157ac90816101cd823960805181615594015260a0518161564b015260c05181615565015260e051816155e30152610100518161560901526101205181610d5901526101405181610d820152f35b5f80fd5b601f909101601f19168101906001600160401b0382119082101761014d57604052565b634e487b7160e01b5f52604160045260245ffd5b601f81511161018c57602081519101516020821061017d571790565b5f198260200360031b1b161790565b604460209160405192839163305a27a960e01b83528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fdfe60808060405260033611610011575f80fd5b5f3560e01c908163087f650214611a16575080630b5bbcdc146119fa5780630f1d6f98146119b5578063171113ce146116315780631c84e3941461120c5780631d3f0693146111f45780631d91afcc146111d85780632568c986146111455780633304fb8314610f135780633d7002a014610ebc5780636d61fe7014610e5557806384b0196e14610d415780638a91b0e314610d065780638d1fdf2f14610c1a57806397003203146108c6578063b111d54c146107f4578063c78ad3d9146106db578063ddf5504914610679578063df084ca9146105b7578063e23eb6f41461058e578063e932f9d4146104d1578063ea1e0cb6146104b5578063ecd059611461047d578063f20af4f61461020f578063f551e2ee146101b55763fb45207f14610139575f80fd5b346101b15761014736611e2b565b91335f525f60205260ff60405f205460f01c16600381101561019d576002146101755761017393613c7f565b005b7f65be7bcc000000000000000000000000000000000000000000000000000000005f5260045ffd5b634e487b7160e01b5f52602160045260245ffd5b5f80fd5b346101b15760603660031901126101b1576101ce611d3d565b5060443567ffffffffffffffff81116101b1576101fd6101f46020923690600401611d8c565b90602435612768565b6001600160e01b031960405191168152f35b346101b15760603660031901126101b157610228611d3d565b60243567ffffffffffffffff81116101b157610248903690600401611dcc565b909160443567ffffffffffffffff81116101b1576102726001600160a01b03913690600401611d8c565b9190921691825f525f60205260405f2091833314928315610465575b831561044d575b831561037c575b50505015610350575f5b8281106102af57005b806001600160a01b036102cd6102c8600194878961271e565b611fe0565b165f52600460205260405f20835f5260205260405f20600160f81b7effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8254161790556001600160a01b036103246102c883878961271e565b16837fc336937d058cc0fc95b7491390ffcf122da8cf400512d9714a76f644aa8955b75f80a3016102a6565b7fc47404b8000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b6001600160a01b039192969594935060020154169060405195602087018097875f5b88811061042757505090816103c6610419949361041f98999a9b03601f198101835282611fa8565b51902060405160208101917fb493e5ff8923130e04d77ebcbc232536f54c4241f038463346701488574794d9835288604083015260608201526060815261040e608082611fa8565b519020923691612010565b91612b52565b84808061029c565b90996020806001926001600160a01b036104408f611d69565b168152019b01910161039e565b92506001600160a01b03600384015416331492610295565b92506001600160a01b0360028401541633149261028e565b346101b15760203660031901126101b1576020600435600181149081156104aa575b506040519015158152f35b60029150148261049f565b346101b1575f3660031901126101b15760206040516102008152f35b346101b15760603660031901126101b1576104ea611d3d565b6104f2611d53565b906044359167ffffffffffffffff83116101b15760a060031984360301126101b1576001600160a01b038116805f52600460205260405f206001600160a01b0384165f5260205263ffffffff60405f205460d81c16610563575061055d610173933690600401612160565b916146c2565b7f56556197000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b346101b15760403660031901126101b15760206105af60243560043561272e565b604051908152f35b346101b15760a03660031901126101b1576105d0611d3d565b6105d8611d53565b60603660431901126101b15730330361065157604051906105f882611f70565b6044356fffffffffffffffffffffffffffffffff19811681036101b15782526064356001600160a01b03811681036101b1576020830152608435926001600160601b03841684036101b157610173936040840152613158565b7f29c3b7ee000000000000000000000000000000000000000000000000000000005f5260045ffd5b346101b15761068736611e2b565b91335f525f60205260ff60405f205460f01c16600381101561019d576002036106b35761017393613c7f565b7f936d806f000000000000000000000000000000000000000000000000000000005f5260045ffd5b346101b15760403660031901126101b15760a06106f6611d3d565b6001600160a01b03610706611d53565b5f608060405161071581611f54565b8281528260208201528260408201528260608201520152165f52600460205260405f206001600160a01b0382165f526020526001600160a01b0360405f2091165f525f60205264ffffffffff61076e8260405f20613ba4565b91548160405161077d81611f54565b61078685611e21565b84815281602082016001600160601b03851681526001600160601b036040840191838760601c1683528360806060870196828a60881c168852019760b01c168752604051986107d481611e21565b895251166020880152511660408601525116606084015251166080820152f35b346101b15760403660031901126101b15760043567ffffffffffffffff81116101b157610825903690600401611dcc565b60243567ffffffffffffffff81116101b157610845903690600401611dcc565b9092335f525f60205260405f209260ff845460f01c16600381101561019d571561089e576108739184613811565b5f5b81811061087e57005b806108986108926102c8600194868961271e565b85613a12565b01610875565b7f8814cafb000000000000000000000000000000000000000000000000000000005f5260045ffd5b346101b15760403660031901126101b15760043567ffffffffffffffff81116101b157806004019061012060031982360301126101b15761090b6101048201836126cf565b810191906020818403126101b15780359067ffffffffffffffff82116101b15701610120818403126101b15760405161094381611f24565b61094c82611d69565b815261095a60208301611dba565b916020820192835261096e60408201611dba565b946040830195865261098260608301611dba565b9360608401948552610997826080850161238f565b926080850193845260e081013567ffffffffffffffff81116101b157836109bf918301612142565b9260a0860193845261010082013567ffffffffffffffff81116101b1576109e69201612160565b9560c0850196875264ffffffffff88511664ffffffffff875116908181109182610bfb575b505064ffffffffff89511664ffffffffff8851169115610bcd575050610a34604482018a6126cf565b9050610ba5576fffffffffffffffffffffffffffffffff196001600160a01b0386610ae460209c7effffffffff00000000000000000000000000000000000000000000000000009b610adf610ad78f64ffffffffff998f610b689f8f90916064948f8f8e610ad096610abf8394335f5260205f905260405f209e858585511692511690519133612df6565b5116945192511692511692336133f9565b01846126cf565b9086846134d3565b6136bb565b51169451511691511664ffffffffff88511664ffffffffff87511690604051928b8401947ffdc050d4167980c46383298261c2da6f92581b8fb9c7400741666bb99225c8d086523360408601526024356060860152608085015260a084015260c083015260e082015260e08152610b5d61010082611fa8565b519020905191612b52565b15610b925760ff64ffffffffff60a01b5f925b5160a01b16911617915160d01b1617604051908152f35b60ff64ffffffffff60a01b600192610b7b565b7fcd4ae855000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f4bb19298000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b610258925064ffffffffff91610c1091612702565b1611158a80610a0b565b346101b15760203660031901126101b1576001600160a01b03610c3b611d3d565b16805f525f60205260405f2060ff815460f01c16600381101561019d571561089e576001600160a01b0360038201541633148015610cfd575b15610cd1577e0200000000000000000000000000000000000000000000000000000000000060ff60f01b198254161790557ff0906ec3b3af5007c736f1174c73ff022e930e45637fbdbc797f05ea613474de6020604051338152a2005b7fa252c151000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b50813314610c74565b346101b15760203660031901126101b15760043567ffffffffffffffff81116101b157610d37903690600401611d8c565b5050610173612315565b346101b1575f3660031901126101b157610df9610d7d7f0000000000000000000000000000000000000000000000000000000000000000615440565b610da67f0000000000000000000000000000000000000000000000000000000000000000615440565b6020610e0760405192610db98385611fa8565b5f84525f3681376040519586957f0f00000000000000000000000000000000000000000000000000000000000000875260e08588015260e0870190611dfd565b908582036040870152611dfd565b4660608501523060808501525f60a085015283810360c08501528180845192838152019301915f5b828110610e3e57505050500390f35b835185528695509381019392810192600101610e2f565b346101b15760203660031901126101b15760043567ffffffffffffffff81116101b157610e86903690600401611d8c565b9050610e9457610173612315565b7fd200c34a000000000000000000000000000000000000000000000000000000005f5260045ffd5b346101b15760603660031901126101b157610ed5611d3d565b610edd611d53565b906044359167ffffffffffffffff83116101b15760c060031984360301126101b157303303610651576101739260040191612f3a565b346101b15760203660031901126101b157610f34610f2f611d3d565b6123f1565b604051602081528151600381101561019d57602082015260208201516040820152610140604083015161010060608401526001600160a01b038151166101208401526001600160a01b03602082015116828401526001600160a01b036040820151166101608401526001600160601b0360608201511661018084015263ffffffff6080820151166101a08401526001600160601b0360a0820151166101c084015263ffffffff60c0820151166101e084015264ffffffffff60e0820151166102008401526001600160a01b03610100820151166102208401526001600160601b0361012082015116610240840152015161016061026083015260806103208301916001600160a01b038151166102808501526001600160e01b03196020820151166102a085015260ff6040820151166102c085015260ff6060820151166102e085015201519060a06103008401528151809152602061034084019201905f5b81811061112f57505050606083015190601f19838203016080840152602080835192838152019201905f5b8181106111105750505064ffffffffff60e0846001600160601b036080869701511660a08601528260a08201511660c08601526001600160601b0360c082015116828601520151166101008301520390f35b82516001600160a01b03168452602093840193909201916001016110be565b8251845260209384019390920191600101611093565b346101b15760403660031901126101b15761115e611d3d565b6024359067ffffffffffffffff82116101b157816004019160c060031982360301126101b157606461119c91611195853386612f3a565b01836122b0565b915f5b8381106111a857005b6001906111d26111b787611fe0565b6111cb366111c6858a8a61236b565b61238f565b9085613158565b0161119f565b346101b1575f3660031901126101b1576020604051610e108152f35b346101b1575f3660031901126101b157610173612315565b346101b15760603660031901126101b157611225611d3d565b60243567ffffffffffffffff81116101b157611245903690600401611dcc565b90604435925f916001600160a01b0360be19823603019216925b84811015610173578060051b820135838112156101b15782019061128287612ed0565b303b156101b157604051917f3d7002a00000000000000000000000000000000000000000000000000000000083528560048401523360248401526060604484015261012483016001600160a01b036112d983611d69565b166064850152602082019364ffffffffff6112f386611dba565b16608482015264ffffffffff61130b60408501611dba565b1660a482015260608301918235601e19853603018112156101b15784016020813591019167ffffffffffffffff82116101b15760608202360383136101b15791818d92859460c060c48f9a9998015252610144840191905f905b808210611604575050505f9183838161142161139b829661138960808d018d61224a565b8583036063190160e48701529061227c565b60a06114116113ac8d83018e61229c565b858403606319016101048701526001600160601b036113ca82611e84565b16845264ffffffffff6113df60208301611dba565b16602085015264ffffffffff6113f760408301611dba565b16604085015260608101356060850152608081019061224a565b919092816080820152019161227c565b03923090f190816115f4575b506114ad57506001600160a01b036001946114a37f3a2693a030db494d13b3ff6d7552975b3218641b85ce0ac08767cb09cdca061e9364ffffffffff61148361147d6114776122e6565b93611fe0565b94612130565b604051958695168552166020840152606060408401526060830190611dfd565b0390a25b0161125f565b909293506114c591506114bf83611fe0565b926122b0565b6001600160a01b035f9316925b8181106114e557505050506001906114a7565b6114ee8a612ed0565b6114f981838561236b565b303b156101b1575f61154a9160a48b838f60405196879586947fdf084ca900000000000000000000000000000000000000000000000000000000865260048601528c602486015260448501906121f7565b3090f190816115e4575b506115dc576115616122e6565b9061156d81848661236b565b35916fffffffffffffffffffffffffffffffff1983168093036101b1577f37186eab659bc58087b3eca3b61b77949c08f82972457fe8c5c71ef0dd2473148a916001946115d26040519283928b84526020840152606060408401526060830190611dfd565b0390a25b016114d2565b6001906115d6565b5f6115ee91611fa8565b8b611554565b5f6115fe91611fa8565b8b61142d565b9282959697985060609194508061161e83926001956121f7565b0194019201918d928c9796959492611365565b346101b1576101403660031901126101b15761164b611d3d565b60c03660231901126101b15760e43564ffffffffff8116918282036101b1576101043567ffffffffffffffff81116101b15761168b903690600401611d8c565b90610124359167ffffffffffffffff83116101b15760a060031984360301126101b15761175c9161174e916116e660405160208101906116ca82611e98565b60c081526116d960e082611fa8565b51902097894211156120e1565b6104196116f1611fca565b9260405160208101907f77f76ec500185eaa18501a7673f86d0b6c009cabbd5d9369f5207f379015c19b82526001600160a01b038a169b8c60408301523360608301528b608083015260a082015260a0815261040e60c082611fa8565b611756611fca565b90612046565b611764611fca565b60443564ffffffffff811681036101b15761178661178d933690600401612160565b9184612df6565b825f525f60205260405f2091825460f81c61198d5761020061ffff6117b06120ad565b16116117ba6120ad565b9061195d57504264ffffffffff6117cf61211c565b161180611939575b6117df61211c565b9015611906575061180c6001600160601b036117f9612083565b1661ffff6118056120ad565b1690612ebd565b91611815611fca565b906064356001600160a01b03811681036101b1576001600160601b039260069261185292879061184361211c565b9364ffffffffff421693614cfd565b94019261185e846156f3565b166001600160701b03835416016001600160701b0381116118f2577fba505e7d02f717b3ce5745fc20f4affe00ace5ef251b44897aff1505064787f293610100936001600160701b0364ffffffffff93166001600160701b0319825416179055825f52600560205260405f20865f5260205260405f204290556040519283526118e960208401611e98565b1660e0820152a2005b634e487b7160e01b5f52601160045260245ffd5b64ffffffffff907f7b41786f000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b5061194261211c565b610e104201908142116118f25764ffffffffff1611156117d7565b61ffff907fd9d48b41000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b7f2715ab9b000000000000000000000000000000000000000000000000000000005f5260045ffd5b346101b15760403660031901126101b1576119ce611d53565b6004355f5260056020526001600160a01b0360405f2091165f52602052602060405f2054604051908152f35b346101b1575f3660031901126101b15760206040516102588152f35b346101b1576101203660031901126101b157611a30611d3d565b60c03660231901126101b15760e43561ffff81168091036101b1576101043567ffffffffffffffff81116101b157611a6c903690600401611d8c565b90936020810190611a7c82611e98565b60c08152611a8b60e082611fa8565b51902092835f52600560205260405f206001600160a01b0382165f5260205260405f2054918215611d115761174e611b2091611ac5611fca565b906104196040519960208b017f6049aa3bfbbef24acceeab800662f3125f5aeafac3dc9f62928ba9d392ecfa5981526001600160a01b0388169b8c60408201528b60608201528a60808201526080815261040e60a082611fa8565b835f52600560205260405f20855f526020525f60408120555f926001600160a01b03611b4a611fca565b165f52600460205260405f20865f5260205263ffffffff60405f205460d81c16865f525f60205263ffffffff60405f205460d01c1614611bc1575b857f8523e34e86d9729dc0e2b28bb400043998d2bf60db28c1369941a6dacbf0140d6040876001600160601b03888351928352166020820152a2005b90919250611bcd612083565b90611bd66120ad565b5f91875f525f60205261ffff6001600160a01b03600160405f20015416919216915b828110611c535750505092611c4a7f8523e34e86d9729dc0e2b28bb400043998d2bf60db28c1369941a6dacbf0140d9593611c426001600160601b039461ffff60409816906120be565b928391612bda565b92829450611b85565b611c5d818961272e565b604051907fe94a01020000000000000000000000000000000000000000000000000000000082528a60048301526024820152602081604481865afa908115611d06575f91611ccc575b5015611cb5575b600101611bf8565b9261ffff1661ffff81146118f25760010192611cad565b90506020813d8211611cfe575b81611ce660209383611fa8565b810103126101b1575180151581036101b1578a611ca6565b3d9150611cd9565b6040513d5f823e3d90fd5b847fa3af3c74000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b600435906001600160a01b03821682036101b157565b602435906001600160a01b03821682036101b157565b35906001600160a01b03821682036101b157565b359061ffff821682036101b157565b9181601f840112156101b15782359167ffffffffffffffff83116101b157602083818601950101116101b157565b359064ffffffffff821682036101b157565b9181601f840112156101b15782359167ffffffffffffffff83116101b1576020808501948460051b0101116101b157565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b6004111561019d57565b9060606003198301126101b15760043567ffffffffffffffff81116101b15761016081840360031901126101b157600401916024359067ffffffffffffffff82116101b157611e7c91600401611dcc565b909160443590565b35906001600160601b03821682036101b157565b6024356001600160a01b0381168091036101b157815260443564ffffffffff81168091036101b15760208201526064356001600160a01b0381168091036101b15760408201526084356001600160601b0381168091036101b157606082015260a43561ffff81168091036101b157608082015260c4359064ffffffffff82168092036101b15760a00152565b60e0810190811067ffffffffffffffff821117611f4057604052565b634e487b7160e01b5f52604160045260245ffd5b60a0810190811067ffffffffffffffff821117611f4057604052565b6060810190811067ffffffffffffffff821117611f4057604052565b60c0810190811067ffffffffffffffff821117611f4057604052565b90601f8019910116810190811067ffffffffffffffff821117611f4057604052565b6024356001600160a01b03811681036101b15790565b356001600160a01b03811681036101b15790565b67ffffffffffffffff8111611f4057601f01601f191660200190565b92919261201c82611ff4565b9161202a6040519384611fa8565b8294818452818301116101b1578281602093845f960137010152565b1561204e5750565b6001600160a01b03907f57a92af7000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b6084356001600160601b03811681036101b15790565b356001600160601b03811681036101b15790565b60a43561ffff811681036101b15790565b906001600160601b03809116911602906001600160601b0382169182036118f257565b156120e95750565b64ffffffffff907f6747c9fd000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b60c43564ffffffffff811681036101b15790565b3564ffffffffff811681036101b15790565b9080601f830112156101b15781602061215d93359101612010565b90565b919060a0838203126101b1576040519061217982611f54565b819361218481611e84565b835261219260208201611dba565b60208401526121a360408201611dba565b60408401526060810135606084015260808101359167ffffffffffffffff83116101b1576080926121d49201612142565b910152565b35906fffffffffffffffffffffffffffffffff19821682036101b157565b6001600160601b03612244604080936fffffffffffffffffffffffffffffffff19612221826121d9565b1686526001600160a01b0361223860208301611d69565b16602087015201611e84565b16910152565b9035601e19823603018112156101b157016020813591019167ffffffffffffffff82116101b15781360383136101b157565b908060209392818452848401375f828201840152601f01601f1916010190565b9035609e19823603018112156101b1570190565b903590601e19813603018212156101b1570180359067ffffffffffffffff82116101b1576020019160608202360383136101b157565b3d15612310573d906122f782611ff4565b916123056040519384611fa8565b82523d5f602084013e565b606090565b335f525f60205260405f2060ff815460f01c16600381101561019d57156123685760ff60f01b198154169055337f8debc9889c42c604b13f384c6b627799663f8ce0be40c1a61f32d9f07894f9bf5f80a2565b50565b919081101561237b576060020190565b634e487b7160e01b5f52603260045260245ffd5b91908260609103126101b1576040516123a781611f70565b60406121d48183956123b8816121d9565b85526123c660208201611d69565b602086015201611e84565b906001600160601b03809116911603906001600160601b0382116118f257565b90604051610100810181811067ffffffffffffffff821117611f40576040525f81525f6020820152604051610160810181811067ffffffffffffffff821117611f40576040525f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f6101008201525f61012082015260405161247e81611f54565b5f81525f60208201525f60408201525f60608201526060608082015261014082015260408201526060808201525f60808201525f60a08201525f60c082015260e081015f81526001600160a01b038294165f525f60205260405f209182549164ffffffffff8360881c16905260ff8260f01c1690600382101561019d5781156126b0575084526004820154602085015263ffffffff808260d01c16165f526018820160205260405f206040519081602082549182815201915f5260205f20905f5b818110612691575050509061255a8161014094930382611fa8565b60608601526001600160601b038116608086015264ffffffffff8160601c1660a086015260018301549063ffffffff8260a01c916001600160601b036125a96125a34289613302565b856123d1565b1660c0890152604088015193826002880154916001600160a01b0360038a0154911660408801526001600160a01b03811660208801526001600160a01b038316875264ffffffffff8160c01c1660e088015260a01c16608086015260a01c60608501526001600160a01b0360058701548060a01c6101208701521661010085015260b01c1660c083015260a08201526126466007840154936133ad565b60ff6040519461265586611f54565b6001600160a01b03811686526001600160e01b03198160401b166020870152818160c01c16604087015260c81c16606085015260808401520152565b82546001600160a01b031684526020909301926001928301920161253f565b9450505050565b67ffffffffffffffff8111611f405760051b60200190565b903590601e19813603018212156101b1570180359067ffffffffffffffff82116101b1576020019181360383136101b157565b9064ffffffffff8091169116039064ffffffffff82116118f257565b919081101561237b5760051b0190565b906040519060208201923084526040830152606082015260608152612754608082611fa8565b51902090565b359060ff821682036101b157565b916101808103612b4357819081010361018081126101b15760c06040519161278f83611f24565b126101b157604051926127a184611f8c565b6127aa83611d69565b84526127b860208401611dba565b60208501908152916127cc60408501611d69565b60408601908152926127e060608601611e84565b60608701908152956127f460808701611d7d565b6080820190815261280760a08801611dba565b60a083019081528285529161281e60c08901611d7d565b602086019081529361283260e08a01611e84565b60408701908152936128476101008b01611dba565b606088019081529361285c6101208c0161275a565b9b608089019c8d5260a089019a6101408d01358c5260c08a019c61016001358d52604051946020860196516001600160a01b031687525164ffffffffff166040860152516001600160a01b03166060850152516001600160601b031660808401525161ffff1660a08301525164ffffffffff1660c082015260c081526128e360e082611fa8565b519020926128f2858533614b41565b15612b2e5761292c60049461ffff64ffffffffff6001600160601b036001600160a01b0360408b510151169751169551169351169061272e565b906040519260208401947f7c7c6cdb67a18743f49ec6fa9b35f50d52ed05cbed4cc592e13b44501c1a22678652336040860152606085015260808401525f60a084015260c083015260e082015260e0815261298961010082611fa8565b519020335f525f60205260206001600160a01b03600160405f20015416604051938480927f3644e5150000000000000000000000000000000000000000000000000000000082525afa8015611d06575f90612afa575b612a0192506042916040519161190160f01b8352600283015260228201522090565b809203612ae957612ab4946001600160a01b037fff00000000000000000000000000000000000000000000000000000000000000925151169260405160208101917fa027925810d3aa0671d5c30bf59f89c071b7b23bad24d9cdb6fd34df4d3270808352336040830152606082015260608152612a7f608082611fa8565b51902093519451905190604051956020870152604086015260f81b16606084015260418352612aaf606184611fa8565b612b52565b15612add577f1626ba7e0000000000000000000000000000000000000000000000000000000090565b6001600160e01b031990565b50505050506001600160e01b031990565b506020823d602011612b26575b81612b1460209383611fa8565b810103126101b157612a0191516129df565b3d9150612b07565b5050505050505050506001600160e01b031990565b5050506001600160e01b031990565b91612b7f612b8492612b6261555b565b6042916040519161190160f01b8352600283015260228201522090565b614ca3565b50612b8e81611e21565b159182612b9a57505090565b6001600160a01b03919250811691161490565b906001600160601b03809116911601906001600160601b0382116118f257565b919082018092116118f257565b919091602435906001600160a01b0382168083036101b1576001600160a01b0392505f52600460205260405f208282165f5260205260405f206001600160601b03612c288582845416612bad565b166001600160601b0319825416179055165f525f60205260405f2090600682016084356001600160601b03811681036101b15760a4359061ffff8216908183036101b157612c7692506120be565b90612c80816156f3565b80548060e01c92610e108704808503908582116118f257612ce89503612d7b57506001600160701b0391506001600160601b03612cc1911682845416614cdd565b166001600160701b03198254161781555b546001600160701b03808260701c169116612bcd565b92610e1081018091116118f2574211612d76576001600160601b038091612d74948280612d154288613302565b1692168203828111150291818082109118021890818082119118021816166001600160601b031982541617815564ffffffffff421670ffffffffff0000000000000000000000001964ffffffffff60601b83549260601b169116179055565b565b505050565b600114612d8a575b5050612cd2565b612def916001600160701b036001600160601b03612dad93169160701c16614cdd565b82547fffffffff0000000000000000000000000000ffffffffffffffffffffffffffff1660709190911b6dffffffffffffffffffffffffffff60701b16178255565b5f80612d83565b9093926001600160a01b0385165f52600460205260405f206001600160a01b0383165f5260205260405f209463ffffffff865460d81c1615612eac575b50505064ffffffffff835460b01c169264ffffffffff821684811115612e7c5750612d749293509064ffffffffff60b01b1964ffffffffff60b01b83549260b01b169116179055565b84907f7a7b68c6000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b612eb5926146c2565b5f8080612e33565b818102929181159184041417156118f257565b5a908060061b90808204604014901517156118f257603f900490614e2082018092116118f25710612efd57565b7fdd629f86000000000000000000000000000000000000000000000000000000005f5260045ffd5b903590609e19813603018212156101b1570190565b90929160408101612f6664ffffffffff612f5383612130565b16421115612f6083612130565b906120e1565b612f6f82611fe0565b94612f7d60608401846122b0565b9290612f888461336c565b935f5b81811061309757505050612d749596856130679361305e9364ffffffffff602089019781612fbb61147d8b612130565b91604051612fdf81612fd1602082018095615073565b03601f198101835282611fa8565b519020936001600160a01b03604051968160208901997fee25f3892704053c635b0656cb8e00cf89e903db71a50c69892e96c1b391ac4a8b521660408901521660608701521660808501521660a083015260c082015260c0815261304460e082611fa8565b51902061041961305760808801886126cf565b3691612010565b61175684611fe0565b61309161307c61307684611fe0565b92612130565b9261308c369160a0810190612f25565b612160565b92612df6565b806130a5600192848661236b565b6040516130dd60208201927f0baafed1610e1c42c7c45d6fc7e459a33c2d48570e24f289c2f1bd77881b0e9f845260408301906121f7565b608081526130ec60a082611fa8565b5190206130f98289613144565b5201612f8b565b60409061215d939281528160208201520190611dfd565b80511561237b5760200190565b80516001101561237b5760400190565b80516002101561237b5760600190565b805182101561237b5760209160051b010190565b916131916001600160a01b036131c99461317f845f9664ffffffffff4216918291856133f9565b169182845283602052604084206150a0565b9190836040518096819582947fd691c96400000000000000000000000000000000000000000000000000000000845260048401613100565b03925af1908115611d06575f91613215575b506131ee6131e882613117565b516153bd565b805190600182116131fd575050565b5f1982019182116118f257612d74916131e891613144565b90503d805f833e6132268183611fa8565b8101906020818303126101b15780519067ffffffffffffffff82116101b157019080601f830112156101b15781519161325e836126b7565b9261326c6040519485611fa8565b80845260208085019160051b830101918383116101b15760208101915b83831061329b5750505050505f6131db565b825167ffffffffffffffff81116101b157820185603f820112156101b1576020810151916132c883611ff4565b6132d56040519182611fa8565b83815260408385010188106101b1575f602085819660408397018386015e83010152815201920191613289565b61333c81549260016001600160601b03851693015460a01c9064ffffffffff63ffffffff8660b01c169560601c1681039081111502612ebd565b918015613358576001600160601b039204810390811115021690565b634e487b7160e01b5f52601260045260245ffd5b90613376826126b7565b6133836040519182611fa8565b8281528092613394601f19916126b7565b0190602036910137565b601082101561237b5701905f90565b906133c160ff600784015460d01c1661336c565b916008015f5b83518110156133f557806133dd6001928461339e565b90549060031b1c6133ee8287613144565b52016133c7565b5050565b64ffffffffff60a0937fdedfea9b43f56e8600945ddbc40a666b94bd1076c1eb59314b8cc1ab4614457795846001600160601b036001600160a01b036fffffffffffffffffffffffffffffffff1961346782999c6020880196848851169660408a019787895116918d614cfd565b95511693511691511691866040519a168a5260208a0152604089015260608801521660808601521692a2565b356bffffffffffffffffffffffff198116929190601482106134b3575050565b6bffffffffffffffffffffffff1960149290920360031b82901b16169150565b9392919060806134e5910151856150a0565b936134f1368585612010565b602081519101209460405161353581612fd160208201947fe9ae5c530000000000000000000000000000000000000000000000000000000086528760248401613100565b5190205f95146136b35750845460f81c1590816136a4575b8161366a575b50613581575b6004837f576b38b4000000000000000000000000000000000000000000000000000000008152fd5b8160641161363b57600761359c606319840160648401613493565b60601c940154936001600160a01b038516810361363f57508160981161363b578261363b576001600160e01b031991829160980135808316916004609719820110613623575b5050169260401b1682036135f7578180613559565b507f8b1118c3000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b839250609883916004030160031b1b16165f806135e2565b8280fd5b7fe356c1d3000000000000000000000000000000000000000000000000000000008452600452602483fd5b9050826004116136a0576004820135602060031985011061368d575b145f613553565b5f196004856020030160031b1b16613686565b8380fd5b5f9450609c841015915061354d565b945050505050565b919060e081016136cb81836126cf565b905061378d5750613717816fffffffffffffffffffffffffffffffff60c061370d613702608060059701358481169060801c612bcd565b60a085013590612bcd565b9201351690612ebd565b9201805460a01c9283811161375d57612d7492936001600160601b0361373e9216906123d1565b6001600160a01b036001600160a01b031983549260a01b169116179055565b83907f32c6b62d000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b61379d906137a3929493946126cf565b90613493565b60601c9081151590816137e5575b50156137ba5750565b7ff5e9c466000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b6001600160a01b039150600501541681145f6137b1565b805482101561237b575f5260205f2001905f90565b805460d01c63ffffffff165f90815260188201602052604081209333915b81811061383e57505050505050565b61384c6102c882848861271e565b906001600160a01b03821680151580613a08575b806139fe575b806139e7575b156139bc576138b1833388916001600160a01b03165f5260016020526001600160a01b0360405f2091165f5260205263ffffffff8060405f205416915460d01c161490565b6139b25763ffffffff865460d01c1663ffffffff89541660405190604082019082821067ffffffffffffffff831117611f405761393f9363ffffffff92604052835260208301908152845f52600160205260405f20895f526020528160405f209351168219845416178355511667ffffffff0000000082549160201b169067ffffffff000000001916179055565b875468010000000000000000811015611f4057600193613967828661398694018c558b6137fc565b9091906001600160a01b038084549260031b9316831b921b1916179055565b337fdc5ead19b6024fc846be8ef64aa124f9d38b64826b5d39d63010d18b34942cdb5f80a35b0161382f565b50600191506139ac565b7f52d9c6c8000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b506001600160a01b0360018701541681141561386c565b5030811415613866565b5033811415613860565b613a52823383916001600160a01b03165f5260016020526001600160a01b0360405f2091165f5260205263ffffffff8060405f205416915460d01c161490565b156133f5578063ffffffff806018935460d01c16165f52016020526001600160a01b0360405f20911690815f52600160205260405f206001600160a01b0333165f5260205263ffffffff60405f205460201c168154905f1982019182116118f2576001600160a01b03613ac8613b1e93856137fc565b90549060031b1c16613ade8161396784876137fc565b5f52600160205260405f206001600160a01b0333165f5260205260405f209067ffffffff0000000082549160201b169067ffffffff000000001916179055565b80548015613b90575f190190613b3482826137fc565b6001600160a01b0382549160031b1b1916905555805f52600160205260405f206001600160a01b0333165f526020525f6040812055337f45b8bd2a50254d8668cba83d731f47650a5372807cedc4f4dccf0fdf7fc8dd6d5f80a3565b634e487b7160e01b5f52603160045260245ffd5b90548060f81c613c015760d81c63ffffffff16908115613bfb57549063ffffffff8260d01c161490811591613be3575b50613bde57600190565b600390565b60ff915060f01c16600381101561019d57155f613bd4565b50505f90565b5050600290565b3563ffffffff811681036101b15790565b15613c215750565b6001600160a01b03907f8a8b41ec000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b63ffffffff60019116019063ffffffff82116118f257565b359063ffffffff821682036101b157565b831561465d576001600160a01b03613c9682611fe0565b16156146355760c0810163ffffffff613cae82613c08565b161561460d5760e0820191613cc283612130565b613ccb84612130565b9064ffffffffff42911611156145da57506060810191613cea83612099565b9260a08301936001600160601b0380613d0287612099565b16911610613d0f82612099565b613d1886612099565b911561459f5750506040830190613d2e82611fe0565b3b1515613d3a83611fe0565b613d4391613c19565b335f525f60205260405f2095865460ff60f01b19167e0100000000000000000000000000000000000000000000000000000000000017875586548060d01c63ffffffff16613d9090613c56565b60d01b7dffffffff000000000000000000000000000000000000000000000000000016907fffff00000000ffffffffffffffffffffffffffffffffffffffffffffffffffff1617875560048701998a54906040519060208201928352604082015260408152613e00606082611fa8565b5190208a55613e0e85611fe0565b936020860196613e1d88611fe0565b613e2686611fe0565b9660028b019060038c019260018d01996001600160a01b03168a546001600160a01b031916178a556001600160a01b031683546001600160a01b0319161783556001600160a01b031681546001600160a01b031916178155613e8786612099565b60808a0192613e9584613c08565b613e9e88612130565b9082549060a01b63ffffffff60a01b169160c01b7cffffffffff00000000000000000000000000000000000000000000000016907fffffff000000000000000000ffffffffffffffffffffffffffffffffffffffff1617179055613f1c91906001600160a01b036001600160a01b031983549260a01b169116179055565b613f2582612099565b94613f2f84613c08565b966101008a0196613f3f88611fe0565b988d6101208d019a613f508c612099565b9160050191613f7a9083906001600160a01b036001600160a01b031983549260a01b169116179055565b6001600160a01b031681546001600160a01b0319161790558d549060b01b79ffffffff0000000000000000000000000000000000000000000016907fffffffffffff00000000ffffffffffffffffffffffffffffffffffffffffffff16178d55613fff908a906001600160a01b036001600160a01b031983549260a01b169116179055565b8b547fffffffffffffffffffffffffffffff00000000000000000000000000000000001664ffffffffff60601b4260601b16178c555f60068d01556101408a019861404a8a8c612f25565b90608082018e61405a8285615497565b93905061406685611fe0565b905482547effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff166001600160a01b0392831692909116919091141560f81b7fff00000000000000000000000000000000000000000000000000000000000000161781555460f81c1561455c57336001600160a01b036140e285611fe0565b1614158061453c575b61410a906140f885611fe0565b614104602087016154cd565b916154e2565b61412861411684611fe0565b3b151561412285611fe0565b90613c19565b601082116144d757604083018260ff6141408361552e565b16109081614523575b816144ff575b50156144d7578e91925b61416281611fe0565b6001600160a01b03614176602084016154cd565b916141836040850161552e565b61418f6060860161552e565b9078ff00000000000000000000000000000000000000000000000060078901957fffffffffffff000000000000ffffffffffffffffffffffffffffffffffffffff79ff0000000000000000000000000000000000000000000000000063ffffffff60a01b808a549460401c16169560c81b169116179160c01b1617178355166001600160a01b031982541617815580547fffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffff7aff00000000000000000000000000000000000000000000000000008760d01b16911617905560085f9301925b84811061449a5750505050506142828b611fe0565b9e546040805191825260208201529a61429a8b611d69565b6001600160a01b031660408d01526142b190611d69565b6001600160a01b031660608c01526142c890611d69565b6001600160a01b031660808b01526142df90611e84565b6001600160601b031660a08a01526142f690613c6e565b63ffffffff1660c089015261430a90611e84565b6001600160601b031660e088015261432190613c6e565b63ffffffff1661010087015261433690611dba565b64ffffffffff1661012086015261434c90611d69565b6001600160a01b031661014085015261436490611e84565b6001600160601b031661016084015261437c9161229c565b61016061018083015261438e81611d69565b6001600160a01b03166101a083015260208101356001600160e01b031981168091036101b1576101c083015260ff6143c86040830161275a565b166101e083015260ff6143dd6060830161275a565b166102008301526080810135601e19823603018112156101b157016020813591019567ffffffffffffffff82116101b1578160051b9182360388136101b1577f07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff9060a061022086015280610240860152116101b1576001600160a01b037f15734b776da4ccc6aa369dd673f4a511b5b8a3beb206748e0c26c97e6c852b0f9183612d749961026087013716926102608133948101030190a3613811565b806144b16001926144ab8686615497565b9061271e565b356144bc828761339e565b819291549060031b91821b915f19901b19161790550161426d565b7f20c8bf03000000000000000000000000000000000000000000000000000000005f5260045ffd5b614509915061552e565b60ff806145186060870161552e565b16911614155f61414f565b90508260ff6145346060870161552e565b161090614149565b5061410a61454984611fe0565b6001600160a01b031630141590506140eb565b6145926020840163a9059cbb60e01b6001600160e01b031961457d836154cd565b16149061410461458c87611fe0565b916154cd565b816144d7578e9192614159565b906001600160601b0380927ffdf36e39000000000000000000000000000000000000000000000000000000005f52166004521660245260445ffd5b64ffffffffff907fc87c8dcb000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b7f586e5acb000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f2a41aa57000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f66a5fa24000000000000000000000000000000000000000000000000000000005f5260045ffd5b1561468d5750565b6001600160a01b03907f2863dd5c000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b6001600160a01b03909291921690815f525f60205260405f20906146e58261553c565b6147136001600160a01b03851694855f52600460205260405f20855f5260205260405f205460f81c15614685565b608081019081515115614b15576002830154916004840154936001600160601b03835116936147d960208501938864ffffffffff865116988b604089019a64ffffffffff8c51169060608b019b8c51936040519560208701977f15beccd0b44adcc1bbc9f1018ae1f01f0b28b184a85f2a929aa1b3bdb5d3c56c895260408801526060870152608086015260a085015260c084015260e083015261010082015261010081526147c461012082611fa8565b5190209051906001600160a01b038416612b52565b15614aed576001600160601b038451169060a01c90818111614abf57505064ffffffffff82511664ffffffffff865116908181109182614a96575b505064ffffffffff83511664ffffffffff8751169060038401549215614a5a57505064ffffffffff808751169160c01c1690818111614a2c5750506001600160601b0383614a11606096948a8961499864ffffffffff8d614976827f18526c945ea81c779e95ee991d08710ce811ed283a56c134a18ca41e497447f29f9d9b6149388263ffffffff819f8f839190829151169d51169a5116935460d01c16986040519b6148c08d611f8c565b8c5260208c0190815260408c0193845260608c01965f885260808d019a8b5260a08d019b5f8d525f52600460205260405f20905f526020528e8060405f209d5116168f198d5416178c5551168a9070ffffffffff0000000000000000000000001964ffffffffff60601b83549260601b169116179055565b51885475ffffffffff00000000000000000000000000000000001916911660881b75ffffffffff000000000000000000000000000000000016178755565b51855464ffffffffff60b01b1916911660b01b64ffffffffff60b01b16178455565b51825491517affffffffffffffffffffffffffffffffffffffffffffffffffffff90921660d89190911b7effffffff000000000000000000000000000000000000000000000000000000161790151560f81b7fff0000000000000000000000000000000000000000000000000000000000000016179055565b511692511690519060405192835260208301526040820152a3565b7f49105d2d000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b63ffffffff93507fb66f62af000000000000000000000000000000000000000000000000000000005f5260045260245260a01c1660445260645ffd5b614aa09250612702565b64ffffffffff63ffffffff600384015460a01c16911611155f80614814565b7f60e56f83000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b7f293348ae000000000000000000000000000000000000000000000000000000005f5260045ffd5b847f02d6fe2e000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b906001600160a01b0382165f525f60205260405f2060ff815460f01c16600381101561019d57600103614c9b576001600160a01b03845151165f52600460205260405f206001600160a01b0384165f526020526001614ba360405f2083613ba4565b614bac81611e21565b03614c9b57614bfe90836001600160a01b03604087510151166001600160a01b03165f5260016020526001600160a01b0360405f2091165f5260205263ffffffff8060405f205416915460d01c161490565b15614c94575f5260056020526001600160a01b0360405f2091165f5260205260405f205415614c8f5761ffff60208201511681519061ffff608083015116119182614c69575b82614c4e57505090565b64ffffffffff80929350606060a09201511692015116101590565b91506001600160601b036040830151166001600160601b03606083015116101591614c44565b505f90565b5050505f90565b505050505f90565b8151919060418303614cd357614ccc9250602082015190606060408401519301515f1a90615671565b9192909190565b50505f9160029190565b906001600160701b03809116911603906001600160701b0382116118f257565b919492906001600160a01b0383165f525f60205260405f2095614d1f8761553c565b821561504b57614d65818589916001600160a01b03165f5260016020526001600160a01b0360405f2091165f5260205263ffffffff8060405f205416915460d01c161490565b1561501657506001600160a01b03811692835f5260046020526001600160a01b0360405f2091165f5260205260405f2092614da68454928360f81c15614685565b63ffffffff875460d01c1663ffffffff8360d81c1603614feb575064ffffffffff8160601c169364ffffffffff861694808610614fc0575064ffffffffff90818360881c169182911611614f9557506001600160601b031691828211614f66576001600160601b03614e1b81841680956123d1565b166001600160601b0319825416179055614e358386613302565b90600186015460a01c90614e5e836001600160601b03614e5582866123d1565b168311936123d1565b91614f2d5750506001600160601b0391614e7791612bad565b84546bffffffffffffffffffffffff191691161780845560601c64ffffffffff1610614efe575b5064ffffffffff815460881c1664ffffffffff81146118f257600161215d910180929075ffffffffff00000000000000000000000000000000001975ffffffffff000000000000000000000000000000000083549260881b169116179055565b815470ffffffffff000000000000000000000000191660609190911b64ffffffffff60601b161781555f614e9e565b6001600160601b0392507fb0234aa8000000000000000000000000000000000000000000000000000000005f526004521660245260445ffd5b507ff480e285000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b7f48c76fe1000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7f01e51b6e000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7f32b69709000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b6001600160a01b03907fbc2f3a3f000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b7f1f2a2005000000000000000000000000000000000000000000000000000000005f5260045ffd5b80516020909101905f5b81811061508a5750505090565b825184526020938401939092019160010161507d565b91906001830154906001600160a01b03821691845460f81c15615324575060406150c9856133ad565b9160076001600160a01b03602083015116960154956150ee60ff8860c01c1685613144565b5201936001600160601b0385511661510c60ff8360c81c1684613144565b526001600160a01b0381169160405195615127608088611fa8565b6003875260605f5b8181106152fa5750505160405163095ea7b360e01b60208201526001600160a01b03851660248201526001600160601b0390911660448201526001600160e01b0319926151d0929091612fd19190615188816064810185565b6040519061519582611f70565b8882525f602083015260408201526151ac8a613117565b526151b689613117565b5060405194859360401b1660208401526024830190615073565b604051906151dd82611f70565b8282525f602083015260408201526151f485613124565b526151fe84613124565b506040519063095ea7b360e01b602083015260248201525f60448201526044815261522a606482611fa8565b6040519161523783611f70565b82525f6020830152604082015261524d83613134565b5261525782613134565b506040519182604081019160208083015280518093526060820192602060608260051b8501019201935f905b8282106152a9575050506152a0925003601f198101845283611fa8565b600160f81b9190565b919350916020806152ea600193605f198b8203018652606060408a516001600160a01b03815116845285810151868501520151918160408201520190611dfd565b9601920192018693919492615283565b60209060405161530981611f70565b5f81525f838201526060604082015282828c0101520161512f565b602082810151604093840151935163a9059cbb60e01b9281019283526001600160a01b0390911660248201526001600160601b0390931660448085019190915283529194506153b8925060549161537c606487611fa8565b6040519586926001600160601b03199060601b1660208401525f60348401525180918484015e81015f838201520301601f198101845283611fa8565b5f9190565b80518015908115615414575b50156153d25750565b615410906040519182917f9ce7daf5000000000000000000000000000000000000000000000000000000008352602060048401526024830190611dfd565b0390fd5b600191506020830151906020811061542f575b50145f6153c9565b5f199060200360031b1b165f615427565b60ff811690601f821161546f576040519161545c604084611fa8565b6020808452838101919036833783525290565b7fb3512b0c000000000000000000000000000000000000000000000000000000005f5260045ffd5b903590601e19813603018212156101b1570180359067ffffffffffffffff82116101b157602001918160051b360383136101b157565b356001600160e01b0319811681036101b15790565b156154eb575050565b906001600160a01b036001600160e01b0319927f20727b6a000000000000000000000000000000000000000000000000000000005f52166004521660245260445ffd5b3560ff811681036101b15790565b5460f01c60ff16600381101561019d5760028114610175571561089e57565b6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016301480615648575b156155b6577f000000000000000000000000000000000000000000000000000000000000000090565b60405160208101907f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f82527f000000000000000000000000000000000000000000000000000000000000000060408201527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260a0815261275460c082611fa8565b507f0000000000000000000000000000000000000000000000000000000000000000461461558d565b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a084116156e8579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa15611d06575f516001600160a01b038116156156de57905f905f90565b505f906001905f90565b5050505f9160039190565b610e10420463ffffffff81168254908160e01c8082146157a55761571b63ffffffff91613c56565b160361579b576001600160701b0361577191165b83547fffffffff0000000000000000000000000000ffffffffffffffffffffffffffff1660709190911b6dffffffffffffffffffffffffffff60701b16178355565b81546dffffffffffffffffffffffffffff60701b1660e09190911b6001600160e01b031916179055565b506157715f61572f565b505050505056",
}

// SessionKeyValidator is an auto generated Go binding around an Ethereum contract.
type SessionKeyValidator struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *SessionKeyValidator) GetABI() abi.ABI {
	return c.abi
}

// NewSessionKeyValidator creates a new instance of SessionKeyValidator.
func NewSessionKeyValidator() *SessionKeyValidator {
	parsed, err := SessionKeyValidatorMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &SessionKeyValidator{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *SessionKeyValidator) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackMAXBOOKLIFETIME is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1d91afcc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MAX_BOOK_LIFETIME() view returns(uint256)
func (sessionKeyValidator *SessionKeyValidator) PackMAXBOOKLIFETIME() []byte {
	enc, err := sessionKeyValidator.abi.Pack("MAX_BOOK_LIFETIME")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMAXBOOKLIFETIME is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1d91afcc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MAX_BOOK_LIFETIME() view returns(uint256)
func (sessionKeyValidator *SessionKeyValidator) TryPackMAXBOOKLIFETIME() ([]byte, error) {
	return sessionKeyValidator.abi.Pack("MAX_BOOK_LIFETIME")
}

// UnpackMAXBOOKLIFETIME is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1d91afcc.
//
// Solidity: function MAX_BOOK_LIFETIME() view returns(uint256)
func (sessionKeyValidator *SessionKeyValidator) UnpackMAXBOOKLIFETIME(data []byte) (*big.Int, error) {
	out, err := sessionKeyValidator.abi.Unpack("MAX_BOOK_LIFETIME", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackMAXBOOKSLOTS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xea1e0cb6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MAX_BOOK_SLOTS() view returns(uint256)
func (sessionKeyValidator *SessionKeyValidator) PackMAXBOOKSLOTS() []byte {
	enc, err := sessionKeyValidator.abi.Pack("MAX_BOOK_SLOTS")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMAXBOOKSLOTS is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xea1e0cb6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MAX_BOOK_SLOTS() view returns(uint256)
func (sessionKeyValidator *SessionKeyValidator) TryPackMAXBOOKSLOTS() ([]byte, error) {
	return sessionKeyValidator.abi.Pack("MAX_BOOK_SLOTS")
}

// UnpackMAXBOOKSLOTS is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xea1e0cb6.
//
// Solidity: function MAX_BOOK_SLOTS() view returns(uint256)
func (sessionKeyValidator *SessionKeyValidator) UnpackMAXBOOKSLOTS(data []byte) (*big.Int, error) {
	out, err := sessionKeyValidator.abi.Unpack("MAX_BOOK_SLOTS", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackMAXOPERATIONWINDOW is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0b5bbcdc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MAX_OPERATION_WINDOW() view returns(uint256)
func (sessionKeyValidator *SessionKeyValidator) PackMAXOPERATIONWINDOW() []byte {
	enc, err := sessionKeyValidator.abi.Pack("MAX_OPERATION_WINDOW")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMAXOPERATIONWINDOW is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0b5bbcdc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MAX_OPERATION_WINDOW() view returns(uint256)
func (sessionKeyValidator *SessionKeyValidator) TryPackMAXOPERATIONWINDOW() ([]byte, error) {
	return sessionKeyValidator.abi.Pack("MAX_OPERATION_WINDOW")
}

// UnpackMAXOPERATIONWINDOW is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0b5bbcdc.
//
// Solidity: function MAX_OPERATION_WINDOW() view returns(uint256)
func (sessionKeyValidator *SessionKeyValidator) UnpackMAXOPERATIONWINDOW(data []byte) (*big.Int, error) {
	out, err := sessionKeyValidator.abi.Unpack("MAX_OPERATION_WINDOW", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackAdmitInBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3d7002a0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function admitInBatch(address account, address relayer, (address,uint40,uint40,(bytes16,address,uint96)[],bytes,(uint96,uint40,uint40,bytes32,bytes)) order) returns()
func (sessionKeyValidator *SessionKeyValidator) PackAdmitInBatch(account common.Address, relayer common.Address, order Order) []byte {
	enc, err := sessionKeyValidator.abi.Pack("admitInBatch", account, relayer, order)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAdmitInBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3d7002a0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function admitInBatch(address account, address relayer, (address,uint40,uint40,(bytes16,address,uint96)[],bytes,(uint96,uint40,uint40,bytes32,bytes)) order) returns()
func (sessionKeyValidator *SessionKeyValidator) TryPackAdmitInBatch(account common.Address, relayer common.Address, order Order) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("admitInBatch", account, relayer, order)
}

// PackBookOpenedAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0f1d6f98.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function bookOpenedAt(bytes32 bookId, address account) view returns(uint256)
func (sessionKeyValidator *SessionKeyValidator) PackBookOpenedAt(bookId [32]byte, account common.Address) []byte {
	enc, err := sessionKeyValidator.abi.Pack("bookOpenedAt", bookId, account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBookOpenedAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0f1d6f98.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function bookOpenedAt(bytes32 bookId, address account) view returns(uint256)
func (sessionKeyValidator *SessionKeyValidator) TryPackBookOpenedAt(bookId [32]byte, account common.Address) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("bookOpenedAt", bookId, account)
}

// UnpackBookOpenedAt is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0f1d6f98.
//
// Solidity: function bookOpenedAt(bytes32 bookId, address account) view returns(uint256)
func (sessionKeyValidator *SessionKeyValidator) UnpackBookOpenedAt(data []byte) (*big.Int, error) {
	out, err := sessionKeyValidator.abi.Unpack("bookOpenedAt", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackCloseBook is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x087f6502.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function closeBook(address account, (address,uint40,address,uint96,uint16,uint40) book, uint16 firstSlot, bytes signature) returns()
func (sessionKeyValidator *SessionKeyValidator) PackCloseBook(account common.Address, book Book, firstSlot uint16, signature []byte) []byte {
	enc, err := sessionKeyValidator.abi.Pack("closeBook", account, book, firstSlot, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCloseBook is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x087f6502.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function closeBook(address account, (address,uint40,address,uint96,uint16,uint40) book, uint16 firstSlot, bytes signature) returns()
func (sessionKeyValidator *SessionKeyValidator) TryPackCloseBook(account common.Address, book Book, firstSlot uint16, signature []byte) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("closeBook", account, book, firstSlot, signature)
}

// PackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (sessionKeyValidator *SessionKeyValidator) PackEip712Domain() []byte {
	enc, err := sessionKeyValidator.abi.Pack("eip712Domain")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (sessionKeyValidator *SessionKeyValidator) TryPackEip712Domain() ([]byte, error) {
	return sessionKeyValidator.abi.Pack("eip712Domain")
}

// Eip712DomainOutput serves as a container for the return parameters of contract
// method Eip712Domain.
type Eip712DomainOutput struct {
	Fields            [1]byte
	Name              string
	Version           string
	ChainId           *big.Int
	VerifyingContract common.Address
	Salt              [32]byte
	Extensions        []*big.Int
}

// UnpackEip712Domain is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x84b0196e.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (sessionKeyValidator *SessionKeyValidator) UnpackEip712Domain(data []byte) (Eip712DomainOutput, error) {
	out, err := sessionKeyValidator.abi.Unpack("eip712Domain", data)
	outstruct := new(Eip712DomainOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Fields = *abi.ConvertType(out[0], new([1]byte)).(*[1]byte)
	outstruct.Name = *abi.ConvertType(out[1], new(string)).(*string)
	outstruct.Version = *abi.ConvertType(out[2], new(string)).(*string)
	outstruct.ChainId = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	outstruct.VerifyingContract = *abi.ConvertType(out[4], new(common.Address)).(*common.Address)
	outstruct.Salt = *abi.ConvertType(out[5], new([32]byte)).(*[32]byte)
	outstruct.Extensions = *abi.ConvertType(out[6], new([]*big.Int)).(*[]*big.Int)
	return *outstruct, nil
}

// PackEndMandate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1d3f0693.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function endMandate() returns()
func (sessionKeyValidator *SessionKeyValidator) PackEndMandate() []byte {
	enc, err := sessionKeyValidator.abi.Pack("endMandate")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEndMandate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1d3f0693.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function endMandate() returns()
func (sessionKeyValidator *SessionKeyValidator) TryPackEndMandate() ([]byte, error) {
	return sessionKeyValidator.abi.Pack("endMandate")
}

// PackFreeze is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8d1fdf2f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function freeze(address account) returns()
func (sessionKeyValidator *SessionKeyValidator) PackFreeze(account common.Address) []byte {
	enc, err := sessionKeyValidator.abi.Pack("freeze", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFreeze is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8d1fdf2f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function freeze(address account) returns()
func (sessionKeyValidator *SessionKeyValidator) TryPackFreeze(account common.Address) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("freeze", account)
}

// PackIsModuleType is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xecd05961.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isModuleType(uint256 moduleTypeId) pure returns(bool)
func (sessionKeyValidator *SessionKeyValidator) PackIsModuleType(moduleTypeId *big.Int) []byte {
	enc, err := sessionKeyValidator.abi.Pack("isModuleType", moduleTypeId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsModuleType is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xecd05961.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isModuleType(uint256 moduleTypeId) pure returns(bool)
func (sessionKeyValidator *SessionKeyValidator) TryPackIsModuleType(moduleTypeId *big.Int) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("isModuleType", moduleTypeId)
}

// UnpackIsModuleType is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xecd05961.
//
// Solidity: function isModuleType(uint256 moduleTypeId) pure returns(bool)
func (sessionKeyValidator *SessionKeyValidator) UnpackIsModuleType(data []byte) (bool, error) {
	out, err := sessionKeyValidator.abi.Unpack("isModuleType", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIsValidSignatureWithSender is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf551e2ee.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isValidSignatureWithSender(address , bytes32 hash, bytes signature) view returns(bytes4)
func (sessionKeyValidator *SessionKeyValidator) PackIsValidSignatureWithSender(arg0 common.Address, hash [32]byte, signature []byte) []byte {
	enc, err := sessionKeyValidator.abi.Pack("isValidSignatureWithSender", arg0, hash, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsValidSignatureWithSender is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf551e2ee.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isValidSignatureWithSender(address , bytes32 hash, bytes signature) view returns(bytes4)
func (sessionKeyValidator *SessionKeyValidator) TryPackIsValidSignatureWithSender(arg0 common.Address, hash [32]byte, signature []byte) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("isValidSignatureWithSender", arg0, hash, signature)
}

// UnpackIsValidSignatureWithSender is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf551e2ee.
//
// Solidity: function isValidSignatureWithSender(address , bytes32 hash, bytes signature) view returns(bytes4)
func (sessionKeyValidator *SessionKeyValidator) UnpackIsValidSignatureWithSender(data []byte) ([4]byte, error) {
	out, err := sessionKeyValidator.abi.Unpack("isValidSignatureWithSender", data)
	if err != nil {
		return *new([4]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([4]byte)).(*[4]byte)
	return out0, nil
}

// PackKeyOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc78ad3d9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function keyOf(address account, address key) view returns((uint8,uint96,uint40,uint40,uint40))
func (sessionKeyValidator *SessionKeyValidator) PackKeyOf(account common.Address, key common.Address) []byte {
	enc, err := sessionKeyValidator.abi.Pack("keyOf", account, key)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackKeyOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc78ad3d9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function keyOf(address account, address key) view returns((uint8,uint96,uint40,uint40,uint40))
func (sessionKeyValidator *SessionKeyValidator) TryPackKeyOf(account common.Address, key common.Address) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("keyOf", account, key)
}

// UnpackKeyOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc78ad3d9.
//
// Solidity: function keyOf(address account, address key) view returns((uint8,uint96,uint40,uint40,uint40))
func (sessionKeyValidator *SessionKeyValidator) UnpackKeyOf(data []byte) (KeyView, error) {
	out, err := sessionKeyValidator.abi.Unpack("keyOf", data)
	if err != nil {
		return *new(KeyView), err
	}
	out0 := *abi.ConvertType(out[0], new(KeyView)).(*KeyView)
	return out0, nil
}

// PackMandateOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3304fb83.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mandateOf(address account) view returns((uint8,bytes32,(address,address,address,uint96,uint32,uint96,uint32,uint40,address,uint96,(address,bytes4,uint8,uint8,bytes32[])),address[],uint96,uint40,uint96,uint40) v)
func (sessionKeyValidator *SessionKeyValidator) PackMandateOf(account common.Address) []byte {
	enc, err := sessionKeyValidator.abi.Pack("mandateOf", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMandateOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3304fb83.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mandateOf(address account) view returns((uint8,bytes32,(address,address,address,uint96,uint32,uint96,uint32,uint40,address,uint96,(address,bytes4,uint8,uint8,bytes32[])),address[],uint96,uint40,uint96,uint40) v)
func (sessionKeyValidator *SessionKeyValidator) TryPackMandateOf(account common.Address) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("mandateOf", account)
}

// UnpackMandateOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3304fb83.
//
// Solidity: function mandateOf(address account) view returns((uint8,bytes32,(address,address,address,uint96,uint32,uint96,uint32,uint40,address,uint96,(address,bytes4,uint8,uint8,bytes32[])),address[],uint96,uint40,uint96,uint40) v)
func (sessionKeyValidator *SessionKeyValidator) UnpackMandateOf(data []byte) (MandateView, error) {
	out, err := sessionKeyValidator.abi.Unpack("mandateOf", data)
	if err != nil {
		return *new(MandateView), err
	}
	out0 := *abi.ConvertType(out[0], new(MandateView)).(*MandateView)
	return out0, nil
}

// PackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe932f9d4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mint(address account, address key, (uint96,uint40,uint40,bytes32,bytes) grant) returns()
func (sessionKeyValidator *SessionKeyValidator) PackMint(account common.Address, key common.Address, grant Grant) []byte {
	enc, err := sessionKeyValidator.abi.Pack("mint", account, key, grant)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe932f9d4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mint(address account, address key, (uint96,uint40,uint40,bytes32,bytes) grant) returns()
func (sessionKeyValidator *SessionKeyValidator) TryPackMint(account common.Address, key common.Address, grant Grant) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("mint", account, key, grant)
}

// PackOnInstall is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6d61fe70.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function onInstall(bytes data) returns()
func (sessionKeyValidator *SessionKeyValidator) PackOnInstall(data []byte) []byte {
	enc, err := sessionKeyValidator.abi.Pack("onInstall", data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOnInstall is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6d61fe70.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function onInstall(bytes data) returns()
func (sessionKeyValidator *SessionKeyValidator) TryPackOnInstall(data []byte) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("onInstall", data)
}

// PackOnUninstall is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8a91b0e3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function onUninstall(bytes ) returns()
func (sessionKeyValidator *SessionKeyValidator) PackOnUninstall(arg0 []byte) []byte {
	enc, err := sessionKeyValidator.abi.Pack("onUninstall", arg0)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOnUninstall is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8a91b0e3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function onUninstall(bytes ) returns()
func (sessionKeyValidator *SessionKeyValidator) TryPackOnUninstall(arg0 []byte) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("onUninstall", arg0)
}

// PackOpenBook is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x171113ce.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function openBook(address account, (address,uint40,address,uint96,uint16,uint40) book, uint40 deadline, bytes signature, (uint96,uint40,uint40,bytes32,bytes) grant) returns()
func (sessionKeyValidator *SessionKeyValidator) PackOpenBook(account common.Address, book Book, deadline *big.Int, signature []byte, grant Grant) []byte {
	enc, err := sessionKeyValidator.abi.Pack("openBook", account, book, deadline, signature, grant)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOpenBook is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x171113ce.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function openBook(address account, (address,uint40,address,uint96,uint16,uint40) book, uint40 deadline, bytes signature, (uint96,uint40,uint40,bytes32,bytes) grant) returns()
func (sessionKeyValidator *SessionKeyValidator) TryPackOpenBook(account common.Address, book Book, deadline *big.Int, signature []byte, grant Grant) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("openBook", account, book, deadline, signature, grant)
}

// PackPay is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2568c986.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pay(address account, (address,uint40,uint40,(bytes16,address,uint96)[],bytes,(uint96,uint40,uint40,bytes32,bytes)) order) returns()
func (sessionKeyValidator *SessionKeyValidator) PackPay(account common.Address, order Order) []byte {
	enc, err := sessionKeyValidator.abi.Pack("pay", account, order)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPay is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2568c986.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pay(address account, (address,uint40,uint40,(bytes16,address,uint96)[],bytes,(uint96,uint40,uint40,bytes32,bytes)) order) returns()
func (sessionKeyValidator *SessionKeyValidator) TryPackPay(account common.Address, order Order) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("pay", account, order)
}

// PackPayBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1c84e394.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function payBatch(address account, (address,uint40,uint40,(bytes16,address,uint96)[],bytes,(uint96,uint40,uint40,bytes32,bytes))[] orders, uint256 gasPerStep) returns()
func (sessionKeyValidator *SessionKeyValidator) PackPayBatch(account common.Address, orders []Order, gasPerStep *big.Int) []byte {
	enc, err := sessionKeyValidator.abi.Pack("payBatch", account, orders, gasPerStep)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPayBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1c84e394.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function payBatch(address account, (address,uint40,uint40,(bytes16,address,uint96)[],bytes,(uint96,uint40,uint40,bytes32,bytes))[] orders, uint256 gasPerStep) returns()
func (sessionKeyValidator *SessionKeyValidator) TryPackPayBatch(account common.Address, orders []Order, gasPerStep *big.Int) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("payBatch", account, orders, gasPerStep)
}

// PackRevoke is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf20af4f6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function revoke(address account, address[] keys, bytes signature) returns()
func (sessionKeyValidator *SessionKeyValidator) PackRevoke(account common.Address, keys []common.Address, signature []byte) []byte {
	enc, err := sessionKeyValidator.abi.Pack("revoke", account, keys, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRevoke is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf20af4f6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function revoke(address account, address[] keys, bytes signature) returns()
func (sessionKeyValidator *SessionKeyValidator) TryPackRevoke(account common.Address, keys []common.Address, signature []byte) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("revoke", account, keys, signature)
}

// PackSetMandate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfb45207f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setMandate((address,address,address,uint96,uint32,uint96,uint32,uint40,address,uint96,(address,bytes4,uint8,uint8,bytes32[])) terms, address[] payees, bytes32 salt) returns()
func (sessionKeyValidator *SessionKeyValidator) PackSetMandate(terms Terms, payees []common.Address, salt [32]byte) []byte {
	enc, err := sessionKeyValidator.abi.Pack("setMandate", terms, payees, salt)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetMandate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfb45207f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setMandate((address,address,address,uint96,uint32,uint96,uint32,uint40,address,uint96,(address,bytes4,uint8,uint8,bytes32[])) terms, address[] payees, bytes32 salt) returns()
func (sessionKeyValidator *SessionKeyValidator) TryPackSetMandate(terms Terms, payees []common.Address, salt [32]byte) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("setMandate", terms, payees, salt)
}

// PackSettleInBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdf084ca9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settleInBatch(address account, address key, (bytes16,address,uint96) payment) returns()
func (sessionKeyValidator *SessionKeyValidator) PackSettleInBatch(account common.Address, key common.Address, payment Payment) []byte {
	enc, err := sessionKeyValidator.abi.Pack("settleInBatch", account, key, payment)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettleInBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdf084ca9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settleInBatch(address account, address key, (bytes16,address,uint96) payment) returns()
func (sessionKeyValidator *SessionKeyValidator) TryPackSettleInBatch(account common.Address, key common.Address, payment Payment) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("settleInBatch", account, key, payment)
}

// PackThaw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xddf55049.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function thaw((address,address,address,uint96,uint32,uint96,uint32,uint40,address,uint96,(address,bytes4,uint8,uint8,bytes32[])) terms, address[] payees, bytes32 salt) returns()
func (sessionKeyValidator *SessionKeyValidator) PackThaw(terms Terms, payees []common.Address, salt [32]byte) []byte {
	enc, err := sessionKeyValidator.abi.Pack("thaw", terms, payees, salt)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackThaw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xddf55049.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function thaw((address,address,address,uint96,uint32,uint96,uint32,uint40,address,uint96,(address,bytes4,uint8,uint8,bytes32[])) terms, address[] payees, bytes32 salt) returns()
func (sessionKeyValidator *SessionKeyValidator) TryPackThaw(terms Terms, payees []common.Address, salt [32]byte) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("thaw", terms, payees, salt)
}

// PackUpdatePayees is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb111d54c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function updatePayees(address[] add, address[] remove) returns()
func (sessionKeyValidator *SessionKeyValidator) PackUpdatePayees(add []common.Address, remove []common.Address) []byte {
	enc, err := sessionKeyValidator.abi.Pack("updatePayees", add, remove)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUpdatePayees is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb111d54c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function updatePayees(address[] add, address[] remove) returns()
func (sessionKeyValidator *SessionKeyValidator) TryPackUpdatePayees(add []common.Address, remove []common.Address) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("updatePayees", add, remove)
}

// PackValidateUserOp is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x97003203.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function validateUserOp((address,uint256,bytes,bytes,bytes32,uint256,bytes32,bytes,bytes) userOp, bytes32 userOpHash) returns(uint256)
func (sessionKeyValidator *SessionKeyValidator) PackValidateUserOp(userOp PackedUserOperation, userOpHash [32]byte) []byte {
	enc, err := sessionKeyValidator.abi.Pack("validateUserOp", userOp, userOpHash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackValidateUserOp is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x97003203.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function validateUserOp((address,uint256,bytes,bytes,bytes32,uint256,bytes32,bytes,bytes) userOp, bytes32 userOpHash) returns(uint256)
func (sessionKeyValidator *SessionKeyValidator) TryPackValidateUserOp(userOp PackedUserOperation, userOpHash [32]byte) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("validateUserOp", userOp, userOpHash)
}

// UnpackValidateUserOp is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x97003203.
//
// Solidity: function validateUserOp((address,uint256,bytes,bytes,bytes32,uint256,bytes32,bytes,bytes) userOp, bytes32 userOpHash) returns(uint256)
func (sessionKeyValidator *SessionKeyValidator) UnpackValidateUserOp(data []byte) (*big.Int, error) {
	out, err := sessionKeyValidator.abi.Unpack("validateUserOp", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackVoucherNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe23eb6f4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function voucherNonce(bytes32 bookId, uint256 slot) view returns(bytes32)
func (sessionKeyValidator *SessionKeyValidator) PackVoucherNonce(bookId [32]byte, slot *big.Int) []byte {
	enc, err := sessionKeyValidator.abi.Pack("voucherNonce", bookId, slot)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVoucherNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe23eb6f4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function voucherNonce(bytes32 bookId, uint256 slot) view returns(bytes32)
func (sessionKeyValidator *SessionKeyValidator) TryPackVoucherNonce(bookId [32]byte, slot *big.Int) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("voucherNonce", bookId, slot)
}

// UnpackVoucherNonce is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe23eb6f4.
//
// Solidity: function voucherNonce(bytes32 bookId, uint256 slot) view returns(bytes32)
func (sessionKeyValidator *SessionKeyValidator) UnpackVoucherNonce(data []byte) ([32]byte, error) {
	out, err := sessionKeyValidator.abi.Unpack("voucherNonce", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// SessionKeyValidatorBookClosed represents a BookClosed event raised by the SessionKeyValidator contract.
type SessionKeyValidatorBookClosed struct {
	Account common.Address
	BookId  [32]byte
	Refund  *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorBookClosedEventName = "BookClosed"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorBookClosed) ContractEventName() string {
	return SessionKeyValidatorBookClosedEventName
}

// UnpackBookClosedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event BookClosed(address indexed account, bytes32 bookId, uint96 refund)
func (sessionKeyValidator *SessionKeyValidator) UnpackBookClosedEvent(log *types.Log) (*SessionKeyValidatorBookClosed, error) {
	event := "BookClosed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidator.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorBookClosed)
	if len(log.Data) > 0 {
		if err := sessionKeyValidator.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidator.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// SessionKeyValidatorBookOpened represents a BookOpened event raised by the SessionKeyValidator contract.
type SessionKeyValidatorBookOpened struct {
	Account common.Address
	BookId  [32]byte
	Book    Book
	Serial  *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorBookOpenedEventName = "BookOpened"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorBookOpened) ContractEventName() string {
	return SessionKeyValidatorBookOpenedEventName
}

// UnpackBookOpenedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event BookOpened(address indexed account, bytes32 bookId, (address,uint40,address,uint96,uint16,uint40) book, uint40 serial)
func (sessionKeyValidator *SessionKeyValidator) UnpackBookOpenedEvent(log *types.Log) (*SessionKeyValidatorBookOpened, error) {
	event := "BookOpened"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidator.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorBookOpened)
	if len(log.Data) > 0 {
		if err := sessionKeyValidator.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidator.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// SessionKeyValidatorEIP712DomainChanged represents a EIP712DomainChanged event raised by the SessionKeyValidator contract.
type SessionKeyValidatorEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorEIP712DomainChanged) ContractEventName() string {
	return SessionKeyValidatorEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (sessionKeyValidator *SessionKeyValidator) UnpackEIP712DomainChangedEvent(log *types.Log) (*SessionKeyValidatorEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidator.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := sessionKeyValidator.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidator.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// SessionKeyValidatorFrozen represents a Frozen event raised by the SessionKeyValidator contract.
type SessionKeyValidatorFrozen struct {
	Account common.Address
	By      common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorFrozenEventName = "Frozen"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorFrozen) ContractEventName() string {
	return SessionKeyValidatorFrozenEventName
}

// UnpackFrozenEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Frozen(address indexed account, address by)
func (sessionKeyValidator *SessionKeyValidator) UnpackFrozenEvent(log *types.Log) (*SessionKeyValidatorFrozen, error) {
	event := "Frozen"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidator.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorFrozen)
	if len(log.Data) > 0 {
		if err := sessionKeyValidator.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidator.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// SessionKeyValidatorKeyMinted represents a KeyMinted event raised by the SessionKeyValidator contract.
type SessionKeyValidatorKeyMinted struct {
	Account    common.Address
	Key        common.Address
	Cap        *big.Int
	ValidUntil *big.Int
	TaskHash   [32]byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorKeyMintedEventName = "KeyMinted"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorKeyMinted) ContractEventName() string {
	return SessionKeyValidatorKeyMintedEventName
}

// UnpackKeyMintedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event KeyMinted(address indexed account, address indexed key, uint96 cap, uint40 validUntil, bytes32 taskHash)
func (sessionKeyValidator *SessionKeyValidator) UnpackKeyMintedEvent(log *types.Log) (*SessionKeyValidatorKeyMinted, error) {
	event := "KeyMinted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidator.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorKeyMinted)
	if len(log.Data) > 0 {
		if err := sessionKeyValidator.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidator.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// SessionKeyValidatorMandateEnded represents a MandateEnded event raised by the SessionKeyValidator contract.
type SessionKeyValidatorMandateEnded struct {
	Account common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorMandateEndedEventName = "MandateEnded"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorMandateEnded) ContractEventName() string {
	return SessionKeyValidatorMandateEndedEventName
}

// UnpackMandateEndedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MandateEnded(address indexed account)
func (sessionKeyValidator *SessionKeyValidator) UnpackMandateEndedEvent(log *types.Log) (*SessionKeyValidatorMandateEnded, error) {
	event := "MandateEnded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidator.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorMandateEnded)
	if len(log.Data) > 0 {
		if err := sessionKeyValidator.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidator.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// SessionKeyValidatorMandateSet represents a MandateSet event raised by the SessionKeyValidator contract.
type SessionKeyValidatorMandateSet struct {
	Account  common.Address
	Guardian common.Address
	Epoch    [32]byte
	Terms    Terms
	Raw      *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorMandateSetEventName = "MandateSet"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorMandateSet) ContractEventName() string {
	return SessionKeyValidatorMandateSetEventName
}

// UnpackMandateSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MandateSet(address indexed account, address indexed guardian, bytes32 epoch, (address,address,address,uint96,uint32,uint96,uint32,uint40,address,uint96,(address,bytes4,uint8,uint8,bytes32[])) terms)
func (sessionKeyValidator *SessionKeyValidator) UnpackMandateSetEvent(log *types.Log) (*SessionKeyValidatorMandateSet, error) {
	event := "MandateSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidator.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorMandateSet)
	if len(log.Data) > 0 {
		if err := sessionKeyValidator.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidator.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// SessionKeyValidatorOrderRefused represents a OrderRefused event raised by the SessionKeyValidator contract.
type SessionKeyValidatorOrderRefused struct {
	Account  common.Address
	Key      common.Address
	Sequence *big.Int
	Reason   []byte
	Raw      *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorOrderRefusedEventName = "OrderRefused"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorOrderRefused) ContractEventName() string {
	return SessionKeyValidatorOrderRefusedEventName
}

// UnpackOrderRefusedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OrderRefused(address indexed account, address key, uint40 sequence, bytes reason)
func (sessionKeyValidator *SessionKeyValidator) UnpackOrderRefusedEvent(log *types.Log) (*SessionKeyValidatorOrderRefused, error) {
	event := "OrderRefused"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidator.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorOrderRefused)
	if len(log.Data) > 0 {
		if err := sessionKeyValidator.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidator.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// SessionKeyValidatorPayeeAdded represents a PayeeAdded event raised by the SessionKeyValidator contract.
type SessionKeyValidatorPayeeAdded struct {
	Account common.Address
	Payee   common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorPayeeAddedEventName = "PayeeAdded"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorPayeeAdded) ContractEventName() string {
	return SessionKeyValidatorPayeeAddedEventName
}

// UnpackPayeeAddedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PayeeAdded(address indexed account, address indexed payee)
func (sessionKeyValidator *SessionKeyValidator) UnpackPayeeAddedEvent(log *types.Log) (*SessionKeyValidatorPayeeAdded, error) {
	event := "PayeeAdded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidator.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorPayeeAdded)
	if len(log.Data) > 0 {
		if err := sessionKeyValidator.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidator.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// SessionKeyValidatorPayeeRemoved represents a PayeeRemoved event raised by the SessionKeyValidator contract.
type SessionKeyValidatorPayeeRemoved struct {
	Account common.Address
	Payee   common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorPayeeRemovedEventName = "PayeeRemoved"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorPayeeRemoved) ContractEventName() string {
	return SessionKeyValidatorPayeeRemovedEventName
}

// UnpackPayeeRemovedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PayeeRemoved(address indexed account, address indexed payee)
func (sessionKeyValidator *SessionKeyValidator) UnpackPayeeRemovedEvent(log *types.Log) (*SessionKeyValidatorPayeeRemoved, error) {
	event := "PayeeRemoved"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidator.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorPayeeRemoved)
	if len(log.Data) > 0 {
		if err := sessionKeyValidator.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidator.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// SessionKeyValidatorPaymentFailed represents a PaymentFailed event raised by the SessionKeyValidator contract.
type SessionKeyValidatorPaymentFailed struct {
	Account common.Address
	Key     common.Address
	Id      [16]byte
	Reason  []byte
	Raw     *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorPaymentFailedEventName = "PaymentFailed"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorPaymentFailed) ContractEventName() string {
	return SessionKeyValidatorPaymentFailedEventName
}

// UnpackPaymentFailedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PaymentFailed(address indexed account, address key, bytes16 id, bytes reason)
func (sessionKeyValidator *SessionKeyValidator) UnpackPaymentFailedEvent(log *types.Log) (*SessionKeyValidatorPaymentFailed, error) {
	event := "PaymentFailed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidator.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorPaymentFailed)
	if len(log.Data) > 0 {
		if err := sessionKeyValidator.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidator.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// SessionKeyValidatorRevoked represents a Revoked event raised by the SessionKeyValidator contract.
type SessionKeyValidatorRevoked struct {
	Account common.Address
	Key     common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorRevokedEventName = "Revoked"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorRevoked) ContractEventName() string {
	return SessionKeyValidatorRevokedEventName
}

// UnpackRevokedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Revoked(address indexed account, address indexed key)
func (sessionKeyValidator *SessionKeyValidator) UnpackRevokedEvent(log *types.Log) (*SessionKeyValidatorRevoked, error) {
	event := "Revoked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidator.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorRevoked)
	if len(log.Data) > 0 {
		if err := sessionKeyValidator.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidator.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// SessionKeyValidatorSpent represents a Spent event raised by the SessionKeyValidator contract.
type SessionKeyValidatorSpent struct {
	Account common.Address
	Key     common.Address
	Id      [16]byte
	Payee   common.Address
	Amount  *big.Int
	Serial  *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorSpentEventName = "Spent"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorSpent) ContractEventName() string {
	return SessionKeyValidatorSpentEventName
}

// UnpackSpentEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Spent(address indexed account, address key, bytes16 id, address payee, uint96 amount, uint40 serial)
func (sessionKeyValidator *SessionKeyValidator) UnpackSpentEvent(log *types.Log) (*SessionKeyValidatorSpent, error) {
	event := "Spent"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidator.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorSpent)
	if len(log.Data) > 0 {
		if err := sessionKeyValidator.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidator.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (sessionKeyValidator *SessionKeyValidator) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["BookLifetimeInvalid"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackBookLifetimeInvalidError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["BookNotOpen"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackBookNotOpenError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["BookTooLarge"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackBookTooLargeError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["CallNotAllowed"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackCallNotAllowedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["CapExceeded"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackCapExceededError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["CeilingExceeded"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackCeilingExceededError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["DeadlinePassed"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackDeadlinePassedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["FunctionNotAllowed"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackFunctionNotAllowedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["GasBudgetExceeded"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackGasBudgetExceededError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["GrantCapTooLarge"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackGrantCapTooLargeError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["GrantLifetimeInvalid"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackGrantLifetimeInvalidError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["GrantNotFromIssuer"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackGrantNotFromIssuerError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["GrantOutlivesMandate"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackGrantOutlivesMandateError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["InitCodeNotAllowed"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackInitCodeNotAllowedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["InvalidKeySignature"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackInvalidKeySignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["InvalidPayee"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackInvalidPayeeError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["InvalidTarget"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackInvalidTargetError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["InvalidTargetWords"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackInvalidTargetWordsError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["KeyAlreadyMinted"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackKeyAlreadyMintedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["KeyCapNotBelowCeiling"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackKeyCapNotBelowCeilingError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["KeyExpired"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackKeyExpiredError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["KeyNotMinted"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackKeyNotMintedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["KeyNotYetValid"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackKeyNotYetValidError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["KeyRevoked"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackKeyRevokedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["KeyVoid"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackKeyVoidError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["MandateExpired"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackMandateExpiredError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["MandateFrozen"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackMandateFrozenError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["MandateNotFrozen"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackMandateNotFrozenError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["NoMandate"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackNoMandateError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["NotAContract"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackNotAContractError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["NotAllowedToRevoke"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackNotAllowedToRevokeError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["NotEnoughGas"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackNotEnoughGasError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["NotGuardian"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackNotGuardianError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["NotSelf"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackNotSelfError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["PayeeNotAllowed"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackPayeeNotAllowedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["PaymasterNotAllowed"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackPaymasterNotAllowedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["SequenceUsed"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackSequenceUsedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackStringTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["TargetNotAllowed"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackTargetNotAllowedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["TokenRefused"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackTokenRefusedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["UnexpectedInstallData"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackUnexpectedInstallDataError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["VouchersNeedTransferTarget"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackVouchersNeedTransferTargetError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["WindowInvalid"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackWindowInvalidError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["ZeroAmount"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackZeroAmountError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["ZeroIssuer"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackZeroIssuerError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["ZeroPeriod"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackZeroPeriodError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["ZeroSalt"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackZeroSaltError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// SessionKeyValidatorBookLifetimeInvalid represents a BookLifetimeInvalid error raised by the SessionKeyValidator contract.
type SessionKeyValidatorBookLifetimeInvalid struct {
	ValidUntil *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BookLifetimeInvalid(uint40 validUntil)
func SessionKeyValidatorBookLifetimeInvalidErrorID() common.Hash {
	return common.HexToHash("0x7b41786f2347787729b9b9ec1d61a3bfdd234e306203e2583eec1a5e43479114")
}

// UnpackBookLifetimeInvalidError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BookLifetimeInvalid(uint40 validUntil)
func (sessionKeyValidator *SessionKeyValidator) UnpackBookLifetimeInvalidError(raw []byte) (*SessionKeyValidatorBookLifetimeInvalid, error) {
	out := new(SessionKeyValidatorBookLifetimeInvalid)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "BookLifetimeInvalid", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorBookNotOpen represents a BookNotOpen error raised by the SessionKeyValidator contract.
type SessionKeyValidatorBookNotOpen struct {
	BookId [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BookNotOpen(bytes32 bookId)
func SessionKeyValidatorBookNotOpenErrorID() common.Hash {
	return common.HexToHash("0xa3af3c748f8c39b80a20005df3ee29a47e5584dc7aaa22e5ddadaf2e7ca3e056")
}

// UnpackBookNotOpenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BookNotOpen(bytes32 bookId)
func (sessionKeyValidator *SessionKeyValidator) UnpackBookNotOpenError(raw []byte) (*SessionKeyValidatorBookNotOpen, error) {
	out := new(SessionKeyValidatorBookNotOpen)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "BookNotOpen", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorBookTooLarge represents a BookTooLarge error raised by the SessionKeyValidator contract.
type SessionKeyValidatorBookTooLarge struct {
	Count uint16
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BookTooLarge(uint16 count)
func SessionKeyValidatorBookTooLargeErrorID() common.Hash {
	return common.HexToHash("0xd9d48b4119cdcd485d171c370ca9d51fc783496e3c9f4ea3296409d6ea9297af")
}

// UnpackBookTooLargeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BookTooLarge(uint16 count)
func (sessionKeyValidator *SessionKeyValidator) UnpackBookTooLargeError(raw []byte) (*SessionKeyValidatorBookTooLarge, error) {
	out := new(SessionKeyValidatorBookTooLarge)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "BookTooLarge", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorCallNotAllowed represents a CallNotAllowed error raised by the SessionKeyValidator contract.
type SessionKeyValidatorCallNotAllowed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CallNotAllowed()
func SessionKeyValidatorCallNotAllowedErrorID() common.Hash {
	return common.HexToHash("0x576b38b4ef8e917e33defb72230d18e09241173874b042917c71f69df5fc34eb")
}

// UnpackCallNotAllowedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CallNotAllowed()
func (sessionKeyValidator *SessionKeyValidator) UnpackCallNotAllowedError(raw []byte) (*SessionKeyValidatorCallNotAllowed, error) {
	out := new(SessionKeyValidatorCallNotAllowed)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "CallNotAllowed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorCapExceeded represents a CapExceeded error raised by the SessionKeyValidator contract.
type SessionKeyValidatorCapExceeded struct {
	Wanted    *big.Int
	Remaining *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CapExceeded(uint256 wanted, uint256 remaining)
func SessionKeyValidatorCapExceededErrorID() common.Hash {
	return common.HexToHash("0xf480e2850bfea7f2377ccca2189896041990c94ce0d428ccc05aefd1ae47897a")
}

// UnpackCapExceededError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CapExceeded(uint256 wanted, uint256 remaining)
func (sessionKeyValidator *SessionKeyValidator) UnpackCapExceededError(raw []byte) (*SessionKeyValidatorCapExceeded, error) {
	out := new(SessionKeyValidatorCapExceeded)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "CapExceeded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorCeilingExceeded represents a CeilingExceeded error raised by the SessionKeyValidator contract.
type SessionKeyValidatorCeilingExceeded struct {
	Wanted    *big.Int
	Remaining *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CeilingExceeded(uint256 wanted, uint256 remaining)
func SessionKeyValidatorCeilingExceededErrorID() common.Hash {
	return common.HexToHash("0xb0234aa87aa5d7f0847f3314a98f5c232240539d677ab4d4cc158b9af42796b4")
}

// UnpackCeilingExceededError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CeilingExceeded(uint256 wanted, uint256 remaining)
func (sessionKeyValidator *SessionKeyValidator) UnpackCeilingExceededError(raw []byte) (*SessionKeyValidatorCeilingExceeded, error) {
	out := new(SessionKeyValidatorCeilingExceeded)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "CeilingExceeded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorDeadlinePassed represents a DeadlinePassed error raised by the SessionKeyValidator contract.
type SessionKeyValidatorDeadlinePassed struct {
	Deadline *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DeadlinePassed(uint40 deadline)
func SessionKeyValidatorDeadlinePassedErrorID() common.Hash {
	return common.HexToHash("0x6747c9fdfb92954b77f90f5f74a9c5e1c4c16c5277be003b6e123777cb3140ca")
}

// UnpackDeadlinePassedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DeadlinePassed(uint40 deadline)
func (sessionKeyValidator *SessionKeyValidator) UnpackDeadlinePassedError(raw []byte) (*SessionKeyValidatorDeadlinePassed, error) {
	out := new(SessionKeyValidatorDeadlinePassed)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "DeadlinePassed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorFunctionNotAllowed represents a FunctionNotAllowed error raised by the SessionKeyValidator contract.
type SessionKeyValidatorFunctionNotAllowed struct {
	Selector [4]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FunctionNotAllowed(bytes4 selector)
func SessionKeyValidatorFunctionNotAllowedErrorID() common.Hash {
	return common.HexToHash("0x8b1118c3decae3bff73dec125db8474a47bebcde1b9d758881f25c1867444d60")
}

// UnpackFunctionNotAllowedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FunctionNotAllowed(bytes4 selector)
func (sessionKeyValidator *SessionKeyValidator) UnpackFunctionNotAllowedError(raw []byte) (*SessionKeyValidatorFunctionNotAllowed, error) {
	out := new(SessionKeyValidatorFunctionNotAllowed)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "FunctionNotAllowed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorGasBudgetExceeded represents a GasBudgetExceeded error raised by the SessionKeyValidator contract.
type SessionKeyValidatorGasBudgetExceeded struct {
	Wanted    *big.Int
	Remaining *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error GasBudgetExceeded(uint256 wanted, uint256 remaining)
func SessionKeyValidatorGasBudgetExceededErrorID() common.Hash {
	return common.HexToHash("0x32c6b62d88064cc13bfb453c7836dbb2d5bb6315aeca114dc79bcd6d2c3c3407")
}

// UnpackGasBudgetExceededError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error GasBudgetExceeded(uint256 wanted, uint256 remaining)
func (sessionKeyValidator *SessionKeyValidator) UnpackGasBudgetExceededError(raw []byte) (*SessionKeyValidatorGasBudgetExceeded, error) {
	out := new(SessionKeyValidatorGasBudgetExceeded)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "GasBudgetExceeded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorGrantCapTooLarge represents a GrantCapTooLarge error raised by the SessionKeyValidator contract.
type SessionKeyValidatorGrantCapTooLarge struct {
	Cap       *big.Int
	MaxKeyCap *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error GrantCapTooLarge(uint96 cap, uint96 maxKeyCap)
func SessionKeyValidatorGrantCapTooLargeErrorID() common.Hash {
	return common.HexToHash("0x60e56f83c323e07d4093d3a398bd375ed3258c194c7f434ec7c8ecb784015b84")
}

// UnpackGrantCapTooLargeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error GrantCapTooLarge(uint96 cap, uint96 maxKeyCap)
func (sessionKeyValidator *SessionKeyValidator) UnpackGrantCapTooLargeError(raw []byte) (*SessionKeyValidatorGrantCapTooLarge, error) {
	out := new(SessionKeyValidatorGrantCapTooLarge)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "GrantCapTooLarge", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorGrantLifetimeInvalid represents a GrantLifetimeInvalid error raised by the SessionKeyValidator contract.
type SessionKeyValidatorGrantLifetimeInvalid struct {
	ValidAfter     *big.Int
	ValidUntil     *big.Int
	MaxKeyLifetime uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error GrantLifetimeInvalid(uint40 validAfter, uint40 validUntil, uint32 maxKeyLifetime)
func SessionKeyValidatorGrantLifetimeInvalidErrorID() common.Hash {
	return common.HexToHash("0xb66f62af401143f9b4c2f6b47ecb3f0537fb4d66c9603139a409223d986812bd")
}

// UnpackGrantLifetimeInvalidError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error GrantLifetimeInvalid(uint40 validAfter, uint40 validUntil, uint32 maxKeyLifetime)
func (sessionKeyValidator *SessionKeyValidator) UnpackGrantLifetimeInvalidError(raw []byte) (*SessionKeyValidatorGrantLifetimeInvalid, error) {
	out := new(SessionKeyValidatorGrantLifetimeInvalid)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "GrantLifetimeInvalid", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorGrantNotFromIssuer represents a GrantNotFromIssuer error raised by the SessionKeyValidator contract.
type SessionKeyValidatorGrantNotFromIssuer struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error GrantNotFromIssuer()
func SessionKeyValidatorGrantNotFromIssuerErrorID() common.Hash {
	return common.HexToHash("0x293348ae54e0dbfde6d5dcd1cff86ed3ddc4aba2ef772cfa295354b2a93202c1")
}

// UnpackGrantNotFromIssuerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error GrantNotFromIssuer()
func (sessionKeyValidator *SessionKeyValidator) UnpackGrantNotFromIssuerError(raw []byte) (*SessionKeyValidatorGrantNotFromIssuer, error) {
	out := new(SessionKeyValidatorGrantNotFromIssuer)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "GrantNotFromIssuer", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorGrantOutlivesMandate represents a GrantOutlivesMandate error raised by the SessionKeyValidator contract.
type SessionKeyValidatorGrantOutlivesMandate struct {
	ValidUntil        *big.Int
	MandateValidUntil *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error GrantOutlivesMandate(uint40 validUntil, uint40 mandateValidUntil)
func SessionKeyValidatorGrantOutlivesMandateErrorID() common.Hash {
	return common.HexToHash("0x49105d2d1124d679c9577c81e71655180acef830e3e7ffc7cf64b82651ea921a")
}

// UnpackGrantOutlivesMandateError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error GrantOutlivesMandate(uint40 validUntil, uint40 mandateValidUntil)
func (sessionKeyValidator *SessionKeyValidator) UnpackGrantOutlivesMandateError(raw []byte) (*SessionKeyValidatorGrantOutlivesMandate, error) {
	out := new(SessionKeyValidatorGrantOutlivesMandate)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "GrantOutlivesMandate", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorInitCodeNotAllowed represents a InitCodeNotAllowed error raised by the SessionKeyValidator contract.
type SessionKeyValidatorInitCodeNotAllowed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InitCodeNotAllowed()
func SessionKeyValidatorInitCodeNotAllowedErrorID() common.Hash {
	return common.HexToHash("0xcd4ae855a6efdb8b58d362f3e1009532262bb59cc1a8f5f231e14d0f06f5d23a")
}

// UnpackInitCodeNotAllowedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InitCodeNotAllowed()
func (sessionKeyValidator *SessionKeyValidator) UnpackInitCodeNotAllowedError(raw []byte) (*SessionKeyValidatorInitCodeNotAllowed, error) {
	out := new(SessionKeyValidatorInitCodeNotAllowed)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "InitCodeNotAllowed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorInvalidKeySignature represents a InvalidKeySignature error raised by the SessionKeyValidator contract.
type SessionKeyValidatorInvalidKeySignature struct {
	Key common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidKeySignature(address key)
func SessionKeyValidatorInvalidKeySignatureErrorID() common.Hash {
	return common.HexToHash("0x57a92af7b7af126c3a90e874cb4b125754c6a343aca14b3490a35a22cf872f46")
}

// UnpackInvalidKeySignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidKeySignature(address key)
func (sessionKeyValidator *SessionKeyValidator) UnpackInvalidKeySignatureError(raw []byte) (*SessionKeyValidatorInvalidKeySignature, error) {
	out := new(SessionKeyValidatorInvalidKeySignature)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "InvalidKeySignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorInvalidPayee represents a InvalidPayee error raised by the SessionKeyValidator contract.
type SessionKeyValidatorInvalidPayee struct {
	Payee common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidPayee(address payee)
func SessionKeyValidatorInvalidPayeeErrorID() common.Hash {
	return common.HexToHash("0x52d9c6c8233a46a2e060600c61439916f14f7f1e07065fb0e6fb800195c8a19f")
}

// UnpackInvalidPayeeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidPayee(address payee)
func (sessionKeyValidator *SessionKeyValidator) UnpackInvalidPayeeError(raw []byte) (*SessionKeyValidatorInvalidPayee, error) {
	out := new(SessionKeyValidatorInvalidPayee)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "InvalidPayee", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorInvalidShortString represents a InvalidShortString error raised by the SessionKeyValidator contract.
type SessionKeyValidatorInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func SessionKeyValidatorInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (sessionKeyValidator *SessionKeyValidator) UnpackInvalidShortStringError(raw []byte) (*SessionKeyValidatorInvalidShortString, error) {
	out := new(SessionKeyValidatorInvalidShortString)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorInvalidTarget represents a InvalidTarget error raised by the SessionKeyValidator contract.
type SessionKeyValidatorInvalidTarget struct {
	To       common.Address
	Selector [4]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidTarget(address to, bytes4 selector)
func SessionKeyValidatorInvalidTargetErrorID() common.Hash {
	return common.HexToHash("0x20727b6a17e10e07563707f5bad6285f136380a13fb713cd8d129da8a6db1038")
}

// UnpackInvalidTargetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidTarget(address to, bytes4 selector)
func (sessionKeyValidator *SessionKeyValidator) UnpackInvalidTargetError(raw []byte) (*SessionKeyValidatorInvalidTarget, error) {
	out := new(SessionKeyValidatorInvalidTarget)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "InvalidTarget", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorInvalidTargetWords represents a InvalidTargetWords error raised by the SessionKeyValidator contract.
type SessionKeyValidatorInvalidTargetWords struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidTargetWords()
func SessionKeyValidatorInvalidTargetWordsErrorID() common.Hash {
	return common.HexToHash("0x20c8bf034153ce5b02c9e46f13f62509ba19f0ae08f9f556b7773536ce4401a1")
}

// UnpackInvalidTargetWordsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidTargetWords()
func (sessionKeyValidator *SessionKeyValidator) UnpackInvalidTargetWordsError(raw []byte) (*SessionKeyValidatorInvalidTargetWords, error) {
	out := new(SessionKeyValidatorInvalidTargetWords)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "InvalidTargetWords", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorKeyAlreadyMinted represents a KeyAlreadyMinted error raised by the SessionKeyValidator contract.
type SessionKeyValidatorKeyAlreadyMinted struct {
	Key common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error KeyAlreadyMinted(address key)
func SessionKeyValidatorKeyAlreadyMintedErrorID() common.Hash {
	return common.HexToHash("0x565561978b4e1bc5c30446aa62f31b9f1ab7604cae112d592f41f078ac8ff005")
}

// UnpackKeyAlreadyMintedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error KeyAlreadyMinted(address key)
func (sessionKeyValidator *SessionKeyValidator) UnpackKeyAlreadyMintedError(raw []byte) (*SessionKeyValidatorKeyAlreadyMinted, error) {
	out := new(SessionKeyValidatorKeyAlreadyMinted)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "KeyAlreadyMinted", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorKeyCapNotBelowCeiling represents a KeyCapNotBelowCeiling error raised by the SessionKeyValidator contract.
type SessionKeyValidatorKeyCapNotBelowCeiling struct {
	MaxKeyCap *big.Int
	Ceiling   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error KeyCapNotBelowCeiling(uint96 maxKeyCap, uint96 ceiling)
func SessionKeyValidatorKeyCapNotBelowCeilingErrorID() common.Hash {
	return common.HexToHash("0xfdf36e397fd3abcc56652e9c9a4ace5f05d520f17223ceb96f4c80f77235acf0")
}

// UnpackKeyCapNotBelowCeilingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error KeyCapNotBelowCeiling(uint96 maxKeyCap, uint96 ceiling)
func (sessionKeyValidator *SessionKeyValidator) UnpackKeyCapNotBelowCeilingError(raw []byte) (*SessionKeyValidatorKeyCapNotBelowCeiling, error) {
	out := new(SessionKeyValidatorKeyCapNotBelowCeiling)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "KeyCapNotBelowCeiling", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorKeyExpired represents a KeyExpired error raised by the SessionKeyValidator contract.
type SessionKeyValidatorKeyExpired struct {
	ValidUntil *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error KeyExpired(uint40 validUntil)
func SessionKeyValidatorKeyExpiredErrorID() common.Hash {
	return common.HexToHash("0x48c76fe1efb06ff4de39c396ded291d25a5ace22c610effb46f377f02db84d67")
}

// UnpackKeyExpiredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error KeyExpired(uint40 validUntil)
func (sessionKeyValidator *SessionKeyValidator) UnpackKeyExpiredError(raw []byte) (*SessionKeyValidatorKeyExpired, error) {
	out := new(SessionKeyValidatorKeyExpired)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "KeyExpired", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorKeyNotMinted represents a KeyNotMinted error raised by the SessionKeyValidator contract.
type SessionKeyValidatorKeyNotMinted struct {
	Key common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error KeyNotMinted(address key)
func SessionKeyValidatorKeyNotMintedErrorID() common.Hash {
	return common.HexToHash("0x02d6fe2e93866fad6513fbb404526e8e224986a1907c1fea825862b2c7f5464a")
}

// UnpackKeyNotMintedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error KeyNotMinted(address key)
func (sessionKeyValidator *SessionKeyValidator) UnpackKeyNotMintedError(raw []byte) (*SessionKeyValidatorKeyNotMinted, error) {
	out := new(SessionKeyValidatorKeyNotMinted)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "KeyNotMinted", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorKeyNotYetValid represents a KeyNotYetValid error raised by the SessionKeyValidator contract.
type SessionKeyValidatorKeyNotYetValid struct {
	ValidAfter *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error KeyNotYetValid(uint40 validAfter)
func SessionKeyValidatorKeyNotYetValidErrorID() common.Hash {
	return common.HexToHash("0x01e51b6e8e7f1daf6025f04bad16cdf71653646d8404f6650f5bdde0518e76b1")
}

// UnpackKeyNotYetValidError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error KeyNotYetValid(uint40 validAfter)
func (sessionKeyValidator *SessionKeyValidator) UnpackKeyNotYetValidError(raw []byte) (*SessionKeyValidatorKeyNotYetValid, error) {
	out := new(SessionKeyValidatorKeyNotYetValid)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "KeyNotYetValid", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorKeyRevoked represents a KeyRevoked error raised by the SessionKeyValidator contract.
type SessionKeyValidatorKeyRevoked struct {
	Key common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error KeyRevoked(address key)
func SessionKeyValidatorKeyRevokedErrorID() common.Hash {
	return common.HexToHash("0x2863dd5cdaeee3db3572cb06d2252df0b2ed5fd16b2fe921c187ba89519247d3")
}

// UnpackKeyRevokedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error KeyRevoked(address key)
func (sessionKeyValidator *SessionKeyValidator) UnpackKeyRevokedError(raw []byte) (*SessionKeyValidatorKeyRevoked, error) {
	out := new(SessionKeyValidatorKeyRevoked)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "KeyRevoked", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorKeyVoid represents a KeyVoid error raised by the SessionKeyValidator contract.
type SessionKeyValidatorKeyVoid struct {
	Key common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error KeyVoid(address key)
func SessionKeyValidatorKeyVoidErrorID() common.Hash {
	return common.HexToHash("0x32b697091cc79e7a4c8084cbb5941cad15713e05a001de0269e1dc44cef7acdf")
}

// UnpackKeyVoidError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error KeyVoid(address key)
func (sessionKeyValidator *SessionKeyValidator) UnpackKeyVoidError(raw []byte) (*SessionKeyValidatorKeyVoid, error) {
	out := new(SessionKeyValidatorKeyVoid)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "KeyVoid", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorMandateExpired represents a MandateExpired error raised by the SessionKeyValidator contract.
type SessionKeyValidatorMandateExpired struct {
	ValidUntil *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MandateExpired(uint40 validUntil)
func SessionKeyValidatorMandateExpiredErrorID() common.Hash {
	return common.HexToHash("0xc87c8dcbc1bd7861b8870f6d766cc6723128ea4e4eb92b46f324e407d101fcfd")
}

// UnpackMandateExpiredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MandateExpired(uint40 validUntil)
func (sessionKeyValidator *SessionKeyValidator) UnpackMandateExpiredError(raw []byte) (*SessionKeyValidatorMandateExpired, error) {
	out := new(SessionKeyValidatorMandateExpired)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "MandateExpired", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorMandateFrozen represents a MandateFrozen error raised by the SessionKeyValidator contract.
type SessionKeyValidatorMandateFrozen struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MandateFrozen()
func SessionKeyValidatorMandateFrozenErrorID() common.Hash {
	return common.HexToHash("0x65be7bcc3f6c02dd4d0f6b82beccc14c55c4aa558ebc25aa4acb6997f0810c20")
}

// UnpackMandateFrozenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MandateFrozen()
func (sessionKeyValidator *SessionKeyValidator) UnpackMandateFrozenError(raw []byte) (*SessionKeyValidatorMandateFrozen, error) {
	out := new(SessionKeyValidatorMandateFrozen)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "MandateFrozen", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorMandateNotFrozen represents a MandateNotFrozen error raised by the SessionKeyValidator contract.
type SessionKeyValidatorMandateNotFrozen struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MandateNotFrozen()
func SessionKeyValidatorMandateNotFrozenErrorID() common.Hash {
	return common.HexToHash("0x936d806f78d591c0c17fbb4ce33692979ca517a2081cf03a2293d54f105cf5dd")
}

// UnpackMandateNotFrozenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MandateNotFrozen()
func (sessionKeyValidator *SessionKeyValidator) UnpackMandateNotFrozenError(raw []byte) (*SessionKeyValidatorMandateNotFrozen, error) {
	out := new(SessionKeyValidatorMandateNotFrozen)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "MandateNotFrozen", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorNoMandate represents a NoMandate error raised by the SessionKeyValidator contract.
type SessionKeyValidatorNoMandate struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoMandate()
func SessionKeyValidatorNoMandateErrorID() common.Hash {
	return common.HexToHash("0x8814cafb972ffe935d06d2f9d694a9a9b1fff44e9706dce2a02056a37ee5142f")
}

// UnpackNoMandateError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoMandate()
func (sessionKeyValidator *SessionKeyValidator) UnpackNoMandateError(raw []byte) (*SessionKeyValidatorNoMandate, error) {
	out := new(SessionKeyValidatorNoMandate)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "NoMandate", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorNotAContract represents a NotAContract error raised by the SessionKeyValidator contract.
type SessionKeyValidatorNotAContract struct {
	Wanted common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAContract(address wanted)
func SessionKeyValidatorNotAContractErrorID() common.Hash {
	return common.HexToHash("0x8a8b41ec6b8382733436ac0321a506b0d1e41dc29c8650d1fd1ff17e726ab809")
}

// UnpackNotAContractError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAContract(address wanted)
func (sessionKeyValidator *SessionKeyValidator) UnpackNotAContractError(raw []byte) (*SessionKeyValidatorNotAContract, error) {
	out := new(SessionKeyValidatorNotAContract)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "NotAContract", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorNotAllowedToRevoke represents a NotAllowedToRevoke error raised by the SessionKeyValidator contract.
type SessionKeyValidatorNotAllowedToRevoke struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAllowedToRevoke(address caller)
func SessionKeyValidatorNotAllowedToRevokeErrorID() common.Hash {
	return common.HexToHash("0xc47404b87ed66a2830fa57d0c48032a7f657e15a3d7ef9d12dc5490d6cf26066")
}

// UnpackNotAllowedToRevokeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAllowedToRevoke(address caller)
func (sessionKeyValidator *SessionKeyValidator) UnpackNotAllowedToRevokeError(raw []byte) (*SessionKeyValidatorNotAllowedToRevoke, error) {
	out := new(SessionKeyValidatorNotAllowedToRevoke)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "NotAllowedToRevoke", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorNotEnoughGas represents a NotEnoughGas error raised by the SessionKeyValidator contract.
type SessionKeyValidatorNotEnoughGas struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotEnoughGas()
func SessionKeyValidatorNotEnoughGasErrorID() common.Hash {
	return common.HexToHash("0xdd629f8664827703a13438883cba7294fb2b2057f7fa393127a266a71f468b41")
}

// UnpackNotEnoughGasError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotEnoughGas()
func (sessionKeyValidator *SessionKeyValidator) UnpackNotEnoughGasError(raw []byte) (*SessionKeyValidatorNotEnoughGas, error) {
	out := new(SessionKeyValidatorNotEnoughGas)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "NotEnoughGas", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorNotGuardian represents a NotGuardian error raised by the SessionKeyValidator contract.
type SessionKeyValidatorNotGuardian struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotGuardian(address caller)
func SessionKeyValidatorNotGuardianErrorID() common.Hash {
	return common.HexToHash("0xa252c151cd1ee155ad6a596fd962f839a8b963fd05f5e863eca095de2e0b08a4")
}

// UnpackNotGuardianError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotGuardian(address caller)
func (sessionKeyValidator *SessionKeyValidator) UnpackNotGuardianError(raw []byte) (*SessionKeyValidatorNotGuardian, error) {
	out := new(SessionKeyValidatorNotGuardian)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "NotGuardian", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorNotSelf represents a NotSelf error raised by the SessionKeyValidator contract.
type SessionKeyValidatorNotSelf struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotSelf()
func SessionKeyValidatorNotSelfErrorID() common.Hash {
	return common.HexToHash("0x29c3b7ee14a7adaa7fba7b043229509fe963f719303620e91e88c61c6b12de34")
}

// UnpackNotSelfError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotSelf()
func (sessionKeyValidator *SessionKeyValidator) UnpackNotSelfError(raw []byte) (*SessionKeyValidatorNotSelf, error) {
	out := new(SessionKeyValidatorNotSelf)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "NotSelf", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorPayeeNotAllowed represents a PayeeNotAllowed error raised by the SessionKeyValidator contract.
type SessionKeyValidatorPayeeNotAllowed struct {
	Payee common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PayeeNotAllowed(address payee)
func SessionKeyValidatorPayeeNotAllowedErrorID() common.Hash {
	return common.HexToHash("0xbc2f3a3fb4182e2bbe5a845dfad5d06a181b1974ef0454e1fcedb3fabdfdde73")
}

// UnpackPayeeNotAllowedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PayeeNotAllowed(address payee)
func (sessionKeyValidator *SessionKeyValidator) UnpackPayeeNotAllowedError(raw []byte) (*SessionKeyValidatorPayeeNotAllowed, error) {
	out := new(SessionKeyValidatorPayeeNotAllowed)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "PayeeNotAllowed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorPaymasterNotAllowed represents a PaymasterNotAllowed error raised by the SessionKeyValidator contract.
type SessionKeyValidatorPaymasterNotAllowed struct {
	Paymaster common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PaymasterNotAllowed(address paymaster)
func SessionKeyValidatorPaymasterNotAllowedErrorID() common.Hash {
	return common.HexToHash("0xf5e9c4666b09aa6bd51d5769057d8be385c541ac2089ac73aff407d35da1aa3f")
}

// UnpackPaymasterNotAllowedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PaymasterNotAllowed(address paymaster)
func (sessionKeyValidator *SessionKeyValidator) UnpackPaymasterNotAllowedError(raw []byte) (*SessionKeyValidatorPaymasterNotAllowed, error) {
	out := new(SessionKeyValidatorPaymasterNotAllowed)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "PaymasterNotAllowed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorSequenceUsed represents a SequenceUsed error raised by the SessionKeyValidator contract.
type SessionKeyValidatorSequenceUsed struct {
	Sequence *big.Int
	LastUsed *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SequenceUsed(uint40 sequence, uint40 lastUsed)
func SessionKeyValidatorSequenceUsedErrorID() common.Hash {
	return common.HexToHash("0x7a7b68c606414571dcc32794cd7fb51992931bd375ccee8e73fdd90fb6fc45a2")
}

// UnpackSequenceUsedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SequenceUsed(uint40 sequence, uint40 lastUsed)
func (sessionKeyValidator *SessionKeyValidator) UnpackSequenceUsedError(raw []byte) (*SessionKeyValidatorSequenceUsed, error) {
	out := new(SessionKeyValidatorSequenceUsed)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "SequenceUsed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorStringTooLong represents a StringTooLong error raised by the SessionKeyValidator contract.
type SessionKeyValidatorStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func SessionKeyValidatorStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (sessionKeyValidator *SessionKeyValidator) UnpackStringTooLongError(raw []byte) (*SessionKeyValidatorStringTooLong, error) {
	out := new(SessionKeyValidatorStringTooLong)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorTargetNotAllowed represents a TargetNotAllowed error raised by the SessionKeyValidator contract.
type SessionKeyValidatorTargetNotAllowed struct {
	Target common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TargetNotAllowed(address target)
func SessionKeyValidatorTargetNotAllowedErrorID() common.Hash {
	return common.HexToHash("0xe356c1d338287c7168cd8af7dbb970491fe04915b98d3885c722ec13a201cf65")
}

// UnpackTargetNotAllowedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TargetNotAllowed(address target)
func (sessionKeyValidator *SessionKeyValidator) UnpackTargetNotAllowedError(raw []byte) (*SessionKeyValidatorTargetNotAllowed, error) {
	out := new(SessionKeyValidatorTargetNotAllowed)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "TargetNotAllowed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorTokenRefused represents a TokenRefused error raised by the SessionKeyValidator contract.
type SessionKeyValidatorTokenRefused struct {
	Answer []byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TokenRefused(bytes answer)
func SessionKeyValidatorTokenRefusedErrorID() common.Hash {
	return common.HexToHash("0x9ce7daf51f14b113bfa091547609b381fa4f52a5382d5f1b6bf27087f3b32744")
}

// UnpackTokenRefusedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TokenRefused(bytes answer)
func (sessionKeyValidator *SessionKeyValidator) UnpackTokenRefusedError(raw []byte) (*SessionKeyValidatorTokenRefused, error) {
	out := new(SessionKeyValidatorTokenRefused)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "TokenRefused", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorUnexpectedInstallData represents a UnexpectedInstallData error raised by the SessionKeyValidator contract.
type SessionKeyValidatorUnexpectedInstallData struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnexpectedInstallData()
func SessionKeyValidatorUnexpectedInstallDataErrorID() common.Hash {
	return common.HexToHash("0xd200c34a82fe0860dbda22f2f8b3a4aa6f1ee8c9e4195e5640a160da63d4a169")
}

// UnpackUnexpectedInstallDataError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnexpectedInstallData()
func (sessionKeyValidator *SessionKeyValidator) UnpackUnexpectedInstallDataError(raw []byte) (*SessionKeyValidatorUnexpectedInstallData, error) {
	out := new(SessionKeyValidatorUnexpectedInstallData)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "UnexpectedInstallData", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorVouchersNeedTransferTarget represents a VouchersNeedTransferTarget error raised by the SessionKeyValidator contract.
type SessionKeyValidatorVouchersNeedTransferTarget struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error VouchersNeedTransferTarget()
func SessionKeyValidatorVouchersNeedTransferTargetErrorID() common.Hash {
	return common.HexToHash("0x2715ab9b64b6fe937b8febeccb26f75a77362cd8aa1e6b7279d25299de0c4b0a")
}

// UnpackVouchersNeedTransferTargetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error VouchersNeedTransferTarget()
func (sessionKeyValidator *SessionKeyValidator) UnpackVouchersNeedTransferTargetError(raw []byte) (*SessionKeyValidatorVouchersNeedTransferTarget, error) {
	out := new(SessionKeyValidatorVouchersNeedTransferTarget)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "VouchersNeedTransferTarget", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorWindowInvalid represents a WindowInvalid error raised by the SessionKeyValidator contract.
type SessionKeyValidatorWindowInvalid struct {
	ValidAfter *big.Int
	ValidUntil *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WindowInvalid(uint40 validAfter, uint40 validUntil)
func SessionKeyValidatorWindowInvalidErrorID() common.Hash {
	return common.HexToHash("0x4bb192987bf2034b153b1744133bdfa3ba776827651a5fa070678e569d561eed")
}

// UnpackWindowInvalidError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WindowInvalid(uint40 validAfter, uint40 validUntil)
func (sessionKeyValidator *SessionKeyValidator) UnpackWindowInvalidError(raw []byte) (*SessionKeyValidatorWindowInvalid, error) {
	out := new(SessionKeyValidatorWindowInvalid)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "WindowInvalid", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorZeroAmount represents a ZeroAmount error raised by the SessionKeyValidator contract.
type SessionKeyValidatorZeroAmount struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAmount()
func SessionKeyValidatorZeroAmountErrorID() common.Hash {
	return common.HexToHash("0x1f2a2005cb66a8e145327e8814e243a0996aec9bfe1e15a495778b1236dbd485")
}

// UnpackZeroAmountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAmount()
func (sessionKeyValidator *SessionKeyValidator) UnpackZeroAmountError(raw []byte) (*SessionKeyValidatorZeroAmount, error) {
	out := new(SessionKeyValidatorZeroAmount)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "ZeroAmount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorZeroIssuer represents a ZeroIssuer error raised by the SessionKeyValidator contract.
type SessionKeyValidatorZeroIssuer struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroIssuer()
func SessionKeyValidatorZeroIssuerErrorID() common.Hash {
	return common.HexToHash("0x2a41aa57dfa1c7629460d7de5874cbd3a0c340702cff120e33d5f02694e98938")
}

// UnpackZeroIssuerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroIssuer()
func (sessionKeyValidator *SessionKeyValidator) UnpackZeroIssuerError(raw []byte) (*SessionKeyValidatorZeroIssuer, error) {
	out := new(SessionKeyValidatorZeroIssuer)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "ZeroIssuer", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorZeroPeriod represents a ZeroPeriod error raised by the SessionKeyValidator contract.
type SessionKeyValidatorZeroPeriod struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroPeriod()
func SessionKeyValidatorZeroPeriodErrorID() common.Hash {
	return common.HexToHash("0x586e5acb9fa96ab5c7bf0ef5e40227980bda009a4439ecb1cf27a253073a844b")
}

// UnpackZeroPeriodError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroPeriod()
func (sessionKeyValidator *SessionKeyValidator) UnpackZeroPeriodError(raw []byte) (*SessionKeyValidatorZeroPeriod, error) {
	out := new(SessionKeyValidatorZeroPeriod)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "ZeroPeriod", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorZeroSalt represents a ZeroSalt error raised by the SessionKeyValidator contract.
type SessionKeyValidatorZeroSalt struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroSalt()
func SessionKeyValidatorZeroSaltErrorID() common.Hash {
	return common.HexToHash("0x66a5fa24747b7b231b6b4eec955d4b26bfbd9f1eb7c358134a03a319fef3057f")
}

// UnpackZeroSaltError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroSalt()
func (sessionKeyValidator *SessionKeyValidator) UnpackZeroSaltError(raw []byte) (*SessionKeyValidatorZeroSalt, error) {
	out := new(SessionKeyValidatorZeroSalt)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "ZeroSalt", raw); err != nil {
		return nil, err
	}
	return out, nil
}
