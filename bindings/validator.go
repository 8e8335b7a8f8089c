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
	Bin: "0x610160604052348015610010575f5ffd5b5060405180604001604052806006815260200165283ab939b2b960d11b815250604051806040016040528060018152602001603160f81b8152506100598261010060201b60201c565b6101205261006681610100565b61014052815160208084019190912060e052815190820120610100524660a0526100f260e05161010051604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201529081019290925260608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b60805250503060c0526101a1565b5f5f829050601f81511115610133578260405163305a27a960e01b815260040161012a9190610146565b60405180910390fd5b805161013e8261017b565b179392505050565b602081525f82518060208401528060208501604085015e5f604082850101526040601f19601f83011684010191505092915050565b8051602080830151919081101561019b575f198160200360031b1b821691505b50919050565b60805160a05160c05160e0516101005161012051610140516179f06101f25f395f61266501525f61263501525f6157f601525f6157ce01525f61572901525f61575301525f61577d01526179f05ff3fe608060405234801561000f575f5ffd5b50600436106101a5575f3560e01c80638d1fdf2f116100e8578063e23eb6f411610093578063ecd059611161006e578063ecd0596114610370578063f20af4f614610393578063f551e2ee146103a6578063fb45207f146103ea575f5ffd5b8063e23eb6f414610341578063e932f9d414610354578063ea1e0cb614610367575f5ffd5b8063c78ad3d9116100c3578063c78ad3d9146102fb578063ddf550491461031b578063df084ca91461032e575f5ffd5b80638d1fdf2f146102c257806397003203146102d5578063b111d54c146102e8575f5ffd5b80631d91afcc116101535780633d7002a01161012e5780633d7002a01461026e5780636d61fe701461028157806384b0196e146102945780638a91b0e3146102af575f5ffd5b80631d91afcc146102325780632568c9861461023b5780633304fb831461024e575f5ffd5b8063171113ce11610183578063171113ce146102045780631c84e394146102175780631d3f06931461022a575f5ffd5b8063087f6502146101a95780630b5bbcdc146101be5780630f1d6f98146101da575b5f5ffd5b6101bc6101b7366004615b9d565b6103fd565b005b6101c761025881565b6040519081526020015b60405180910390f35b6101c76101e8366004615c11565b600560209081525f928352604080842090915290825290205481565b6101bc610212366004615c5f565b610671565b6101bc610225366004615d3d565b610799565b6101bc61090b565b6101c7610e1081565b6101bc610249366004615d93565b6109ad565b61026161025c366004615dde565b610a1b565b6040516101d19190616037565b6101bc61027c366004616102565b610d7d565b6101bc61028f36600461615c565b610dc6565b61029c610e0a565b6040516101d197969594939291906161c9565b6101bc6102bd36600461615c565b610dfe565b6101bc6102d0366004615dde565b610e68565b6101c76102e336600461627b565b610fe2565b6101bc6102f63660046162c2565b6111a3565b61030e61030936600461632e565b611276565b6040516101d19190616356565b6101bc6103293660046163c2565b61136b565b6101bc61033c3660046163fd565b6113fb565b6101c761034f366004616466565b611448565b6101bc610362366004616486565b611483565b6101c761020081565b61038361037e3660046164d6565b611526565b60405190151581526020016101d1565b6101bc6103a13660046164ed565b611538565b6103b96103b4366004616550565b61173f565b6040517fffffffff0000000000000000000000000000000000000000000000000000000090911681526020016101d1565b6101bc6103f83660046163c2565b611972565b5f8460405160200161040f919061664b565b60408051601f1981840301815291815281516020928301205f818152600584528281206001600160a01b038b168252909352912054909150818161048b576040517fa3af3c7400000000000000000000000000000000000000000000000000000000815260040161048291815260200190565b60405180910390fd5b506104e261049c6020880188615dde565b6104a78985896119f0565b86868080601f0160208091040260200160405190810160405280939291908181526020018383808284375f92019190915250611a6292505050565b6104ef6020880188615dde565b90610532576040517f57a92af70000000000000000000000000000000000000000000000000000000081526001600160a01b039091166004820152602401610482565b505f8281526005602090815260408083206001600160a01b038b1684528252808320839055828252822054600160d01b900463ffffffff1690600490839061057c908b018b615dde565b6001600160a01b03908116825260208083019390935260409182015f908120918d16815292529020547b01000000000000000000000000000000000000000000000000000000900463ffffffff1603610616576105ea8884886105e560a08c0160808d01616659565b611ab8565b61ffff166105fe6080890160608a01616672565b61060891906166b8565b905061061688888484611ba8565b604080518481526bffffffffffffffffffffffff831660208201526001600160a01b038a16917f8523e34e86d9729dc0e2b28bb400043998d2bf60db28c1369941a6dacbf0140d910160405180910390a25050505050505050565b5f85604051602001610683919061664b565b6040516020818303038152906040528051906020012090508464ffffffffff1642111585906106e8576040517f6747c9fd00000000000000000000000000000000000000000000000000000000815264ffffffffff9091166004820152602401610482565b506107056106f96020880188615dde565b6104a78933858a611d37565b6107126020880188615dde565b90610755576040517f57a92af70000000000000000000000000000000000000000000000000000000081526001600160a01b039091166004820152602401610482565b50610785876107676020890189615dde565b61077760408a0160208b016166e6565b610780866168c4565b611db5565b610790878288611edf565b50505050505050565b5f5b8281101561090457368484838181106107b6576107b66168cf565b90506020028101906107c891906168fc565b90506107d383612145565b6040517f3d7002a00000000000000000000000000000000000000000000000000000000081523090633d7002a0908590610815908a9033908790600401616b1f565b5f604051808303815f88803b15801561082c575f5ffd5b5087f19350505050801561083e575060015b6108d7573d80801561086b576040519150601f19603f3d011682016040523d82523d5f602084013e610870565b606091505b506001600160a01b0387167f3a2693a030db494d13b3ff6d7552975b3218641b85ce0ac08767cb09cdca061e6108a96020850185615dde565b6108b960408601602087016166e6565b846040516108c993929190616c77565b60405180910390a2506108fb565b6108fb866108e86020840184615dde565b6108f56060850185616ca5565b876121a5565b5060010161079b565b5050505050565b335f9081526020819052604081209081547e01000000000000000000000000000000000000000000000000000000000000900460ff16600281111561095257610952615df7565b0361095a5750565b80547fff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff16815560405133907f8debc9889c42c604b13f384c6b627799663f8ce0be40c1a61f32d9f07894f9bf905f90a250565b6109b88233836122c9565b365f6109c76060840184616ca5565b915091505f5b8181101561090457610a13856109e66020870187615dde565b8585858181106109f8576109f86168cf565b905060600201803603810190610a0e9190616d57565b61241e565b6001016109cd565b610a23615a60565b6001600160a01b0382165f908152602081905260408120805471010000000000000000000000000000000000900464ffffffffff1660e08401529081547e01000000000000000000000000000000000000000000000000000000000000900460ff166002811115610a9657610a96615df7565b03610aa15750919050565b805482907e01000000000000000000000000000000000000000000000000000000000000900460ff166002811115610adb57610adb615df7565b90816002811115610aee57610aee615df7565b90525060048101546020838101919091528154600160d01b900463ffffffff165f90815260188301825260409081902080548251818502810185019093528083529192909190830182828015610b6b57602002820191905f5260205f20905b81546001600160a01b03168152600190910190602001808311610b4d575b5050505050606083015280546bffffffffffffffffffffffff811660808401526c01000000000000000000000000900464ffffffffff1660a0830152610bb18142612513565b6001820154610be691907401000000000000000000000000000000000000000090046bffffffffffffffffffffffff16616d71565b6bffffffffffffffffffffffff90811660c0848101919091526040808501516002850154600386015460018701546001600160a01b03808216858701528083166020808701919091528185168652780100000000000000000000000000000000000000000000000080850464ffffffffff1660e080890191909152740100000000000000000000000000000000000000009586900463ffffffff9081166080808b0191909152978790048c166060808b01919091528d5460058f01548981048f166101208d015287166101008c015276010000000000000000000000000000000000000000000090049091169a89019a909a529385900490991660a0808801919091528751908101885260078b0154928316815293820490921b7fffffffff00000000000000000000000000000000000000000000000000000000169183019190915295860460ff90811694820194909452790100000000000000000000000000000000000000000000000000909504909216928401929092529091908101610d6e8461258b565b90526101409091015250919050565b333014610db6576040517f29c3b7ee00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b610dc18383836122c9565b505050565b8015610dfe576040517fd200c34a00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b610e0661090b565b5050565b5f6060805f5f5f6060610e1b61262e565b610e2361265e565b604080515f808252602082019092527f0f000000000000000000000000000000000000000000000000000000000000009b939a50919850469750309650945092509050565b6001600160a01b0381165f9081526020819052604081209081547e01000000000000000000000000000000000000000000000000000000000000900460ff166002811115610eb857610eb8615df7565b03610eef576040517f8814cafb00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b60038101546001600160a01b0316331480610f125750336001600160a01b038316145b3390610f56576040517fa252c1510000000000000000000000000000000000000000000000000000000081526001600160a01b039091166004820152602401610482565b5080547e020000000000000000000000000000000000000000000000000000000000007fff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff9091161781556040513381526001600160a01b038316907ff0906ec3b3af5007c736f1174c73ff022e930e45637fbdbc797f05ea613474de9060200160405180910390a25050565b5f80610ff2610100850185616d95565b810190610fff9190616dd8565b9050806060015164ffffffffff16816040015164ffffffffff161080156110425750610258816040015182606001516110389190616ec7565b64ffffffffff1611155b816040015182606001519091611095576040517f4bb1929800000000000000000000000000000000000000000000000000000000815264ffffffffff928316600482015291166024820152604401610482565b506110a590506040850185616d95565b1590506110de576040517fcd4ae85500000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b335f8181526020818152604090912083519184015160c08501519193611108939092909190611db5565b61112433835f0151846080015185604001518660600151612689565b61113b81836111366060890189616d95565b61274d565b61114581866129ee565b5f611162835f0151611158338887612bbf565b8560a00151611a62565b905060d0836040015164ffffffffff16901b60a0846060015164ffffffffff16901b82611190576001611192565b5f5b60ff16171793505050505b92915050565b335f9081526020819052604081209081547e01000000000000000000000000000000000000000000000000000000000000900460ff1660028111156111ea576111ea615df7565b03611221576040517f8814cafb00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b61122c818686612c6b565b5f5b8281101561126e576112668285858481811061124c5761124c6168cf565b90506020020160208101906112619190615dde565b612e86565b60010161122e565b505050505050565b6040805160a080820183525f808352602080840182905283850182905260608401829052608084018290526001600160a01b0386811683526004825285832090881683528152848220855193840186529082905293902091929181906112dc90846130cf565b60038111156112ed576112ed615df7565b815291546bffffffffffffffffffffffff8116602084015264ffffffffff6c010000000000000000000000008204811660408501527101000000000000000000000000000000000082048116606085015276010000000000000000000000000000000000000000000090910416608090920191909152905092915050565b6002335f908152602081905260409020547e01000000000000000000000000000000000000000000000000000000000000900460ff1660028111156113b2576113b2615df7565b146113e9576040517f936d806f00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b6113f5848484846131c7565b50505050565b333014611434576040517f29c3b7ee00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b610dc18383610a0e36859003850185616d57565b60408051306020820152908101839052606081018290525f906080015b60405160208183030381529060405280519060200120905092915050565b6001600160a01b038281165f9081526004602090815260408083209387168352929052205482907b01000000000000000000000000000000000000000000000000000000900463ffffffff1615611512576040517f565561970000000000000000000000000000000000000000000000000000000081526001600160a01b039091166004820152602401610482565b50610dc18383611521846168c4565b61385f565b5f600182148061119d57505060021490565b6001600160a01b0385165f81815260208190526040902090331480611569575060028101546001600160a01b031633145b80611580575060038101546001600160a01b031633145b806115de575060028101546115de906001600160a01b03166115a3888888613de7565b85858080601f0160208091040260200160405190810160405280939291908181526020018383808284375f92019190915250611a6292505050565b3390611622576040517fc47404b80000000000000000000000000000000000000000000000000000000081526001600160a01b039091166004820152602401610482565b505f5b8481101561079057600160045f888885818110611644576116446168cf565b90506020020160208101906116599190615dde565b6001600160a01b03908116825260208083019390935260409182015f908120918c1681529252902080549115157f0100000000000000000000000000000000000000000000000000000000000000027effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff9092169190911790558585828181106116e3576116e36168cf565b90506020020160208101906116f89190615dde565b6001600160a01b0316876001600160a01b03167fc336937d058cc0fc95b7491390ffcf122da8cf400512d9714a76f644aa8955b760405160405180910390a3600101611625565b5f610180821461177057507fffffffff0000000000000000000000000000000000000000000000000000000061196a565b5f61177d83850185616ef4565b90505f815f015160405160200161180491905f60c0820190506001600160a01b03835116825264ffffffffff60208401511660208301526001600160a01b0360408401511660408301526bffffffffffffffffffffffff606084015116606083015261ffff608084015116608083015264ffffffffff60a08401511660a083015292915050565b604051602081830303815290604052805190602001209050611827338284613e5f565b61185657507fffffffff00000000000000000000000000000000000000000000000000000000915061196a9050565b5f611862338385614008565b905080871461189757507fffffffff00000000000000000000000000000000000000000000000000000000925061196a915050565b825151611913906118a8338461418b565b8560a001518660c0015187608001516040516020016118ff93929190928352602083019190915260f81b7fff0000000000000000000000000000000000000000000000000000000000000016604082015260410190565b604051602081830303815290604052611a62565b61194357507fffffffff00000000000000000000000000000000000000000000000000000000925061196a915050565b507f1626ba7e00000000000000000000000000000000000000000000000000000000925050505b949350505050565b6002335f908152602081905260409020547e01000000000000000000000000000000000000000000000000000000000000900460ff1660028111156119b9576119b9615df7565b036113e9576040517f65be7bcc00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b604080517f6049aa3bfbbef24acceeab800662f3125f5aeafac3dc9f62928ba9d392ecfa5960208201526001600160a01b038516918101919091526060810183905261ffff821660808201525f9060a0015b6040516020818303038152906040528051906020012090505b9392505050565b5f5f5f611a77611a71866141d7565b8561421e565b5090925090505f816003811115611a9057611a90615df7565b148015611aae5750856001600160a01b0316826001600160a01b0316145b9695505050505050565b6001600160a01b038085165f9081526020819052604081206001015490911661ffff84165b8361ffff16811015611b9e57816001600160a01b031663e94a010288611b038985611448565b6040517fffffffff0000000000000000000000000000000000000000000000000000000060e085901b1681526001600160a01b0390921660048301526024820152604401602060405180830381865afa158015611b62573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190611b869190616fef565b611b9657611b938361700e565b92505b600101611add565b5050949350505050565b8060045f611bb96020870187615dde565b6001600160a01b03908116825260208083019390935260409182015f9081209189168152925281208054909190611bff9084906bffffffffffffffffffffffff1661702e565b82546bffffffffffffffffffffffff9182166101009390930a9283029190920219909116179055506001600160a01b0384165f90815260208190526040812090611c7b611c5260a0870160808801616659565b61ffff16611c666080880160608901616672565b611c7091906166b8565b600684019086614267565b9050611c89610e1085617052565b421115611c975750506113f5565b5f611ca28342612513565b6bffffffffffffffffffffffff169050611cdc611ccd82866bffffffffffffffffffffffff166143d0565b611cd783856143e1565b6143f0565b83546bffffffffffffffffffffffff919091167fffffffffffffffffffffffffffffff0000000000000000000000000000000000909116176c010000000000000000000000004264ffffffffff160217909255505050505050565b604080517f77f76ec500185eaa18501a7673f86d0b6c009cabbd5d9369f5207f379015c19b60208201526001600160a01b038087169282019290925290841660608201526080810183905264ffffffffff821660a08201525f9060c0015b604051602081830303815290604052805190602001209050949350505050565b6001600160a01b038381165f9081526004602090815260408083209388168352929052908120805490917b0100000000000000000000000000000000000000000000000000000090910463ffffffff169003611e1657611e1685858461385f565b8054839064ffffffffff76010000000000000000000000000000000000000000000090910481169082168110611e89576040517f7a7b68c600000000000000000000000000000000000000000000000000000000815264ffffffffff928316600482015291166024820152604401610482565b5050805464ffffffffff909316760100000000000000000000000000000000000000000000027fffffffffff0000000000ffffffffffffffffffffffffffffffffffffffffffff90931692909217909155505050565b6001600160a01b0383165f90815260208190526040902080547f0100000000000000000000000000000000000000000000000000000000000000900460ff1615611f55576040517f2715ab9b00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b610200611f6860a0840160808501616659565b61ffff161115611f7e60a0840160808501616659565b90611fbc576040517fd9d48b4100000000000000000000000000000000000000000000000000000000815261ffff9091166004820152602401610482565b5042611fce60c0840160a085016166e6565b64ffffffffff161180156120035750611fe9610e1042617052565b611ff960c0840160a085016166e6565b64ffffffffff1611155b61201360c0840160a085016166e6565b90612054576040517f7b41786f00000000000000000000000000000000000000000000000000000000815264ffffffffff9091166004820152602401610482565b505f61206660a0840160808501616659565b61ffff1661207a6080850160608601616672565b6bffffffffffffffffffffffff166120929190617065565b90505f6120cd866120a66020870187615dde565b6120b66060880160408901615dde565b85426120c860c08b0160a08c016166e6565b6143ff565b90506120dc6006840183614939565b5f8581526005602090815260408083206001600160a01b038a1680855292529182902042905590517fba505e7d02f717b3ce5745fc20f4affe00ace5ef251b44897aff1505064787f2906121359088908890869061707c565b60405180910390a2505050505050565b614e20603f612155836040617065565b61215f91906170a6565b6121699190617052565b5a10156121a2576040517fdd629f8600000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b50565b5f5b8281101561126e576121b882612145565b3063df084ca98388888888878181106121d3576121d36168cf565b9050606002016040518563ffffffff1660e01b81526004016121f7939291906170de565b5f604051808303815f88803b15801561220e575f5ffd5b5087f193505050508015612220575060015b6122c1573d80801561224d576040519150601f19603f3d011682016040523d82523d5f602084013e612252565b606091505b50866001600160a01b03167f37186eab659bc58087b3eca3b61b77949c08f82972457fe8c5c71ef0dd24731487878786818110612291576122916168cf565b6122a79260206060909202019081019150617103565b846040516122b79392919061711c565b60405180910390a2505b6001016121a7565b6122d960608201604083016166e6565b64ffffffffff164211156122f360608301604084016166e6565b90612334576040517f6747c9fd00000000000000000000000000000000000000000000000000000000815264ffffffffff9091166004820152602401610482565b506123966123456020830183615dde565b6123508585856149a9565b61235d6080850185616d95565b8080601f0160208091040260200160405190810160405280939291908181526020018383808284375f92019190915250611a6292505050565b6123a36020830183615dde565b906123e6576040517f57a92af70000000000000000000000000000000000000000000000000000000081526001600160a01b039091166004820152602401610482565b50610dc1836123f86020840184615dde565b61240860408501602086016166e6565b61241560a0860186617165565b610780906168c4565b61242b8383834242612689565b6001600160a01b0383165f908152602081905260408120819061244e9084614b60565b915091505f856001600160a01b031663d691c96484846040518363ffffffff1660e01b8152600401612481929190617197565b5f604051808303815f875af115801561249c573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f191682016040526124c391908101906171af565b90506124e7815f815181106124da576124da6168cf565b6020026020010151614fb7565b60018151111561126e5761126e816001835161250391906172ad565b815181106124da576124da6168cf565b815460018301545f91611a5b916bffffffffffffffffffffffff808316926c01000000000000000000000000810464ffffffffff16928792740100000000000000000000000000000000000000009091041690760100000000000000000000000000000000000000000000900463ffffffff16615006565b6007810154606090600160d01b900460ff1667ffffffffffffffff8111156125b5576125b56166ff565b6040519080825280602002602001820160405280156125de578160200160208202803683370190505b5090505f5b815181101561262857826008018160108110612601576126016168cf565b0154828281518110612615576126156168cf565b60209081029190910101526001016125e3565b50919050565b60606126597f0000000000000000000000000000000000000000000000000000000000000000615030565b905090565b60606126597f0000000000000000000000000000000000000000000000000000000000000000615030565b5f6126ae8686866020015187604001516bffffffffffffffffffffffff1687876143ff565b845160208087015160408089015181516001600160a01b038c811682527fffffffffffffffffffffffffffffffff0000000000000000000000000000000090961694810194909452918416908301526bffffffffffffffffffffffff16606082015264ffffffffff831660808201529192508716907fdedfea9b43f56e8600945ddbc40a666b94bd1076c1eb59314b8cc1ab461445779060a001612135565b5f5f61275d868660800151614b60565b915091508181604051602401612774929190617197565b60408051601f198184030181529181526020820180517bffffffffffffffffffffffffffffffffffffffffffffffffffffffff167fe9ae5c5300000000000000000000000000000000000000000000000000000000178152915190912090516127e090869086906172c0565b6040518091039020036127f45750506113f5565b85547f0100000000000000000000000000000000000000000000000000000000000000900460ff1615801561284a575061283060646014617052565b61283b906020617052565b612846906004617052565b8310155b801561286a57508161285f84600481886172cf565b612868916172f6565b145b156129bc575f61287d84606481886172cf565b61288691617332565b600788015460609190911c915081906001600160a01b031681146128e2576040517fe356c1d30000000000000000000000000000000000000000000000000000000081526001600160a01b039091166004820152602401610482565b505f85856128f260646014617052565b6128fd906020617052565b6129089282906172cf565b61291191617397565b600789015490915081907fffffffff000000000000000000000000000000000000000000000000000000008083167401000000000000000000000000000000000000000090920460e01b16146129b8576040517f8b1118c30000000000000000000000000000000000000000000000000000000081527fffffffff000000000000000000000000000000000000000000000000000000009091166004820152602401610482565b5050505b6040517f576b38b400000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b6129fb60e0820182616d95565b159050612a80575f612a1060e0830183616d95565b612a1991617332565b60601c90508015801590612a3c575060058301546001600160a01b038281169116145b81906113f5576040517ff5e9c4660000000000000000000000000000000000000000000000000000000081526001600160a01b039091166004820152602401610482565b608080820135905f9060a084013590612aaf906fffffffffffffffffffffffffffffffff85169085901c617052565b612ab99190617052565b90505f612adc6fffffffffffffffffffffffffffffffff60c08601351683617065565b600586015490915081907401000000000000000000000000000000000000000090046bffffffffffffffffffffffff1680821115612b5d576040517f32c6b62d00000000000000000000000000000000000000000000000000000000815260048101929092526bffffffffffffffffffffffff166024820152604401610482565b5050808560050160148282829054906101000a90046bffffffffffffffffffffffff16612b8a9190616d71565b92506101000a8154816bffffffffffffffffffffffff02191690836bffffffffffffffffffffffff1602179055505050505050565b6080808201515160208084015160408086015160608088015183517ffdc050d4167980c46383298261c2da6f92581b8fb9c7400741666bb99225c8d0968101969096526001600160a01b038b169386019390935284018890527fffffffffffffffffffffffffffffffff000000000000000000000000000000009094169483019490945264ffffffffff90811660a083015291821660c0820152911660e08201525f9061010001611a42565b8254600160d01b900463ffffffff165f9081526018840160205260408120905b82811015610904575f848483818110612ca657612ca66168cf565b9050602002016020810190612cbb9190615dde565b90506001600160a01b03811615801590612cde57506001600160a01b0381163314155b8015612cf357506001600160a01b0381163014155b8015612d0f575060018601546001600160a01b03828116911614155b8190612d53576040517f52d9c6c80000000000000000000000000000000000000000000000000000000081526001600160a01b039091166004820152602401610482565b5085546001600160a01b0382165f90815260016020908152604080832033845290915290205463ffffffff908116600160d01b9092041603612d955750612e7e565b604080518082018252875463ffffffff600160d01b909104811682528554811660208084019182526001600160a01b0386165f8181526001808452878220338084529085528883209751885496518816640100000000027fffffffffffffffffffffffffffffffffffffffffffffffff0000000000000000909716971696909617949094179095558854928301895588855290842090910180547fffffffffffffffffffffffff00000000000000000000000000000000000000001682179055925190917fdc5ead19b6024fc846be8ef64aa124f9d38b64826b5d39d63010d18b34942cdb91a3505b600101612c8b565b81546001600160a01b0382165f90815260016020908152604080832033845290915290205463ffffffff908116600160d01b9092041614612ec5575050565b815463ffffffff600160d01b90910481165f90815260188401602090815260408083206001600160a01b0386168452600180845282852033865290935290832054815491946401000000009091041692918491612f2291906172ad565b81548110612f3257612f326168cf565b905f5260205f20015f9054906101000a90046001600160a01b0316905080838363ffffffff1681548110612f6857612f686168cf565b5f91825260208083209190910180547fffffffffffffffffffffffff0000000000000000000000000000000000000000166001600160a01b0394851617905591831681526001825260408082203383529092522080547fffffffffffffffffffffffffffffffffffffffffffffffff00000000ffffffff1664010000000063ffffffff8516021790558254839080613002576130026173fc565b5f828152602080822083017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff90810180547fffffffffffffffffffffffff00000000000000000000000000000000000000001690559092019092556001600160a01b03861680835260018252604080842033808652935280842080547fffffffffffffffffffffffffffffffffffffffffffffffff00000000000000001690555190927f45b8bd2a50254d8668cba83d731f47650a5372807cedc4f4dccf0fdf7fc8dd6d91a35050505050565b80545f907f0100000000000000000000000000000000000000000000000000000000000000900460ff16156131065750600261119d565b81547b01000000000000000000000000000000000000000000000000000000900463ffffffff165f0361313a57505f61119d565b825482547b01000000000000000000000000000000000000000000000000000000900463ffffffff908116600160d01b909204161415806131b157505f83547e01000000000000000000000000000000000000000000000000000000000000900460ff1660028111156131af576131af615df7565b145b156131be5750600361119d565b50600192915050565b5f819003613201576040517f66a5fa2400000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b5f61320f6020860186615dde565b6001600160a01b03160361324f576040517f2a41aa5700000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b61325f60e0850160c0860161743c565b63ffffffff165f0361329d576040517f586e5acb00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b426132af610100860160e087016166e6565b64ffffffffff16116132c8610100860160e087016166e6565b90613309576040517fc87c8dcb00000000000000000000000000000000000000000000000000000000815264ffffffffff9091166004820152602401610482565b5061331a60c0850160a08601616672565b6bffffffffffffffffffffffff166133386080860160608701616672565b6bffffffffffffffffffffffff16106133576080860160608701616672565b61336760c0870160a08801616672565b90916133b7576040517ffdf36e390000000000000000000000000000000000000000000000000000000081526bffffffffffffffffffffffff928316600482015291166024820152604401610482565b506133ca90506060850160408601615dde565b6001600160a01b03163b15156133e66060860160408701615dde565b90613429576040517f8a8b41ec0000000000000000000000000000000000000000000000000000000081526001600160a01b039091166004820152602401610482565b50335f90815260208190526040902080547fff00ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff167e01000000000000000000000000000000000000000000000000000000000000178082556001908290601a906134a0908490600160d01b900463ffffffff16617455565b92506101000a81548163ffffffff021916908363ffffffff1602179055508060040154826040516020016134de929190918252602082015260400190565b60408051601f198184030181529190528051602091820120600483015561350790860186615dde565b6135176040870160208801615dde565b6135276060880160408901615dde565b6001840180547fffffffffffffffffffffffff00000000000000000000000000000000000000009081166001600160a01b039384161790915560038501805482169383169390931790925560028401805490921692169190911790556135936080860160608701616672565b6135a360a087016080880161743c565b6135b4610100880160e089016166e6565b6003840180547fffffff000000000000000000ffffffffffffffffffffffffffffffffffffffff16780100000000000000000000000000000000000000000000000064ffffffffff93909316929092027fffffffffffffffff00000000ffffffffffffffffffffffffffffffffffffffff16919091177401000000000000000000000000000000000000000063ffffffff9390931683021790556002830180546001600160a01b03166bffffffffffffffffffffffff9390931690910291909117905561368760c0860160a08701616672565b61369760e0870160c0880161743c565b6136a961012088016101008901615dde565b6136bb61014089016101208a01616672565b7fffffffffffffffffffffffff0000000000000000000000000000000000000000740100000000000000000000000000000000000000006bffffffffffffffffffffffff9283168102919091166001600160a01b03938416176005870155855460018701805490941695909216029390931790557fffffffffffff00000000ffffffffff0000000000ffffffffffffffffffffffff90911676010000000000000000000000000000000000000000000063ffffffff92909216919091027fffffffffffffffffffffffffffffff0000000000ffffffffffffffffffffffff16176c010000000000000000000000004264ffffffffff1602177fffffffffffffffffffffffffffffffffffffffff0000000000000000000000001681555f60068201556137f4816137ef610140880188617165565b61506d565b6138046040860160208701615dde565b6001600160a01b0316336001600160a01b03167f15734b776da4ccc6aa369dd673f4a511b5b8a3beb206748e0c26c97e6c852b0f83600401548860405161384c9291906175b1565b60405180910390a3610904818585612c6b565b6001600160a01b0383165f90815260208190526040902061387f816155c5565b6001600160a01b038381165f9081526004602090815260408083209388168352929052205483907f0100000000000000000000000000000000000000000000000000000000000000900460ff161561390f576040517f2863dd5c0000000000000000000000000000000000000000000000000000000081526001600160a01b039091166004820152602401610482565b50608082015151839061395a576040517f02d6fe2e0000000000000000000000000000000000000000000000000000000081526001600160a01b039091166004820152602401610482565b506002810154600482015461398a916001600160a01b0316906139809087908787615681565b8460800151611a62565b6139c0576040517f293348ae00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b60028101548251906bffffffffffffffffffffffff740100000000000000000000000000000000000000009091048116908216811015613a44576040517f60e56f830000000000000000000000000000000000000000000000000000000081526bffffffffffffffffffffffff928316600482015291166024820152604401610482565b5050816040015164ffffffffff16826020015164ffffffffff16108015613aa957506003810154602083015160408401517401000000000000000000000000000000000000000090920463ffffffff1691613a9f9190616ec7565b64ffffffffff1611155b6020830151604084015160038401549192909174010000000000000000000000000000000000000000900463ffffffff1690613b2f576040517fb66f62af00000000000000000000000000000000000000000000000000000000815264ffffffffff938416600482015292909116602483015263ffffffff166044820152606401610482565b505050600381015460408301519064ffffffffff78010000000000000000000000000000000000000000000000009091048116908216811015613baf576040517f49105d2d00000000000000000000000000000000000000000000000000000000815264ffffffffff928316600482015291166024820152604401610482565b50506040518060c00160405280835f01516bffffffffffffffffffffffff168152602001836020015164ffffffffff168152602001836040015164ffffffffff1681526020015f64ffffffffff168152602001825f01601a9054906101000a900463ffffffff1663ffffffff1681526020015f151581525060045f856001600160a01b03166001600160a01b031681526020019081526020015f205f866001600160a01b03166001600160a01b031681526020019081526020015f205f820151815f015f6101000a8154816bffffffffffffffffffffffff02191690836bffffffffffffffffffffffff1602179055506020820151815f01600c6101000a81548164ffffffffff021916908364ffffffffff1602179055506040820151815f0160116101000a81548164ffffffffff021916908364ffffffffff1602179055506060820151815f0160166101000a81548164ffffffffff021916908364ffffffffff1602179055506080820151815f01601b6101000a81548163ffffffff021916908363ffffffff16021790555060a0820151815f01601f6101000a81548160ff021916908315150217905550905050826001600160a01b0316846001600160a01b03167f18526c945ea81c779e95ee991d08710ce811ed283a56c134a18ca41e497447f2845f015185604001518660600151604051613dd9939291906bffffffffffffffffffffffff93909316835264ffffffffff919091166020830152604082015260600190565b60405180910390a350505050565b5f7fb493e5ff8923130e04d77ebcbc232536f54c4241f038463346701488574794d9848484604051602001613e1d9291906176f5565b60405160208183030381529060405280519060200120604051602001611a42939291909283526001600160a01b03919091166020830152604082015260600190565b6001600160a01b0383165f908152602081905260408120600181547e01000000000000000000000000000000000000000000000000000000000000900460ff166002811115613eb057613eb0615df7565b14613ebe575f915050611a5b565b60018351516001600160a01b039081165f908152600460209081526040808320938a16835292905220613ef29083906130cf565b6003811115613f0357613f03615df7565b14613f11575f915050611a5b565b825160409081015182546001600160a01b039182165f90815260016020908152848220938a168252929092529190205463ffffffff908116600160d01b9092041614613f60575f915050611a5b565b5f8481526005602090815260408083206001600160a01b03891684529091528120549003613f91575f915050611a5b565b825f01516080015161ffff16836020015161ffff16108015613fda5750825f0151606001516bffffffffffffffffffffffff1683604001516bffffffffffffffffffffffff1611155b8015613fff5750825f015160a0015164ffffffffff16836060015164ffffffffff1611155b95945050505050565b5f5f7f7c7c6cdb67a18743f49ec6fa9b35f50d52ed05cbed4cc592e13b44501c1a226785845f01516040015185604001515f87606001516140518a8a6020015161ffff16611448565b6040805160208101989098526001600160a01b03968716908801529490931660608601526bffffffffffffffffffffffff909116608085015260ff1660a084015264ffffffffff1660c083015260e08201526101000160408051601f1981840301815282825280516020918201206001600160a01b03808a165f908152808452849020600101547f3644e5150000000000000000000000000000000000000000000000000000000086529351919550613fff94931692633644e5159260048083019391928290030181865afa15801561412c573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906141509190617734565b826040517f19010000000000000000000000000000000000000000000000000000000000008152600281019290925260228201526042902090565b604080517fa027925810d3aa0671d5c30bf59f89c071b7b23bad24d9cdb6fd34df4d32708060208201526001600160a01b03841691810191909152606081018290525f90608001611465565b5f61119d6141e361571d565b836040517f19010000000000000000000000000000000000000000000000000000000000008152600281019290925260228201526042902090565b5f5f5f8351604103614255576020840151604085015160608601515f1a61424788828585615846565b955095509550505050614260565b505081515f91506002905b9250925092565b5f6142718461590e565b5f61427e610e10846170a6565b85546142b091907c0100000000000000000000000000000000000000000000000000000000900463ffffffff166172ad565b9050805f036143215784546bffffffffffffffffffffffff85169086905f906142ea9084906dffffffffffffffffffffffffffff1661774b565b92506101000a8154816dffffffffffffffffffffffffffff02191690836dffffffffffffffffffffffffffff1602179055506143a0565b806001036143a05784546bffffffffffffffffffffffff8516908690600e9061436d9084906e01000000000000000000000000000090046dffffffffffffffffffffffffffff1661774b565b92506101000a8154816dffffffffffffffffffffffffffff02191690836dffffffffffffffffffffffffffff1602179055505b8454613fff906dffffffffffffffffffffffffffff6e010000000000000000000000000000820481169116617052565b5f8082840384811115908102613fff565b5f828218828410028218611a5b565b5f828218828411028218611a5b565b6001600160a01b0386165f90815260208190526040812061441f816155c5565b845f03614458576040517f1f2a200500000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b80546001600160a01b038781165f908152600160209081526040808320938d168352929052205463ffffffff908116600160d01b909204161486906144d5576040517fbc2f3a3f0000000000000000000000000000000000000000000000000000000081526001600160a01b039091166004820152602401610482565b506001600160a01b038781165f908152600460209081526040808320938c16835292905220805488907f0100000000000000000000000000000000000000000000000000000000000000900460ff1615614567576040517f2863dd5c0000000000000000000000000000000000000000000000000000000081526001600160a01b039091166004820152602401610482565b50815481548991600160d01b900463ffffffff9081167b0100000000000000000000000000000000000000000000000000000090920416146145e1576040517f32b697090000000000000000000000000000000000000000000000000000000081526001600160a01b039091166004820152602401610482565b50805464ffffffffff6c010000000000000000000000009091048116908616811115614643576040517f01e51b6e00000000000000000000000000000000000000000000000000000000815264ffffffffff9091166004820152602401610482565b50805464ffffffffff7101000000000000000000000000000000000090910481169085168110156146aa576040517f48c76fe100000000000000000000000000000000000000000000000000000000815264ffffffffff9091166004820152602401610482565b50805486906bffffffffffffffffffffffff168082111561470e576040517ff480e28500000000000000000000000000000000000000000000000000000000815260048101929092526bffffffffffffffffffffffff166024820152604401610482565b50508054869082905f906147319084906bffffffffffffffffffffffff16616d71565b92506101000a8154816bffffffffffffffffffffffff02191690836bffffffffffffffffffffffff1602179055505f614771838764ffffffffff16612513565b60018401549091506147aa9082907401000000000000000000000000000000000000000090046bffffffffffffffffffffffff16616d71565b60018401546bffffffffffffffffffffffff9182168911159189916147e991859174010000000000000000000000000000000000000000900416616d71565b9091614838576040517fb0234aa800000000000000000000000000000000000000000000000000000000815260048101929092526bffffffffffffffffffffffff166024820152604401610482565b506148459050878261702e565b83547fffffffffffffffffffffffffffffffffffffffff000000000000000000000000166bffffffffffffffffffffffff91909116178084556c01000000000000000000000000900464ffffffffff90811690871611156148df5782547fffffffffffffffffffffffffffffff0000000000ffffffffffffffffffffffff166c0100000000000000000000000064ffffffffff8816021783555b8254839060119061490b9071010000000000000000000000000000000000900464ffffffffff16617771565b91906101000a81548164ffffffffff021916908364ffffffffff160217905593505050509695505050505050565b6149428261590e565b81546bffffffffffffffffffffffff82169083905f906149739084906dffffffffffffffffffffffffffff1661778e565b92506101000a8154816dffffffffffffffffffffffffffff02191690836dffffffffffffffffffffffffffff1602179055505050565b5f36816149b96060850185616ca5565b90925090505f8167ffffffffffffffff8111156149d8576149d86166ff565b604051908082528060200260200182016040528015614a01578160200160208202803683370190505b5090505f5b82811015614a93577f0baafed1610e1c42c7c45d6fc7e459a33c2d48570e24f289c2f1bd77881b0e9f848483818110614a4157614a416168cf565b905060600201604051602001614a589291906177b4565b60405160208183030381529060405280519060200120828281518110614a8057614a806168cf565b6020908102919091010152600101614a06565b507fee25f3892704053c635b0656cb8e00cf89e903db71a50c69892e96c1b391ac4a8787614ac76040890160208a016166e6565b614ad760608a0160408b016166e6565b85604051602001614ae891906177ef565b60408051601f198184030181528282528051602091820120908301979097526001600160a01b039586169082015293909216606084015264ffffffffff90811660808401521660a082015260c081019190915260e0016040516020818303038152906040528051906020012093505050509392505050565b600182015482545f916060916001600160a01b03909116907f0100000000000000000000000000000000000000000000000000000000000000900460ff16614c5c57602084015160408086015190516001600160a01b0390921660248301526bffffffffffffffffffffffff1660448201525f908290829060640160408051601f19818403018152918152602080830180517bffffffffffffffffffffffffffffffffffffffffffffffffffffffff167fa9059cbb000000000000000000000000000000000000000000000000000000001790529051614c4394939291016177fa565b6040516020818303038152906040529250925050614fb0565b5f614c668661258b565b6020860151600788015482519293506001600160a01b039091169183917801000000000000000000000000000000000000000000000000900460ff16908110614cb157614cb16168cf565b60209081029190910101526040850151600787015482516bffffffffffffffffffffffff909216918391790100000000000000000000000000000000000000000000000000900460ff16908110614d0a57614d0a6168cf565b60209081029190910101526007860154604080516003808252608082019092526001600160a01b03909216915f91816020015b60408051606080820183525f808352602083015291810191909152815260200190600190039081614d3d57905050604080516060810182526001600160a01b0380881682525f60208301528a830151835191871660248301526bffffffffffffffffffffffff166044820152929350919082019060640160408051601f198184030181529190526020810180517bffffffffffffffffffffffffffffffffffffffffffffffffffffffff167f095ea7b3000000000000000000000000000000000000000000000000000000001790529052815182905f90614e2057614e206168cf565b60200260200101819052506040518060600160405280836001600160a01b031681526020015f81526020018960070160149054906101000a900460e01b85604051602001614e6f929190617846565b60405160208183030381529060405281525081600181518110614e9457614e946168cf565b60200260200101819052506040518060600160405280856001600160a01b031681526020015f8152602001835f604051602401614ee69291906001600160a01b03929092168252602082015260400190565b60408051601f198184030181529190526020810180517bffffffffffffffffffffffffffffffffffffffffffffffffffffffff167f095ea7b3000000000000000000000000000000000000000000000000000000001790529052815182906002908110614f5557614f556168cf565b6020026020010181905250600160f81b7effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff191681604051602001614f989190617879565b60405160208183030381529060405295509550505050505b9250929050565b80511580614fcd57506001614fcb82617924565b145b8190610e06576040517f9ce7daf50000000000000000000000000000000000000000000000000000000081526004016104829190617966565b5f611aae868385615017888a6143d0565b6150219190617065565b61502b91906170a6565b6143d0565b60605f61503c83615a20565b6040805160208082528183019092529192505f91906020820181803683375050509182525060208101929092525090565b5f61507b6080830183617978565b60018501549092506001600160a01b0316905061509b6020840184615dde565b84547f01000000000000000000000000000000000000000000000000000000000000006001600160a01b0392909216929092141581027effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff909216919091178085550460ff161561530b57336151126020840184615dde565b6001600160a01b03161415801561513e5750306151326020840184615dde565b6001600160a01b031614155b61514b6020840184615dde565b61515b60408501602086016179be565b90916151c6576040517f20727b6a0000000000000000000000000000000000000000000000000000000081526001600160a01b0390921660048301527fffffffff00000000000000000000000000000000000000000000000000000000166024820152604401610482565b506151d690506020830183615dde565b6001600160a01b03163b15156151ef6020840184615dde565b90615232576040517f8a8b41ec0000000000000000000000000000000000000000000000000000000081526001600160a01b039091166004820152602401610482565b50601081111561526e576040517f20c8bf0300000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b8061527f60608401604085016179d7565b60ff161080156152a057508061529b60808401606085016179d7565b60ff16105b80156152d057506152b760808301606084016179d7565b60ff166152ca60608401604085016179d7565b60ff1614155b615306576040517f20c8bf0300000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b615421565b7fa9059cbb0000000000000000000000000000000000000000000000000000000061533c60408401602085016179be565b7fffffffff00000000000000000000000000000000000000000000000000000000161461536c6020840184615dde565b61537c60408501602086016179be565b90916153e7576040517f20727b6a0000000000000000000000000000000000000000000000000000000081526001600160a01b0390921660048301527fffffffff00000000000000000000000000000000000000000000000000000000166024820152604401610482565b50508015615421576040517f20c8bf0300000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b61542e6020830183615dde565b61543e60408401602085016179be565b61544e60608501604086016179d7565b61545e60808601606087016179d7565b60078701805460ff878116600160d01b027fffffffffff00ffffffffffff000000000000000000000000000000000000000060e09790971c7401000000000000000000000000000000000000000002969096167fffffffffff00ffff0000000000000000000000000000000000000000000000009582167801000000000000000000000000000000000000000000000000027fffffffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffff9290951679010000000000000000000000000000000000000000000000000002919091167fffffffffffff0000ffffffffffffffffffffffffffffffffffffffffffffffff909216919091179290921792909216176001600160a01b03909316929092171790555f5b818110156113f55761558f6080840184617978565b8281811061559f5761559f6168cf565b905060200201358460080182601081106155bb576155bb6168cf565b015560010161557a565b80547e01000000000000000000000000000000000000000000000000000000000000900460ff16600281600281111561560057615600615df7565b03615637576040517f65be7bcc00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b5f81600281111561564a5761564a615df7565b03610e06576040517f8814cafb00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b805160208083015160408085015160608087015183517f15beccd0b44adcc1bbc9f1018ae1f01f0b28b184a85f2a929aa1b3bdb5d3c56c968101969096526001600160a01b03808c169487019490945290850189905291871660808501526bffffffffffffffffffffffff90941660a084015264ffffffffff91821660c0840152921660e08201526101008101919091525f9061012001611d95565b5f306001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001614801561577557507f000000000000000000000000000000000000000000000000000000000000000046145b1561579f57507f000000000000000000000000000000000000000000000000000000000000000090565b612659604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201527f0000000000000000000000000000000000000000000000000000000000000000918101919091527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a08201525f9060c00160405160208183030381529060405280519060200120905090565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a084111561587f57505f91506003905082615904565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa1580156158d0573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b0381166158fb57505f925060019150829050615904565b92505f91508190505b9450945094915050565b5f61591b610e10426170a6565b825490915063ffffffff7c0100000000000000000000000000000000000000000000000000000000909104811690821603615954575050565b8154615987907c0100000000000000000000000000000000000000000000000000000000900463ffffffff166001617455565b63ffffffff168163ffffffff161461599f575f6159b2565b81546dffffffffffffffffffffffffffff165b63ffffffff9091167c0100000000000000000000000000000000000000000000000000000000026dffffffffffffffffffffffffffff919091166e010000000000000000000000000000027bffffffffffffffffffffffffffff000000000000000000000000000016179055565b5f60ff8216601f81111561119d576040517fb3512b0c00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b604080516101008101909152805f81526020015f8152602001615afa60408051610160810182525f80825260208083018290528284018290526060808401839052608080850184905260a080860185905260c0860185905260e08601859052610100860185905261012086018590528651908101875284815292830184905294820183905281810192909252928301529061014082015290565b81526060602082018190525f604083018190529082018190526080820181905260a09091015290565b80356001600160a01b0381168114615b39575f5ffd5b919050565b5f60c08284031215612628575f5ffd5b803561ffff81168114615b39575f5ffd5b5f5f83601f840112615b6f575f5ffd5b50813567ffffffffffffffff811115615b86575f5ffd5b602083019150836020828501011115614fb0575f5ffd5b5f5f5f5f5f6101208688031215615bb2575f5ffd5b615bbb86615b23565b9450615bca8760208801615b3e565b9350615bd860e08701615b4e565b925061010086013567ffffffffffffffff811115615bf4575f5ffd5b615c0088828901615b5f565b969995985093965092949392505050565b5f5f60408385031215615c22575f5ffd5b82359150615c3260208401615b23565b90509250929050565b803564ffffffffff81168114615b39575f5ffd5b5f60a08284031215612628575f5ffd5b5f5f5f5f5f5f6101408789031215615c75575f5ffd5b615c7e87615b23565b9550615c8d8860208901615b3e565b9450615c9b60e08801615c3b565b935061010087013567ffffffffffffffff811115615cb7575f5ffd5b615cc389828a01615b5f565b90945092505061012087013567ffffffffffffffff811115615ce3575f5ffd5b615cef89828a01615c4f565b9150509295509295509295565b5f5f83601f840112615d0c575f5ffd5b50813567ffffffffffffffff811115615d23575f5ffd5b6020830191508360208260051b8501011115614fb0575f5ffd5b5f5f5f5f60608587031215615d50575f5ffd5b615d5985615b23565b9350602085013567ffffffffffffffff811115615d74575f5ffd5b615d8087828801615cfc565b9598909750949560400135949350505050565b5f5f60408385031215615da4575f5ffd5b615dad83615b23565b9150602083013567ffffffffffffffff811115615dc8575f5ffd5b615dd485828601615b3e565b9150509250929050565b5f60208284031215615dee575f5ffd5b611a5b82615b23565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52602160045260245ffd5b5f60a083016001600160a01b0383511684527fffffffff00000000000000000000000000000000000000000000000000000000602084015116602085015260ff604084015116604085015260ff6060840151166060850152608083015160a0608086015281815180845260c0870191506020830193505f92505b80831015615ec15783518252602082019150602084019350600183019250615e9e565b5095945050505050565b80516001600160a01b031682525f6020820151615ef360208501826001600160a01b03169052565b506040820151615f0e60408501826001600160a01b03169052565b506060820151615f2e60608501826bffffffffffffffffffffffff169052565b506080820151615f46608085018263ffffffff169052565b5060a0820151615f6660a08501826bffffffffffffffffffffffff169052565b5060c0820151615f7e60c085018263ffffffff169052565b5060e0820151615f9760e085018264ffffffffff169052565b50610100820151615fb46101008501826001600160a01b03169052565b50610120820151615fd66101208501826bffffffffffffffffffffffff169052565b5061014082015161016061014085015261196a610160850182615e24565b5f8151808452602084019350602083015f5b8281101561602d5781516001600160a01b0316865260209586019590910190600101616006565b5093949350505050565b602081525f82516003811061604e5761604e615df7565b80602084015250602083015160408301526040830151610100606084015261607a610120840182615ecb565b90506060840151601f198483030160808501526160978282615ff4565b91505060808401516160b960a08501826bffffffffffffffffffffffff169052565b5060a084015164ffffffffff811660c08501525060c08401516bffffffffffffffffffffffff811660e08501525060e084015164ffffffffff8116610100850152509392505050565b5f5f5f60608486031215616114575f5ffd5b61611d84615b23565b925061612b60208501615b23565b9150604084013567ffffffffffffffff811115616146575f5ffd5b61615286828701615b3e565b9150509250925092565b5f5f6020838503121561616d575f5ffd5b823567ffffffffffffffff811115616183575f5ffd5b61618f85828601615b5f565b90969095509350505050565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b7fff000000000000000000000000000000000000000000000000000000000000008816815260e060208201525f61620360e083018961619b565b8281036040840152616215818961619b565b606084018890526001600160a01b038716608085015260a0840186905283810360c0850152845180825260208087019350909101905f5b8181101561626a57835183526020938401939092019160010161624c565b50909b9a5050505050505050505050565b5f5f6040838503121561628c575f5ffd5b823567ffffffffffffffff8111156162a2575f5ffd5b830161012081860312156162b4575f5ffd5b946020939093013593505050565b5f5f5f5f604085870312156162d5575f5ffd5b843567ffffffffffffffff8111156162eb575f5ffd5b6162f787828801615cfc565b909550935050602085013567ffffffffffffffff811115616316575f5ffd5b61632287828801615cfc565b95989497509550505050565b5f5f6040838503121561633f575f5ffd5b61634883615b23565b9150615c3260208401615b23565b815160a08201906004811061636d5761636d615df7565b808352506bffffffffffffffffffffffff602084015116602083015264ffffffffff604084015116604083015264ffffffffff606084015116606083015264ffffffffff608084015116608083015292915050565b5f5f5f5f606085870312156163d5575f5ffd5b843567ffffffffffffffff8111156163eb575f5ffd5b85016101608188031215615d59575f5ffd5b5f5f5f83850360a0811215616410575f5ffd5b61641985615b23565b935061642760208601615b23565b925060607fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc082011215616458575f5ffd5b506040840190509250925092565b5f5f60408385031215616477575f5ffd5b50508035926020909101359150565b5f5f5f60608486031215616498575f5ffd5b6164a184615b23565b92506164af60208501615b23565b9150604084013567ffffffffffffffff8111156164ca575f5ffd5b61615286828701615c4f565b5f602082840312156164e6575f5ffd5b5035919050565b5f5f5f5f5f60608688031215616501575f5ffd5b61650a86615b23565b9450602086013567ffffffffffffffff811115616525575f5ffd5b61653188828901615cfc565b909550935050604086013567ffffffffffffffff811115615bf4575f5ffd5b5f5f5f5f60608587031215616563575f5ffd5b61656c85615b23565b935060208501359250604085013567ffffffffffffffff81111561658e575f5ffd5b61632287828801615b5f565b80356bffffffffffffffffffffffff81168114615b39575f5ffd5b6001600160a01b036165c682615b23565b16825264ffffffffff6165db60208301615c3b565b1660208301526001600160a01b036165f560408301615b23565b1660408301526bffffffffffffffffffffffff6166146060830161659a565b16606083015261ffff61662960808301615b4e565b16608083015264ffffffffff61664160a08301615c3b565b1660a08301525050565b60c0810161119d82846165b5565b5f60208284031215616669575f5ffd5b611a5b82615b4e565b5f60208284031215616682575f5ffd5b611a5b8261659a565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b6bffffffffffffffffffffffff81811683821602908116908181146166df576166df61668b565b5092915050565b5f602082840312156166f6575f5ffd5b611a5b82615c3b565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b60405160e0810167ffffffffffffffff8111828210171561674f5761674f6166ff565b60405290565b60405160c0810167ffffffffffffffff8111828210171561674f5761674f6166ff565b604051601f8201601f1916810167ffffffffffffffff811182821017156167a1576167a16166ff565b604052919050565b5f67ffffffffffffffff8211156167c2576167c26166ff565b50601f01601f191660200190565b5f82601f8301126167df575f5ffd5b81356167f26167ed826167a9565b616778565b818152846020838601011115616806575f5ffd5b816020850160208301375f918101602001919091529392505050565b5f60a08284031215616832575f5ffd5b60405160a0810167ffffffffffffffff81118282101715616855576168556166ff565b6040529050806168648361659a565b815261687260208401615c3b565b602082015261688360408401615c3b565b604082015260608381013590820152608083013567ffffffffffffffff8111156168ab575f5ffd5b6168b7858286016167d0565b6080830152505092915050565b5f61119d3683616822565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b5f82357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff4183360301811261692e575f5ffd5b9190910192915050565b80357fffffffffffffffffffffffffffffffff0000000000000000000000000000000081168114615b39575f5ffd5b7fffffffffffffffffffffffffffffffff0000000000000000000000000000000061699182616938565b1682526001600160a01b036169a860208301615b23565b1660208301526bffffffffffffffffffffffff6169c76040830161659a565b1660408301525050565b8183526020830192505f815f5b8481101561602d576169f08683616967565b60609586019591909101906001016169de565b5f5f8335601e19843603018112616a18575f5ffd5b830160208101925035905067ffffffffffffffff811115616a37575f5ffd5b803603821315614fb0575f5ffd5b81835281816020850137505f602082840101525f6020601f19601f840116840101905092915050565b5f82357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff61833603018112616aa0575f5ffd5b90910192915050565b6bffffffffffffffffffffffff616abf8261659a565b16825264ffffffffff616ad460208301615c3b565b16602083015264ffffffffff616aec60408301615c3b565b166040830152606081810135908301525f616b0a6080830183616a03565b60a06080860152613fff60a086018284616a45565b6001600160a01b03841681526001600160a01b0383166020820152606060408201526001600160a01b03616b5283615b23565b16606082015264ffffffffff616b6a60208401615c3b565b16608082015264ffffffffff616b8260408401615c3b565b1660a08201525f6060830135601e19843603018112616b9f575f5ffd5b830160208101903567ffffffffffffffff811115616bbb575f5ffd5b606081023603821315616bcc575f5ffd5b60c080850152616be1610120850182846169d1565b915050616bf16080850185616a03565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa08584030160e0860152616c26838284616a45565b92505050616c3760a0850185616a6e565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa084830301610100850152616c6c8282616aa9565b979650505050505050565b6001600160a01b038416815264ffffffffff83166020820152606060408201525f613fff606083018461619b565b5f5f8335601e19843603018112616cba575f5ffd5b83018035915067ffffffffffffffff821115616cd4575f5ffd5b6020019150606081023603821315614fb0575f5ffd5b5f60608284031215616cfa575f5ffd5b6040516060810167ffffffffffffffff81118282101715616d1d57616d1d6166ff565b604052905080616d2c83616938565b8152616d3a60208401615b23565b6020820152616d4b6040840161659a565b60408201525092915050565b5f60608284031215616d67575f5ffd5b611a5b8383616cea565b6bffffffffffffffffffffffff828116828216039081111561119d5761119d61668b565b5f5f8335601e19843603018112616daa575f5ffd5b83018035915067ffffffffffffffff821115616dc4575f5ffd5b602001915036819003821315614fb0575f5ffd5b5f60208284031215616de8575f5ffd5b813567ffffffffffffffff811115616dfe575f5ffd5b82016101208185031215616e10575f5ffd5b616e1861672c565b616e2182615b23565b8152616e2f60208301615c3b565b6020820152616e4060408301615c3b565b6040820152616e5160608301615c3b565b6060820152616e638560808401616cea565b608082015260e082013567ffffffffffffffff811115616e81575f5ffd5b616e8d868285016167d0565b60a08301525061010082013567ffffffffffffffff811115616ead575f5ffd5b616eb986828501616822565b60c083015250949350505050565b64ffffffffff828116828216039081111561119d5761119d61668b565b803560ff81168114615b39575f5ffd5b5f81830361018081128015616f07575f5ffd5b50616f1061672c565b60c0821215616f1d575f5ffd5b616f25616755565b9150616f3084615b23565b8252616f3e60208501615c3b565b6020830152616f4f60408501615b23565b6040830152616f606060850161659a565b6060830152616f7160808501615b4e565b6080830152616f8260a08501615c3b565b60a0830152818152616f9660c08501615b4e565b6020820152616fa760e0850161659a565b6040820152616fb96101008501615c3b565b6060820152616fcb6101208501616ee4565b608082015261014084013560a08201526101609093013560c0840152509092915050565b5f60208284031215616fff575f5ffd5b81518015158114611a5b575f5ffd5b5f61ffff821661ffff81036170255761702561668b565b60010192915050565b6bffffffffffffffffffffffff818116838216019081111561119d5761119d61668b565b8082018082111561119d5761119d61668b565b808202811582820484141761119d5761119d61668b565b838152610100810161709160208301856165b5565b64ffffffffff831660e0830152949350505050565b5f826170d9577f4e487b71000000000000000000000000000000000000000000000000000000005f52601260045260245ffd5b500490565b6001600160a01b0384811682528316602082015260a0810161196a6040830184616967565b5f60208284031215617113575f5ffd5b611a5b82616938565b6001600160a01b03841681527fffffffffffffffffffffffffffffffff0000000000000000000000000000000083166020820152606060408201525f613fff606083018461619b565b5f82357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff6183360301811261692e575f5ffd5b828152604060208201525f61196a604083018461619b565b5f602082840312156171bf575f5ffd5b815167ffffffffffffffff8111156171d5575f5ffd5b8201601f810184136171e5575f5ffd5b805167ffffffffffffffff8111156171ff576171ff6166ff565b8060051b61720f60208201616778565b9182526020818401810192908101908784111561722a575f5ffd5b6020850192505b83831015616c6c57825167ffffffffffffffff81111561724f575f5ffd5b8501603f8101891361725f575f5ffd5b60208101516172706167ed826167a9565b8181526040838301018b1015617284575f5ffd5b8160408401602083015e5f60208383010152808552505050602082019150602083019250617231565b8181038181111561119d5761119d61668b565b818382375f9101908152919050565b5f5f858511156172dd575f5ffd5b838611156172e9575f5ffd5b5050820193919092039150565b8035602083101561119d577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff602084900360031b1b1692915050565b80357fffffffffffffffffffffffffffffffffffffffff00000000000000000000000081169060148410156166df577fffffffffffffffffffffffffffffffffffffffff000000000000000000000000808560140360031b1b82161691505092915050565b80357fffffffff0000000000000000000000000000000000000000000000000000000081169060048410156166df577fffffffff00000000000000000000000000000000000000000000000000000000808560040360031b1b82161691505092915050565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603160045260245ffd5b803563ffffffff81168114615b39575f5ffd5b5f6020828403121561744c575f5ffd5b611a5b82617429565b63ffffffff818116838216019081111561119d5761119d61668b565b80357fffffffff0000000000000000000000000000000000000000000000000000000081168114615b39575f5ffd5b8183525f7f07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8311156174d0575f5ffd5b8260051b80836020870137939093016020019392505050565b6001600160a01b036174fa82615b23565b1682527fffffffff0000000000000000000000000000000000000000000000000000000061752a60208301617471565b16602083015260ff61753e60408301616ee4565b16604083015260ff61755260608301616ee4565b1660608301525f6080820135601e1983360301811261756f575f5ffd5b820160208101903567ffffffffffffffff81111561758b575f5ffd5b8060051b360382131561759c575f5ffd5b60a06080860152613fff60a0860182846174a0565b828152604060208201526175d8604082016175cb84615b23565b6001600160a01b03169052565b5f6175e560208401615b23565b6001600160a01b031660608301526175ff60408401615b23565b6001600160a01b031660808301526176196060840161659a565b6bffffffffffffffffffffffff1660a083015261763860808401617429565b63ffffffff1660c083015261764f60a0840161659a565b6bffffffffffffffffffffffff1660e083015261766e60c08401617429565b63ffffffff1661010083015261768660e08401615c3b565b64ffffffffff166101208301526176a06101008401615b23565b6001600160a01b03166101408301526176bc610120840161659a565b6bffffffffffffffffffffffff166101608301526176de610140840184616a6e565b610160610180840152613fff6101a08401826174e9565b5f8184825b85811015617729576001600160a01b0361771383615b23565b16835260209283019291909101906001016176fa565b509095945050505050565b5f60208284031215617744575f5ffd5b5051919050565b6dffffffffffffffffffffffffffff828116828216039081111561119d5761119d61668b565b5f64ffffffffff821664ffffffffff81036170255761702561668b565b6dffffffffffffffffffffffffffff818116838216019081111561119d5761119d61668b565b82815260808101611a5b6020830184616967565b5f8151602083015f5b8281101561602d5781518652602095860195909101906001016177d1565b5f611a5b82846177c8565b7fffffffffffffffffffffffffffffffffffffffff0000000000000000000000008460601b1681528260148201525f82518060208501603485015e5f9201603401918252509392505050565b7fffffffff00000000000000000000000000000000000000000000000000000000831681525f61196a60048301846177c8565b5f602082016020835280845180835260408501915060408160051b8601019250602086015f5b82811015617918577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc087860301845281516001600160a01b038151168652602081015160208701526040810151905060606040870152617902606087018261619b565b955050602093840193919091019060010161789f565b50929695505050505050565b80516020808301519190811015612628577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff60209190910360031b1b16919050565b602081525f611a5b602083018461619b565b5f5f8335601e1984360301811261798d575f5ffd5b83018035915067ffffffffffffffff8211156179a7575f5ffd5b6020019150600581901b3603821315614fb0575f5ffd5b5f602082840312156179ce575f5ffd5b611a5b82617471565b5f602082840312156179e7575f5ffd5b611a5b82616ee456",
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
