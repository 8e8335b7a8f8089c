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
	ABI: "[{\"type\":\"function\",\"name\":\"MAX_BOOK_LIFETIME\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"MAX_BOOK_SLOTS\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"MAX_OPERATION_WINDOW\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"admitInBatch\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"message\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"grant\",\"type\":\"tuple\",\"internalType\":\"structGrant\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"bookOpenedAt\",\"inputs\":[{\"name\":\"bookId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"closeBook\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"book\",\"type\":\"tuple\",\"internalType\":\"structBook\",\"components\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"unit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"count\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"name\":\"firstSlot\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"eip712Domain\",\"inputs\":[],\"outputs\":[{\"name\":\"fields\",\"type\":\"bytes1\",\"internalType\":\"bytes1\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"version\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"chainId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"verifyingContract\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"salt\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"extensions\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"endMandate\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"freeze\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"isInitialized\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isModuleType\",\"inputs\":[{\"name\":\"moduleTypeId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"isValidSignatureWithSender\",\"inputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"hash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"keyOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structKeyView\",\"components\":[{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumKeyStatus\"},{\"name\":\"remaining\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"mandateOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structMandateView\",\"components\":[{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumMandateStatus\"},{\"name\":\"epoch\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"issuer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"guardian\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxKeyLifetime\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"ceiling\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"paymaster\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"gasBudget\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"target\",\"type\":\"tuple\",\"internalType\":\"structTarget\",\"components\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"},{\"name\":\"payeeWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"amountWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"words\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}]}]},{\"name\":\"payees\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"ceilingUsed\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"ceilingClock\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"ceilingLeft\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"debitCount\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"mint\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"grant\",\"type\":\"tuple\",\"internalType\":\"structGrant\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"onInstall\",\"inputs\":[{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"onUninstall\",\"inputs\":[{\"name\":\"\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"openBook\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"book\",\"type\":\"tuple\",\"internalType\":\"structBook\",\"components\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"unit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"count\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"grant\",\"type\":\"tuple\",\"internalType\":\"structGrant\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"pay\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"order\",\"type\":\"tuple\",\"internalType\":\"structOrder\",\"components\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"payments\",\"type\":\"tuple[]\",\"internalType\":\"structPayment[]\",\"components\":[{\"name\":\"id\",\"type\":\"bytes16\",\"internalType\":\"bytes16\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"grant\",\"type\":\"tuple\",\"internalType\":\"structGrant\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"payBatch\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"orders\",\"type\":\"tuple[]\",\"internalType\":\"structOrder[]\",\"components\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"payments\",\"type\":\"tuple[]\",\"internalType\":\"structPayment[]\",\"components\":[{\"name\":\"id\",\"type\":\"bytes16\",\"internalType\":\"bytes16\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"grant\",\"type\":\"tuple\",\"internalType\":\"structGrant\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]}]},{\"name\":\"gasPerStep\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"revoke\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"keys\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setMandate\",\"inputs\":[{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"issuer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"guardian\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxKeyLifetime\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"ceiling\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"paymaster\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"gasBudget\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"target\",\"type\":\"tuple\",\"internalType\":\"structTarget\",\"components\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"},{\"name\":\"payeeWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"amountWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"words\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}]}]},{\"name\":\"payees\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"salt\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settleInBatch\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"payment\",\"type\":\"tuple\",\"internalType\":\"structPayment\",\"components\":[{\"name\":\"id\",\"type\":\"bytes16\",\"internalType\":\"bytes16\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"thaw\",\"inputs\":[{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"issuer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"guardian\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxKeyLifetime\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"ceiling\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"paymaster\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"gasBudget\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"target\",\"type\":\"tuple\",\"internalType\":\"structTarget\",\"components\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"},{\"name\":\"payeeWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"amountWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"words\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}]}]},{\"name\":\"payees\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"salt\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"updatePayees\",\"inputs\":[{\"name\":\"add\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"remove\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"validateUserOp\",\"inputs\":[{\"name\":\"userOp\",\"type\":\"tuple\",\"internalType\":\"structPackedUserOperation\",\"components\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"initCode\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"callData\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"accountGasLimits\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"preVerificationGas\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gasFees\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"paymasterAndData\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]},{\"name\":\"userOpHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"voucherNonce\",\"inputs\":[{\"name\":\"bookId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"slot\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"BookClosed\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"bookId\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"refund\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"BookOpened\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"bookId\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"book\",\"type\":\"tuple\",\"indexed\":false,\"internalType\":\"structBook\",\"components\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"unit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"count\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"name\":\"serial\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"EIP712DomainChanged\",\"inputs\":[],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Frozen\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"by\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"KeyMinted\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"cap\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"MandateEnded\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"MandateSet\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"guardian\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"epoch\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"},{\"name\":\"terms\",\"type\":\"tuple\",\"indexed\":false,\"internalType\":\"structTerms\",\"components\":[{\"name\":\"issuer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"guardian\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxKeyLifetime\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"ceiling\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"paymaster\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"gasBudget\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"target\",\"type\":\"tuple\",\"internalType\":\"structTarget\",\"components\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"},{\"name\":\"payeeWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"amountWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"words\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}]}]}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OrderRefused\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"reason\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PayeeAdded\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"payee\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PayeeRemoved\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"payee\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PaymentFailed\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"bytes16\",\"indexed\":false,\"internalType\":\"bytes16\"},{\"name\":\"reason\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Revoked\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Spent\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"bytes16\",\"indexed\":false,\"internalType\":\"bytes16\"},{\"name\":\"payee\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"serial\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"BookLifetimeInvalid\",\"inputs\":[{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"BookNotOpen\",\"inputs\":[{\"name\":\"bookId\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"type\":\"error\",\"name\":\"BookTooLarge\",\"inputs\":[{\"name\":\"count\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"CallNotAllowed\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"CapExceeded\",\"inputs\":[{\"name\":\"wanted\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"CeilingExceeded\",\"inputs\":[{\"name\":\"wanted\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"DeadlinePassed\",\"inputs\":[{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"FunctionNotAllowed\",\"inputs\":[{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}]},{\"type\":\"error\",\"name\":\"GasBudgetExceeded\",\"inputs\":[{\"name\":\"wanted\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"GrantCapTooLarge\",\"inputs\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"type\":\"error\",\"name\":\"GrantLifetimeInvalid\",\"inputs\":[{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"maxKeyLifetime\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"GrantNotFromIssuer\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"GrantOutlivesMandate\",\"inputs\":[{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"mandateValidUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"InitCodeNotAllowed\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidKeySignature\",\"inputs\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InvalidPayee\",\"inputs\":[{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InvalidShortString\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidTarget\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}]},{\"type\":\"error\",\"name\":\"InvalidTargetWords\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"KeyAlreadyMinted\",\"inputs\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"KeyCapNotBelowCeiling\",\"inputs\":[{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"ceiling\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"type\":\"error\",\"name\":\"KeyExpired\",\"inputs\":[{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"KeyNotMinted\",\"inputs\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"KeyNotYetValid\",\"inputs\":[{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"KeyRevoked\",\"inputs\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"KeyVoid\",\"inputs\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"MandateExpired\",\"inputs\":[{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"MandateFrozen\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"MandateNotFrozen\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NoMandate\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotAContract\",\"inputs\":[{\"name\":\"wanted\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotAllowedToRevoke\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotEnoughGas\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotGuardian\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotSelf\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"PayeeNotAllowed\",\"inputs\":[{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"PaymasterNotAllowed\",\"inputs\":[{\"name\":\"paymaster\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"SafeCastOverflowedUintDowncast\",\"inputs\":[{\"name\":\"bits\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SequenceUsed\",\"inputs\":[{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"lastUsed\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"StringTooLong\",\"inputs\":[{\"name\":\"str\",\"type\":\"string\",\"internalType\":\"string\"}]},{\"type\":\"error\",\"name\":\"TargetNotAllowed\",\"inputs\":[{\"name\":\"target\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"TokenRefused\",\"inputs\":[{\"name\":\"answer\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]},{\"type\":\"error\",\"name\":\"UnexpectedInstallData\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"VouchersNeedTransferTarget\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"WindowInvalid\",\"inputs\":[{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"ZeroAmount\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroIssuer\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroPeriod\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroSalt\",\"inputs\":[]}]",
	ID:  "SessionKeyValidator",
	Bin: "0x610160604052346101265760405161001860408261012a565b60068152602081019065283ab939b2b960d11b82526040519161003c60408461012a565b600183526020830191603160f81b835261005581610161565b6101205261006284610161565b61014052519020918260e05251902080610100524660a0526040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f8452604083015260608201524660808201523060a082015260a081526100cb60c08261012a565b5190206080523060c0526040516158b490816101cd8239608051816157d7015260a0518161588e015260c051816157a8015260e051816158260152610100518161584c01526101205181610c8001526101405181610ca90152f35b5f80fd5b601f909101601f19168101906001600160401b0382119082101761014d57604052565b634e487b7160e01b5f52604160045260245ffd5b601f81511161018c57602081519101516020821061017d571790565b5f198260200360031b1b161790565b604460209160405192839163305a27a960e01b83528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fdfe60808060405260033611610011575f80fd5b5f3560e01c908163087f6502146118fc575080630b5bbcdc146118e05780630f1d6f981461189b578063171113ce146115525780631c84e394146111bf5780631d3f0693146111a75780631d91afcc1461118b5780631f9553cc146110eb5780632568c986146110155780633304fb8314610de35780636d61fe7014610d7c57806384b0196e14610c685780638a91b0e314610c2d5780638d1fdf2f14610b41578063970032031461088e578063b111d54c146107d5578063c78ad3d9146106bc578063d60b347f14610673578063ddf5504914610611578063df084ca9146105ac578063e23eb6f414610583578063e932f9d4146104ce578063ea1e0cb6146104b2578063ecd059611461047a578063f20af4f61461021a578063f551e2ee146101c05763fb45207f14610144575f80fd5b346101bc5761015236611d1c565b91335f525f60205260ff60405f205460f01c1660038110156101a8576002146101805761017e93613a08565b005b7f65be7bcc000000000000000000000000000000000000000000000000000000005f5260045ffd5b634e487b7160e01b5f52602160045260245ffd5b5f80fd5b346101bc5760603660031901126101bc576101d9611c2e565b5060443567ffffffffffffffff81116101bc576102086101ff6020923690600401611c7d565b906024356123e5565b6001600160e01b031960405191168152f35b346101bc5760603660031901126101bc57610233611c2e565b60243567ffffffffffffffff81116101bc57610253903690600401611cbd565b909160443567ffffffffffffffff81116101bc5761027d6001600160a01b03913690600401611c7d565b9190921691825f525f60205260405f2091833314928315610462575b831561044a575b8315610387575b5050501561035b575f5b8281106102ba57005b806001600160a01b036102d86102d3600194878961239b565b611eb5565b165f52600460205260405f20835f5260205260405f20600160f81b7effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff8254161790556001600160a01b0361032f6102d383878961239b565b16837fc336937d058cc0fc95b7491390ffcf122da8cf400512d9714a76f644aa8955b75f80a3016102b1565b7fc47404b8000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b6001600160a01b039192969594935060020154169460405195602087018097875f5b8881106104245750506103cb8161041c9798999a03601f198101835282611e7d565b51902060405160208101917fb493e5ff8923130e04d77ebcbc232536f54c4241f038463346701488574794d98352876040830152606082015260608152610413608082611e7d565b519020906127bb565b8480806102a7565b90996020806001926001600160a01b0361043d8f611c5a565b168152019b0191016103a9565b92506001600160a01b036003840154163314926102a0565b92506001600160a01b03600284015416331492610299565b346101bc5760203660031901126101bc576020600435600181149081156104a7575b506040519015158152f35b60029150148261049c565b346101bc575f3660031901126101bc5760206040516102008152f35b346101bc5760603660031901126101bc576104e7611c2e565b6104ef611c44565b906044359167ffffffffffffffff83116101bc5760a060031984360301126101bc576001600160a01b03811692835f52600460205260405f206001600160a01b0384165f5260205263ffffffff60405f205460d81c166105575761017e93506004019161444a565b837f56556197000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b346101bc5760403660031901126101bc5760206105a46024356004356123ab565b604051908152f35b346101bc5760a03660031901126101bc576105c5611c2e565b6105cd611c44565b60603660431901126101bc573033036105e95761017e91612cfb565b7f29c3b7ee000000000000000000000000000000000000000000000000000000005f5260045ffd5b346101bc5761061f36611d1c565b91335f525f60205260ff60405f205460f01c1660038110156101a85760020361064b5761017e93613a08565b7f936d806f000000000000000000000000000000000000000000000000000000005f5260045ffd5b346101bc5760203660031901126101bc576001600160a01b03610694611c2e565b165f525f60205260ff60405f205460f01c1660038110156101a8576020906040519015158152f35b346101bc5760403660031901126101bc5760a06106d7611c2e565b6001600160a01b036106e7611c44565b5f60806040516106f681611e15565b8281528260208201528260408201528260608201520152165f52600460205260405f206001600160a01b0382165f526020526001600160a01b0360405f2091165f525f60205264ffffffffff61074f8260405f2061392d565b91548160405161075e81611e15565b61076785611d12565b84815281602082016001600160601b03851681526001600160601b036040840191838760601c1683528360806060870196828a60881c168852019760b01c168752604051986107b581611d12565b895251166020880152511660408601525116606084015251166080820152f35b346101bc5760403660031901126101bc5760043567ffffffffffffffff81116101bc57610806903690600401611cbd565b60243567ffffffffffffffff81116101bc57610826903690600401611cbd565b9092335f525f60205260405f209260ff845460f01c1660038110156101a8571561087f57610854918461359c565b5f5b81811061085f57005b806108796108736102d3600194868961239b565b8561379a565b01610856565b638814cafb60e01b5f5260045ffd5b346101bc5760403660031901126101bc5760043567ffffffffffffffff81116101bc578060040161012060031983360301126101bc576108d2610104830182612016565b508035019160408301926108e584611f78565b9260608201946108f486611f78565b9564ffffffffff871664ffffffffff871681811080610b25575b15610af75750506109226044860184612016565b9050610acf5761093184611eb5565b92602085019361094085611f78565b61094e610100880188612049565b90339261095a93613063565b61096385611eb5565b95608086019689898933936109779461312a565b90916064016109869084612016565b6109909391613234565b6109999061343b565b6109a284611eb5565b946109ac90612b52565b926109b690611f78565b916109c090611f78565b906109ca90611f78565b906040519260208401947ffdc050d4167980c46383298261c2da6f92581b8fb9c7400741666bb99225c8d0865233604086015260243560608601526fffffffffffffffffffffffffffffffff1916608085015264ffffffffff1660a084015264ffffffffff1660c083015264ffffffffff1660e082015260e08152610a5161010082611e7d565b5190209060e08101610a6291612016565b91610a6c936127bb565b6020929015610ac8575f5b60ff78ffffffffff00000000000000000000000000000000000000007effffffffff00000000000000000000000000000000000000000000000000006040519560d01b169360a01b16911617178152f35b6001610a77565b7fcd4ae855000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f4bb19298000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b5061025864ffffffffff610b398a8c61237f565b16111561090e565b346101bc5760203660031901126101bc576001600160a01b03610b62611c2e565b16805f525f60205260405f2060ff815460f01c1660038110156101a8571561087f576001600160a01b0360038201541633148015610c24575b15610bf8577e0200000000000000000000000000000000000000000000000000000000000060ff60f01b198254161790557ff0906ec3b3af5007c736f1174c73ff022e930e45637fbdbc797f05ea613474de6020604051338152a2005b7fa252c151000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b50813314610b9b565b346101bc5760203660031901126101bc5760043567ffffffffffffffff81116101bc57610c5e903690600401611c7d565b505061017e611fc0565b346101bc575f3660031901126101bc57610d20610ca47f0000000000000000000000000000000000000000000000000000000000000000615249565b610ccd7f0000000000000000000000000000000000000000000000000000000000000000615249565b6020610d2e60405192610ce08385611e7d565b5f84525f3681376040519586957f0f00000000000000000000000000000000000000000000000000000000000000875260e08588015260e0870190611cee565b908582036040870152611cee565b4660608501523060808501525f60a085015283810360c08501528180845192838152019301915f5b828110610d6557505050500390f35b835185528695509381019392810192600101610d56565b346101bc5760203660031901126101bc5760043567ffffffffffffffff81116101bc57610dad903690600401611c7d565b9050610dbb5761017e611fc0565b7fd200c34a000000000000000000000000000000000000000000000000000000005f5260045ffd5b346101bc5760203660031901126101bc57610e04610dff611c2e565b6120a2565b60405160208152815160038110156101a857602082015260208201516040820152610140604083015161010060608401526001600160a01b038151166101208401526001600160a01b03602082015116828401526001600160a01b036040820151166101608401526001600160601b0360608201511661018084015263ffffffff6080820151166101a08401526001600160601b0360a0820151166101c084015263ffffffff60c0820151166101e084015264ffffffffff60e0820151166102008401526001600160a01b03610100820151166102208401526001600160601b0361012082015116610240840152015161016061026083015260806103208301916001600160a01b038151166102808501526001600160e01b03196020820151166102a085015260ff6040820151166102c085015260ff6060820151166102e085015201519060a06103008401528151809152602061034084019201905f5b818110610fff57505050606083015190601f19838203016080840152602080835192838152019201905f5b818110610fe05750505064ffffffffff60e0846001600160601b036080869701511660a08601528260a08201511660c08601526001600160601b0360c082015116828601520151166101008301520390f35b82516001600160a01b0316845260209384019390920191600101610f8e565b8251845260209384019390920191600101610f63565b346101bc5760403660031901126101bc5761102e611c2e565b6024359067ffffffffffffffff82116101bc57816004019160c060031982360301126101bc5760646110b6916110af611068863387612b70565b61107187611eb5565b9061107e60248501611f78565b61108a60448601611f78565b91611098608487018b612016565b9390926110a860a489018d612049565b958b612a44565b0183611f8a565b9290915f5b8481106110c457005b6001906110e56110d385611eb5565b6110de83898961205e565b9085612e7e565b016110bb565b346101bc5760e03660031901126101bc57611104611c2e565b61110c611c44565b6044359164ffffffffff831683036101bc5760643564ffffffffff811681036101bc5760a43567ffffffffffffffff81116101bc5761114f903690600401611c7d565b92909160c4359567ffffffffffffffff87116101bc5760a060031988360301126101bc573033036105e95761017e966004019560843593612a44565b346101bc575f3660031901126101bc576020604051610e108152f35b346101bc575f3660031901126101bc5761017e611fc0565b346101bc5760603660031901126101bc576111d8611c2e565b60243567ffffffffffffffff81116101bc576111f8903690600401611cbd565b90604435906001600160a01b038416903681900360be1901905f5b8581101561017e578060051b820135838112156101bc578201602461123982338b612b70565b866112e68461128f61124a82611eb5565b9464ffffffffff60208401968161126089611f78565b6001600160a01b0361127460408901611f78565b9361128260808a018a612016565b98909960a0810190612049565b9a6040519d8e7f1f9553cc00000000000000000000000000000000000000000000000000000000602082015201521660448c01521660648a015216608488015260a487015260e060c4870152610104860191612aa8565b8381036023190160e4850152906001600160601b0361130482611d75565b16825264ffffffffff61131960208301611cab565b16602083015264ffffffffff61133160408301611cab565b166040830152606081013560608301526080810135601e19823603018112156101bc5701906020823592019367ffffffffffffffff83116101bc5782360385136101bc576113a2816113948c976113a7968f968060a06080819301520191612aa8565b03601f198101835282611e7d565b612adb565b90156114e1575050506113c76113bc82611eb5565b916060810190611f8a565b90916001600160a01b03604051917fdf084ca9000000000000000000000000000000000000000000000000000000006020840152886024840152169081604482015260648101925f84525f60848301525f60a483015260a4825261142c60c483611e7d565b5f5b818110611445575050505050506001905b01611213565b808a8c611464611458600195878c61205e565b916060838b3787612adb565b919015611475575b5050500161142e565b7f37186eab659bc58087b3eca3b61b77949c08f82972457fe8c5c71ef0dd247314916114d66114b56fffffffffffffffffffffffffffffffff1993612b52565b916040519384938c8552166020840152606060408401526060830190611cee565b0390a28a8f8061146c565b7f3a2693a030db494d13b3ff6d7552975b3218641b85ce0ac08767cb09cdca061e9161154a6001600160a01b039264ffffffffff61152a61152460019a99611eb5565b94611f78565b604051958695168552166020840152606060408401526060830190611cee565b0390a261143f565b346101bc576101403660031901126101bc5761156c611c2e565b60c03660231901126101bc5760e43564ffffffffff8116918282036101bc576101043567ffffffffffffffff81116101bc576115ac903690600401611c7d565b9092610124359167ffffffffffffffff83116101bc5760a060031984360301126101bc5760405160208101906115e182611d89565b60c081526115f060e082611e7d565b5190209460405160208101907f77f76ec500185eaa18501a7673f86d0b6c009cabbd5d9369f5207f379015c19b82526001600160a01b0387169889604083015233606083015288608083015260a082015260a0815261165060c082611e7d565b51902061165b611e9f565b9360443564ffffffffff811681036101bc5761167b966004019588612a44565b825f525f60205260405f2091825460f81c6118735761020061ffff61169e611f30565b16116116a8611f30565b9061184357506116b6611f64565b64ffffffffff429116118061181f575b6116ce611f64565b90156117ec57506116f26116e0611f06565b61ffff6116eb611f30565b1690611f41565b916116fb611e9f565b906064356001600160a01b03811681036101bc576001600160601b0392600692611738928790611729611f64565b9364ffffffffff421693614dcb565b940192611744846156e5565b166001600160701b03835416016001600160701b0381116117d8577fba505e7d02f717b3ce5745fc20f4affe00ace5ef251b44897aff1505064787f293610100936001600160701b0364ffffffffff93166001600160701b0319825416179055825f52600560205260405f20865f5260205260405f204290556040519283526117cf60208401611d89565b1660e0820152a2005b634e487b7160e01b5f52601160045260245ffd5b64ffffffffff907f7b41786f000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b50611828611f64565b610e104201908142116117d85764ffffffffff1611156116c6565b61ffff907fd9d48b41000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b7f2715ab9b000000000000000000000000000000000000000000000000000000005f5260045ffd5b346101bc5760403660031901126101bc576118b4611c44565b6004355f5260056020526001600160a01b0360405f2091165f52602052602060405f2054604051908152f35b346101bc575f3660031901126101bc5760206040516102588152f35b346101bc576101203660031901126101bc57611916611c2e565b60c03660231901126101bc5760e43561ffff81168091036101bc576101043567ffffffffffffffff81116101bc57611952903690600401611c7d565b9093602081019061196282611d89565b60c0815261197160e082611e7d565b51902092835f52600560205260405f206001600160a01b0382165f5260205260405f2054918215611c0257611a03611a11916119ab611e9f565b976040519860208a017f6049aa3bfbbef24acceeab800662f3125f5aeafac3dc9f62928ba9d392ecfa5981526001600160a01b0387169a8b60408201528a60608201528960808201526080815261041360a082611e7d565b611a0b611e9f565b90611ec9565b835f52600560205260405f20855f526020525f60408120555f926001600160a01b03611a3b611e9f565b165f52600460205260405f20865f5260205263ffffffff60405f205460d81c16865f525f60205263ffffffff60405f205460d01c1614611ab2575b857f8523e34e86d9729dc0e2b28bb400043998d2bf60db28c1369941a6dacbf0140d6040876001600160601b03888351928352166020820152a2005b90919250611abe611f06565b90611ac7611f30565b5f91875f525f60205261ffff6001600160a01b03600160405f20015416919216915b828110611b445750505092611b3b7f8523e34e86d9729dc0e2b28bb400043998d2bf60db28c1369941a6dacbf0140d9593611b336001600160601b039461ffff6040981690611f41565b928391612810565b92829450611a76565b611b4e81896123ab565b604051907fe94a01020000000000000000000000000000000000000000000000000000000082528a60048301526024820152602081604481865afa908115611bf7575f91611bbd575b5015611ba6575b600101611ae9565b9261ffff1661ffff81146117d85760010192611b9e565b90506020813d8211611bef575b81611bd760209383611e7d565b810103126101bc575180151581036101bc578a611b97565b3d9150611bca565b6040513d5f823e3d90fd5b847fa3af3c74000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b600435906001600160a01b03821682036101bc57565b602435906001600160a01b03821682036101bc57565b35906001600160a01b03821682036101bc57565b359061ffff821682036101bc57565b9181601f840112156101bc5782359167ffffffffffffffff83116101bc57602083818601950101116101bc57565b359064ffffffffff821682036101bc57565b9181601f840112156101bc5782359167ffffffffffffffff83116101bc576020808501948460051b0101116101bc57565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b600411156101a857565b9060606003198301126101bc5760043567ffffffffffffffff81116101bc5761016081840360031901126101bc57600401916024359067ffffffffffffffff82116101bc57611d6d91600401611cbd565b909160443590565b35906001600160601b03821682036101bc57565b6024356001600160a01b0381168091036101bc57815260443564ffffffffff81168091036101bc5760208201526064356001600160a01b0381168091036101bc5760408201526084356001600160601b0381168091036101bc57606082015260a43561ffff81168091036101bc57608082015260c4359064ffffffffff82168092036101bc5760a00152565b60a0810190811067ffffffffffffffff821117611e3157604052565b634e487b7160e01b5f52604160045260245ffd5b60c0810190811067ffffffffffffffff821117611e3157604052565b6060810190811067ffffffffffffffff821117611e3157604052565b90601f8019910116810190811067ffffffffffffffff821117611e3157604052565b6024356001600160a01b03811681036101bc5790565b356001600160a01b03811681036101bc5790565b15611ed15750565b6001600160a01b03907f57a92af7000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b6084356001600160601b03811681036101bc5790565b356001600160601b03811681036101bc5790565b60a43561ffff811681036101bc5790565b906001600160601b03809116911602906001600160601b0382169182036117d857565b60c43564ffffffffff811681036101bc5790565b3564ffffffffff811681036101bc5790565b903590601e19813603018212156101bc570180359067ffffffffffffffff82116101bc576020019160608202360383136101bc57565b335f525f60205260405f2060ff815460f01c1660038110156101a857156120135760ff60f01b198154169055337f8debc9889c42c604b13f384c6b627799663f8ce0be40c1a61f32d9f07894f9bf5f80a2565b50565b903590601e19813603018212156101bc570180359067ffffffffffffffff82116101bc576020019181360383136101bc57565b903590609e19813603018212156101bc570190565b919081101561206e576060020190565b634e487b7160e01b5f52603260045260245ffd5b906001600160601b03809116911603906001600160601b0382116117d857565b90604051610100810181811067ffffffffffffffff821117611e31576040525f81525f6020820152604051610160810181811067ffffffffffffffff821117611e31576040525f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f6101008201525f61012082015260405161212f81611e15565b5f81525f60208201525f60408201525f60608201526060608082015261014082015260408201526060808201525f60808201525f60a08201525f60c082015260e081015f81526001600160a01b038294165f525f60205260405f209182549164ffffffffff8360881c16905260ff8260f01c169060038210156101a8578115612360575084526004820154602085015263ffffffff808260d01c16165f526018820160205260405f206040519081602082549182815201915f5260205f20905f5b818110612341575050509061220b8161014094930382611e7d565b60608601526001600160601b038116608086015264ffffffffff8160601c1660a086015260018301549063ffffffff8260a01c916001600160601b0361225961225388612fa3565b85612082565b1660c0890152604088015193826002880154916001600160a01b0360038a0154911660408801526001600160a01b03811660208801526001600160a01b038316875264ffffffffff8160c01c1660e088015260a01c16608086015260a01c60608501526001600160a01b0360058701548060a01c6101208701521661010085015260b01c1660c083015260a08201526122f6600784015493612fee565b60ff6040519461230586611e15565b6001600160a01b03811686526001600160e01b03198160401b166020870152818160c01c16604087015260c81c16606085015260808401520152565b82546001600160a01b03168452602090930192600192830192016121f0565b9450505050565b67ffffffffffffffff8111611e315760051b60200190565b9064ffffffffff8091169116039064ffffffffff82116117d857565b919081101561206e5760051b0190565b9060405190602082019230845260408301526060820152606081526123d1608082611e7d565b51902090565b359060ff821682036101bc57565b9161018081036127ac5781908101039061018082126101bc576040519160e083019083821067ffffffffffffffff831117611e315760c091604052126101bc5760405161243181611e45565b61243a82611c5a565b815261244860208301611cab565b602082019081529161245c60408201611c5a565b6040830190815261246f60608301611d75565b606084019081529261248360808401611c6e565b6080820190815261249660a08501611cab565b60a08301908152828852916124ad60c08601611c6e565b60208901908152966124c160e08701611d75565b60408a01908152936124d66101008801611cab565b60608b01908152936124eb61012089016123d7565b9860808c01998a5260a08c01976101408a0135895260c08d019961016001358a52604051946020860196516001600160a01b031687525164ffffffffff166040860152516001600160a01b03166060850152516001600160601b031660808401525161ffff1660a08301525164ffffffffff1660c082015260c0815261257260e082611e7d565b5190209561258188883361497f565b15612797576125bb60049761ffff64ffffffffff6001600160601b036001600160a01b0360408e51015116975116955116935116906123ab565b906040519260208401947f7c7c6cdb67a18743f49ec6fa9b35f50d52ed05cbed4cc592e13b44501c1a22678652336040860152606085015260808401525f60a084015260c083015260e082015260e0815261261861010082611e7d565b519020335f525f60205260206001600160a01b03600160405f20015416604051968780927f3644e5150000000000000000000000000000000000000000000000000000000082525afa948515611bf7575f95612761575b5061269d6001600160a01b03916126fa966042916040519161190160f01b8352600283015260228201522090565b955151169260ff60405160208101907fa027925810d3aa0671d5c30bf59f89c071b7b23bad24d9cdb6fd34df4d3270808252336040820152886060820152606081526126ea608082611e7d565b5190209151169151925193614aed565b1561275357808214159182612740575b5050612734577f1626ba7e0000000000000000000000000000000000000000000000000000000090565b6001600160e01b031990565b61274b925033614b64565b155f8061270a565b50506001600160e01b031990565b94506020853d60201161278f575b8161277c60209383611e7d565b810103126101bc5793519361269d61266f565b3d915061276f565b5050505050505050506001600160e01b031990565b5050506001600160e01b031990565b929092604182036127fb57816040101561206e57816020116101bc578235916040116101bc576127f8936040602085013594013560f81c91614aed565b90565b505050505f90565b919082018092116117d857565b9190916024356001600160a01b038116908181036101bc57505f52600460205260405f206001600160a01b0382165f5260205260405f20906001600160601b03808354169316809301916001600160601b0383116117d8576001600160601b036001600160a01b0393166001600160601b0319825416179055165f525f60205260405f2090600682016084356001600160601b03811681036101bc5760a4359061ffff8216908183036101bc576128c79250611f41565b906128d1816156e5565b80548060e01c92610e108704808503908582116117d85761293995036129c957506001600160701b0391506001600160601b03612912911682845416614dab565b166001600160701b03198254161781555b546001600160701b03808260701c169116612803565b92610e1081018091116117d85742116129c4576001600160601b0380916129c2948261296486612fa3565b16918203828111150291818082109118021890818082119118021816166001600160601b031982541617815564ffffffffff421670ffffffffff0000000000000000000000001964ffffffffff60601b83549260601b169116179055565b565b505050565b6001146129d8575b5050612923565b612a3d916001600160701b036001600160601b036129fb93169160701c16614dab565b82547fffffffff0000000000000000000000000000ffffffffffffffffffffffffffff1660709190911b6dffffffffffffffffffffffffffff60701b16178255565b5f806129d1565b9264ffffffffff909897969895929594919416804211612a7d5750612a736129c29798612a78938693846127bb565b611ec9565b613063565b7f6747c9fd000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b908060209392818452848401375f828201840152601f01601f1916010190565b818102929181159184041417156117d857565b6060915a60061c603f810290808204603f14901517156117d8576113888201908183116117d85710612b2a57815f92918360208194519301913090f1918215612b2057565b90506127f861512c565b7fdd629f86000000000000000000000000000000000000000000000000000000005f5260045ffd5b356fffffffffffffffffffffffffffffffff19811681036101bc5790565b91612b7d60208201611f78565b90612b8d6113bc60408301611f78565b604051915f5b828110612c0d57505064ffffffffff9291839160051b9020936001600160a01b03604051968160208901997fee25f3892704053c635b0656cb8e00cf89e903db71a50c69892e96c1b391ac4a8b521660408901521660608701521660808501521660a083015260c082015260c081526123d160e082611e7d565b8060019160051b85017f0baafed1610e1c42c7c45d6fc7e459a33c2d48570e24f289c2f1bd77881b0e9f815260608083028501602083013760808120905201612b93565b6040906127f8939281528160208201520190611cee565b67ffffffffffffffff8111611e3157601f01601f191660200190565b929192612c9082612c68565b91612c9e6040519384611e7d565b8294818452818301116101bc578281602093845f96015e010152565b80511561206e5760200190565b80516001101561206e5760400190565b80516002101561206e5760600190565b805182101561206e5760209160051b010190565b5f9190612d5783611394612d1d6044839664ffffffffff42169182918861312a565b60409491945192839160208301967fd691c96400000000000000000000000000000000000000000000000000000000885260248401612c51565b51925af115611bf757612d6861512c565b80519060208101917f2869d1d13a2a0ccf2871eb80e22ccbb88440c0fa55a8aa92d98d35a611876f60818420146129c4578101916020828185019403126101bc57519067ffffffffffffffff82116101bc570181603f820112156101bc57602081015190612dd582612367565b92612de36040519485611e7d565b8284526020808086019460051b84010101918183116101bc5760408101935b838510612e3b575050505050612e20612e1a82612cba565b51615145565b80515f198101919082116117d8576129c291612e1a91612ce7565b845167ffffffffffffffff81116101bc5760209083010183603f820112156101bc57602091612e738583604086809601519101612c84565b815201940193612e02565b612e9d5f611394612d1d8296839664ffffffffff42169182918861312a565b51925af115611bf757612eae61512c565b80519060208101917f2869d1d13a2a0ccf2871eb80e22ccbb88440c0fa55a8aa92d98d35a611876f60818420146129c4578101916020828185019403126101bc57519067ffffffffffffffff82116101bc570181603f820112156101bc57602081015190612f1b82612367565b92612f296040519485611e7d565b8284526020808086019460051b84010101918183116101bc5760408101935b838510612f60575050505050612e20612e1a82612cba565b845167ffffffffffffffff81116101bc5760209083010183603f820112156101bc57602091612f988583604086809601519101612c84565b815201940193612f48565b6127f8906001815491015460a01c63ffffffff8260b01c169164ffffffffff4216906001600160601b0364ffffffffff8260601c1691166151c8565b601082101561206e5701905f90565b9060ff600783015460d01c1661300381612367565b906130116040519283611e7d565b808252613020601f1991612367565b013660208301378060085f9401935b825181101561305d578061304560019287612fdf565b90549060031b1c6130568286612ce7565b520161302f565b50925050565b9093926001600160a01b0385165f52600460205260405f206001600160a01b0383165f5260205260405f209463ffffffff865460d81c1615613119575b50505064ffffffffff835460b01c169264ffffffffff8216848111156130e957506129c29293509064ffffffffff60b01b1964ffffffffff60b01b83549260b01b169116179055565b84907f7a7b68c6000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b6131229261444a565b5f80806130a0565b7fdedfea9b43f56e8600945ddbc40a666b94bd1076c1eb59314b8cc1ab4614457760a06fffffffffffffffffffffffffffffffff199364ffffffffff6131f098966001600160a01b036131a261319c61318560208501611eb5565b9a61319260408601611f1c565b9c8d8d898d614dcb565b92612b52565b96169687966001600160a01b03604051951685521660208401526001600160a01b03881660408401526001600160601b0389166060840152166080820152a25f525f60205260405f206152a0565b9091565b356bffffffffffffffffffffffff19811692919060148210613214575050565b6bffffffffffffffffffffffff1960149290920360031b82901b16169150565b9091935f9361324284612c68565b61324f6040519182611e7d565b848152602081019036868601116101bc57858583375f60208783010152519020906040516132ac8161139460208201947fe9ae5c530000000000000000000000000000000000000000000000000000000086528b60248401612c51565b519020146134345750335f525f60205260405f2093845460f81c159081613425575b816133eb575b50613302575b6004837f576b38b4000000000000000000000000000000000000000000000000000000008152fd5b816064116133bc57600761331d6063198401606484016131f4565b60601c940154936001600160a01b03851681036133c05750816098116133bc57826133bc576001600160e01b0319918291609801358083169160046097198201106133a4575b5050169260401b1682036133785781806132da565b507f8b1118c3000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b839250609883916004030160031b1b16165f80613363565b8280fd5b7fe356c1d3000000000000000000000000000000000000000000000000000000008452600452602483fd5b905082600411613421576004820135602060031985011061340e575b145f6132d4565b5f196004856020030160031b1b16613407565b8380fd5b5f9450609c84101591506132ce565b9350505050565b90335f525f60205260405f209160e081016134568183612016565b905061351857506134a2816fffffffffffffffffffffffffffffffff60c061349861348d608060059701358481169060801c612803565b60a085013590612803565b9201351690612ac8565b9201805460a01c928381116134e8576129c292936001600160601b036134c9921690612082565b6001600160a01b036001600160a01b031983549260a01b169116179055565b83907f32c6b62d000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b6135289061352e92949394612016565b906131f4565b60601c908115159081613570575b50156135455750565b7ff5e9c466000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b6001600160a01b039150600501541681145f61353c565b805482101561206e575f5260205f2001905f90565b805460d01c63ffffffff165f90815260188201602052604081209333915b8181106135c957505050505050565b6135d76102d382848861239b565b906001600160a01b03821680151580613790575b80613786575b8061376f575b156137445763ffffffff865460d01c16613643818533906001600160a01b03165f5260016020526001600160a01b0360405f2091165f5260205263ffffffff8060405f20541691161490565b6137395763ffffffff89541660405190604082019082821067ffffffffffffffff831117611e31576136c69363ffffffff92604052835260208301908152845f52600160205260405f20895f526020528160405f209351168219845416178355511667ffffffff0000000082549160201b169067ffffffff000000001916179055565b875468010000000000000000811015611e31576001936136ee828661370d94018c558b613587565b9091906001600160a01b038084549260031b9316831b921b1916179055565b337fdc5ead19b6024fc846be8ef64aa124f9d38b64826b5d39d63010d18b34942cdb5f80a35b016135ba565b505060019150613733565b7f52d9c6c8000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b506001600160a01b036001870154168114156135f7565b50308114156135f1565b50338114156135eb565b63ffffffff815460d01c16906137e2828433906001600160a01b03165f5260016020526001600160a01b0360405f2091165f5260205263ffffffff8060405f20541691161490565b156129c45763ffffffff601892165f52016020526001600160a01b0360405f20911690815f52600160205260405f206001600160a01b0333165f5260205263ffffffff60405f205460201c168154905f1982019182116117d8576001600160a01b036138516138a79385613587565b90549060031b1c16613867816136ee8487613587565b5f52600160205260405f206001600160a01b0333165f5260205260405f209067ffffffff0000000082549160201b169067ffffffff000000001916179055565b80548015613919575f1901906138bd8282613587565b6001600160a01b0382549160031b1b1916905555805f52600160205260405f206001600160a01b0333165f526020525f6040812055337f45b8bd2a50254d8668cba83d731f47650a5372807cedc4f4dccf0fdf7fc8dd6d5f80a3565b634e487b7160e01b5f52603160045260245ffd5b90548060f81c61398a5760d81c63ffffffff1690811561398457549063ffffffff8260d01c16149081159161396c575b5061396757600190565b600390565b60ff915060f01c1660038110156101a857155f61395d565b50505f90565b5050600290565b3563ffffffff811681036101bc5790565b156139aa5750565b6001600160a01b03907f8a8b41ec000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b63ffffffff60019116019063ffffffff82116117d857565b359063ffffffff821682036101bc57565b8315614422576001600160a01b03613a1f82611eb5565b16156143fa5760c0810163ffffffff613a3782613991565b16156143d25760e0820191613a4b83611f78565b613a5484611f78565b9064ffffffffff429116111561439f57506060810191613a7383611f1c565b9260a08301936001600160601b0380613a8b87611f1c565b16911610613a9882611f1c565b613aa186611f1c565b91156143645750506040830190613ab782611eb5565b3b1515613ac383611eb5565b613acc916139a2565b335f525f60205260405f2095865460ff60f01b19167e0100000000000000000000000000000000000000000000000000000000000017875586548060d01c63ffffffff16613b19906139df565b60d01b7dffffffff000000000000000000000000000000000000000000000000000016907fffff00000000ffffffffffffffffffffffffffffffffffffffffffffffffffff1617875560048701998a54906040519060208201928352604082015260408152613b89606082611e7d565b5190208a55613b9785611eb5565b936020860196613ba688611eb5565b613baf86611eb5565b9660028b019060038c019260018d01996001600160a01b03168a546001600160a01b031916178a556001600160a01b031683546001600160a01b0319161783556001600160a01b031681546001600160a01b031916178155613c1086611f1c565b60808a0192613c1e84613991565b613c2788611f78565b9082549060a01b63ffffffff60a01b169160c01b7cffffffffff00000000000000000000000000000000000000000000000016907fffffff000000000000000000ffffffffffffffffffffffffffffffffffffffff1617179055613ca591906001600160a01b036001600160a01b031983549260a01b169116179055565b613cae82611f1c565b94613cb884613991565b966101008a0196613cc888611eb5565b988d6101208d019a613cd98c611f1c565b9160050191613d039083906001600160a01b036001600160a01b031983549260a01b169116179055565b6001600160a01b031681546001600160a01b0319161790558d549060b01b79ffffffff0000000000000000000000000000000000000000000016907fffffffffffff00000000ffffffffffffffffffffffffffffffffffffffffffff16178d55613d88908a906001600160a01b036001600160a01b031983549260a01b169116179055565b8b547fffffffffffffffffffffffffffffff00000000000000000000000000000000001664ffffffffff60601b4260601b16178c555f60068d01556101408a01988c613dd48b8d612049565b6080810191613de38383615590565b949050613def83611eb5565b905482547effffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff166001600160a01b0392831692909116919091141560f81b7fff00000000000000000000000000000000000000000000000000000000000000161781555460f81c1561432357336001600160a01b03613e6b83611eb5565b16141580614303575b613e9390613e8183611eb5565b613e8d602085016155c6565b916155db565b613eb1613e9f82611eb5565b3b1515613eab83611eb5565b906139a2565b6010831161429e57604081018360ff613ec983615627565b161090816142ea575b816142c6575b501561429e578e5b6001600160a01b03613ef183611eb5565b613efd602085016155c6565b92613f0a60408601615627565b78ff0000000000000000000000000000000000000000000000006007613f3260608901615627565b9301957fffffffffffff000000000000ffffffffffffffffffffffffffffffffffffffff79ff0000000000000000000000000000000000000000000000000063ffffffff60a01b808a549460401c16169560c81b169116179160c01b1617178355166001600160a01b031982541617815560ff841161426d5780547fffffffffff00ffffffffffffffffffffffffffffffffffffffffffffffffffff1660d085901b7aff00000000000000000000000000000000000000000000000000001617905560088f0191905f5b8481106142305750505050506140118b611eb5565b9e546040805191825260208201529a6140298b611c5a565b6001600160a01b031660408d015261404090611c5a565b6001600160a01b031660608c015261405790611c5a565b6001600160a01b031660808b015261406e90611d75565b6001600160601b031660a08a0152614085906139f7565b63ffffffff1660c089015261409990611d75565b6001600160601b031660e08801526140b0906139f7565b63ffffffff166101008701526140c590611cab565b64ffffffffff166101208601526140db90611c5a565b6001600160a01b03166101408501526140f390611d75565b6001600160601b031661016084015235609e19823603018112156101bc57016101606101808301526001600160a01b0361412c82611c5a565b166101a083015260208101356001600160e01b031981168091036101bc576101c083015260ff61415e604083016123d7565b166101e083015260ff614173606083016123d7565b166102008301526080810135601e19823603018112156101bc57016020813591019567ffffffffffffffff82116101bc578160051b9182360388136101bc577f07ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff9060a061022086015280610240860152116101bc576001600160a01b037f15734b776da4ccc6aa369dd673f4a511b5b8a3beb206748e0c26c97e6c852b0f91836129c29961026087013716926102608133948101030190a361359c565b806142476001926142418686615590565b9061239b565b356142528287612fdf565b819291549060031b91821b915f19901b191617905501613ffc565b837f6dfcc650000000000000000000000000000000000000000000000000000000005f52600860045260245260445ffd5b7f20c8bf03000000000000000000000000000000000000000000000000000000005f5260045ffd5b6142d09150615627565b60ff806142df60608501615627565b16911614155f613ed8565b90508360ff6142fb60608501615627565b161090613ed2565b50613e9361431082611eb5565b6001600160a01b03163014159050613e74565b6143596020820163a9059cbb60e01b6001600160e01b0319614344836155c6565b161490613e8d61435385611eb5565b916155c6565b8261429e578e613ee0565b906001600160601b0380927ffdf36e39000000000000000000000000000000000000000000000000000000005f52166004521660245260445ffd5b64ffffffffff907fc87c8dcb000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b7f586e5acb000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f2a41aa57000000000000000000000000000000000000000000000000000000005f5260045ffd5b7f66a5fa24000000000000000000000000000000000000000000000000000000005f5260045ffd5b6001600160a01b03909291921690815f525f6020526001600160a01b0360405f209361447585615635565b1692835f52600460205260405f20835f5260205260405f205460f81c61496c5760808201916144a48382612016565b905015614940576002820154926004830154926144c083611f1c565b9460208401926144cf84611f78565b9560408601976144de89611f78565b6060880135986040519260208401947f15beccd0b44adcc1bbc9f1018ae1f01f0b28b184a85f2a929aa1b3bdb5d3c56c86528d604086015260608501528d60808501526001600160601b031660a084015264ffffffffff1660c083015264ffffffffff1660e082015287610100820152610100815261455f61012082611e7d565b5190209061456d9086612016565b906001600160a01b03841692614582936127bb565b156149185761459084611f1c565b9060a01c90816001600160601b036145a787611f1c565b9216116148e05750506145b982611f78565b64ffffffffff806145c988611f78565b16911610806148a7575b6145dc83611f78565b6145e587611f78565b906003840154921561486157505064ffffffffff61460287611f78565b9160c01c16908164ffffffffff61461889611f78565b92161161482b57505061480e61468e846148096146a58b6060999761479064ffffffffff8e61476e7f18526c945ea81c779e95ee991d08710ce811ed283a56c134a18ca41e497447f29f9d839c8f85614730916001600160601b0363ffffffff61469461468e6146888699611f1c565b9d611f78565b93611f78565b955460d01c169a6040519d8e611e45565b168c528160208d01911681528160408d019416845260608c01965f885260808d019a8b5260a08d019b5f8d525f52600460205260405f20905f526020526001600160601b038060405f209d5116166001600160601b03198d5416178c5551168a9070ffffffffff0000000000000000000000001964ffffffffff60601b83549260601b169116179055565b51885475ffffffffff00000000000000000000000000000000001916911660881b75ffffffffff000000000000000000000000000000000016178755565b51855464ffffffffff60b01b1916911660b01b64ffffffffff60b01b16178455565b51825491517affffffffffffffffffffffffffffffffffffffffffffffffffffff90921660d89190911b7effffffff000000000000000000000000000000000000000000000000000000161790151560f81b7fff0000000000000000000000000000000000000000000000000000000000000016179055565b611f1c565b6001600160601b03604051941684521660208301526040820152a3565b64ffffffffff907f49105d2d000000000000000000000000000000000000000000000000000000005f521660045260245260445ffd5b63ffffffff929164ffffffffff80927fb66f62af000000000000000000000000000000000000000000000000000000005f52166004521660245260a01c1660445260645ffd5b506148c36148b486611f78565b6148bd84611f78565b9061237f565b64ffffffffff63ffffffff600384015460a01c16911611156145d3565b6001600160601b03907f60e56f83000000000000000000000000000000000000000000000000000000005f521660045260245260445ffd5b7f293348ae000000000000000000000000000000000000000000000000000000005f5260045ffd5b847f02d6fe2e000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b83630a18f75760e21b5f5260045260245ffd5b906001600160a01b0382165f525f60205260405f2080549060ff8260f01c1660038110156101a857600103614ae4576149e46001916001600160a01b03875151165f52600460205260405f206001600160a01b0387165f5260205260405f209061392d565b6149ed81611d12565b036127fb57614a479063ffffffff6001600160a01b03604087510151169160d01c169084906001600160a01b03165f5260016020526001600160a01b0360405f2091165f5260205263ffffffff8060405f20541691161490565b15614add575f5260056020526001600160a01b0360405f2091165f5260205260405f205415614ad85761ffff60208201511681519061ffff608083015116119182614ab2575b82614a9757505090565b64ffffffffff80929350606060a09201511692015116101590565b91506001600160601b036040830151166001600160601b03606083015116101591614a8d565b505f90565b5050505f90565b50505050505f90565b9391614b1c614b219492614aff61579e565b6042916040519161190160f01b8352600283015260228201522090565b615663565b50614b2b81611d12565b159182614b3757505090565b6001600160a01b03919250811691161490565b9080601f830112156101bc5781516127f892602001612c84565b6040517f84b0196e0000000000000000000000000000000000000000000000000000000081529192906001600160a01b03165f83600481845afa5f9381614c98575b50614bb357505050505f90565b826020614c949451910120906040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f84527f32ba20807d2fff2dbb34e0bcfa82982565bef566d4c0c633dc57b700b81c34276040840152606083015246608083015260a082015260a08152614c3060c082611e7d565b5190209060405160208101917f1547321c374afde8a591d972a084b071c594c275e36724931ff96c25f2999c838352604082015260408152614c73606082611e7d565b519020906042916040519161190160f01b8352600283015260228201522090565b1490565b9093503d805f833e614caa8183611e7d565b810160e0828203126101bc5781517fff000000000000000000000000000000000000000000000000000000000000008116036101bc57602082015167ffffffffffffffff81116101bc5781614d00918401614b4a565b50604082015167ffffffffffffffff81116101bc5781614d21918401614b4a565b9160808101516001600160a01b038116036101bc5760c08101519067ffffffffffffffff82116101bc570181601f820112156101bc57805190602080614d6684612367565b614d736040519182611e7d565b848152019260051b8201019283116101bc57602001905b828210614d9b57505050925f614ba6565b8151815260209182019101614d8a565b906001600160701b03809116911603906001600160701b0382116117d857565b94909392946001600160a01b0381165f525f60205260405f2094614dee86615635565b63ffffffff865460d01c16906001600160601b03881694851561510457614e47838286906001600160a01b03165f5260016020526001600160a01b0360405f2091165f5260205263ffffffff8060405f20541691161490565b156150cf57506001600160a01b031691825f5260046020526001600160a01b0360405f2091165f5260205260405f20918254918260f81c6150bc5763ffffffff8360d81c1603615091575064ffffffffff8160601c169264ffffffffff861693808510615066575064ffffffffff90818360881c16918291161161503b57506001600160601b031680841161500c576001600160601b038781920316166001600160601b0319825416179055600184015460a01c94845464ffffffffff8160601c16936001600160601b03614f2a63ffffffff8460b01c168a89898588166151c8565b8099031690818111614fde5750506001600160601b039164ffffffffff600181859460881c160116970116166001600160601b0319855416178455614fa885859075ffffffffff00000000000000000000000000000000001975ffffffffff000000000000000000000000000000000083549260881b169116179055565b11614fb257505090565b815470ffffffffff000000000000000000000000191660609190911b64ffffffffff60601b1617905590565b7fb0234aa8000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b837ff480e285000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b7f48c76fe1000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7f01e51b6e000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b7f32b69709000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b50630a18f75760e21b5f5260045260245ffd5b6001600160a01b03907fbc2f3a3f000000000000000000000000000000000000000000000000000000005f521660045260245ffd5b7f1f2a2005000000000000000000000000000000000000000000000000000000005f5260045ffd5b604051903d82523d5f602084013e60203d830101604052565b8051801590811561519c575b501561515a5750565b615198906040519182917f9ce7daf5000000000000000000000000000000000000000000000000000000008352602060048401526024830190611cee565b0390fd5b60019150602083015190602081106151b7575b50145f615151565b5f199060200360031b1b165f6151af565b929164ffffffffff821664ffffffffff8216111561524157916001600160601b0364ffffffffff61520161520a9463ffffffff9661237f565b16911690612ac8565b921691821561522d576001600160601b0392839104911690810390811115021690565b634e487b7160e01b5f52601260045260245ffd5b505050905090565b60ff811690601f82116152785760405191615265604084611e7d565b6020808452838101919036833783525290565b7fb3512b0c000000000000000000000000000000000000000000000000000000005f5260045ffd5b929190926060815460f81c61530a5750906001600160a01b0360016001600160601b03930154946040519584199060601b1660208701525f603487015263a9059cbb60e01b605487015216605885015216607883015260788252615305609883611e7d565b5f9190565b916001600160a01b0360016001600160601b03615328859895612fee565b938360078a0154961661534160ff8860c01c1687612ce7565b5216968761535560ff8760c81c1686612ce7565b52015416916001600160a01b0381169160405196615374608089611e7d565b6003885260605f5b8181106155615750506040519063095ea7b360e01b60208301528460248301526044820152604481526153b0606482611e7d565b604051906153bd82611e61565b8582525f602083015260408201526153d488612cba565b526153de87612cba565b506001600160e01b03196040519260401b1660208301526024820160208251919201905f5b81811061554b57505050816154209103601f198101835282611e7d565b6040519061542d82611e61565b8282525f6020830152604082015261544486612cc7565b5261544e85612cc7565b506040519063095ea7b360e01b602083015260248201525f60448201526044815261547a606482611e7d565b6040519161548783611e61565b82525f6020830152604082015261549d84612cd7565b526154a783612cd7565b506040518093604082016020808401528151809152838301936020818360051b8601019301945f915b8383106154f757505050506154ee925003601f198101845283611e7d565b600160f81b9190565b919360019193955060206155398192605f198c82030187528560408b516001600160a01b03815116845285810151868501520151918160408201520190611cee565b970193019301909287949295936154d0565b8251845260209384019390920191600101615403565b60209060409a989a5161557381611e61565b5f81525f838201528b604082015282828b0101520198969861537c565b903590601e19813603018212156101bc570180359067ffffffffffffffff82116101bc57602001918160051b360383136101bc57565b356001600160e01b0319811681036101bc5790565b156155e4575050565b906001600160a01b036001600160e01b0319927f20727b6a000000000000000000000000000000000000000000000000000000005f52166004521660245260445ffd5b3560ff811681036101bc5790565b5460f01c60ff1660038110156101a857600181146120135760021461018057638814cafb60e01b5f5260045ffd5b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a084116156da579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa15611bf7575f516001600160a01b038116156156d057905f905f90565b505f906001905f90565b5050505f9160039190565b610e10420463ffffffff81168254908160e01c8082146157975761570d63ffffffff916139df565b160361578d576001600160701b0361576391165b83547fffffffff0000000000000000000000000000ffffffffffffffffffffffffffff1660709190911b6dffffffffffffffffffffffffffff60701b16178355565b81546dffffffffffffffffffffffffffff60701b1660e09190911b6001600160e01b031916179055565b506157635f615721565b5050505050565b6001600160a01b037f00000000000000000000000000000000000000000000000000000000000000001630148061588b575b156157f9577f000000000000000000000000000000000000000000000000000000000000000090565b60405160208101907f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f82527f000000000000000000000000000000000000000000000000000000000000000060408201527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260a081526123d160c082611e7d565b507f000000000000000000000000000000000000000000000000000000000000000046146157d056",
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
// the contract method with ID 0x1f9553cc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function admitInBatch(address account, address key, uint40 sequence, uint40 deadline, bytes32 message, bytes signature, (uint96,uint40,uint40,bytes32,bytes) grant) returns()
func (sessionKeyValidator *SessionKeyValidator) PackAdmitInBatch(account common.Address, key common.Address, sequence *big.Int, deadline *big.Int, message [32]byte, signature []byte, grant Grant) []byte {
	enc, err := sessionKeyValidator.abi.Pack("admitInBatch", account, key, sequence, deadline, message, signature, grant)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAdmitInBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1f9553cc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function admitInBatch(address account, address key, uint40 sequence, uint40 deadline, bytes32 message, bytes signature, (uint96,uint40,uint40,bytes32,bytes) grant) returns()
func (sessionKeyValidator *SessionKeyValidator) TryPackAdmitInBatch(account common.Address, key common.Address, sequence *big.Int, deadline *big.Int, message [32]byte, signature []byte, grant Grant) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("admitInBatch", account, key, sequence, deadline, message, signature, grant)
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

// PackIsInitialized is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd60b347f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isInitialized(address account) view returns(bool)
func (sessionKeyValidator *SessionKeyValidator) PackIsInitialized(account common.Address) []byte {
	enc, err := sessionKeyValidator.abi.Pack("isInitialized", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsInitialized is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd60b347f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isInitialized(address account) view returns(bool)
func (sessionKeyValidator *SessionKeyValidator) TryPackIsInitialized(account common.Address) ([]byte, error) {
	return sessionKeyValidator.abi.Pack("isInitialized", account)
}

// UnpackIsInitialized is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd60b347f.
//
// Solidity: function isInitialized(address account) view returns(bool)
func (sessionKeyValidator *SessionKeyValidator) UnpackIsInitialized(data []byte) (bool, error) {
	out, err := sessionKeyValidator.abi.Unpack("isInitialized", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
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
	if bytes.Equal(raw[:4], sessionKeyValidator.abi.Errors["SafeCastOverflowedUintDowncast"].ID.Bytes()[:4]) {
		return sessionKeyValidator.UnpackSafeCastOverflowedUintDowncastError(raw[4:])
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

// SessionKeyValidatorSafeCastOverflowedUintDowncast represents a SafeCastOverflowedUintDowncast error raised by the SessionKeyValidator contract.
type SessionKeyValidatorSafeCastOverflowedUintDowncast struct {
	Bits  uint8
	Value *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func SessionKeyValidatorSafeCastOverflowedUintDowncastErrorID() common.Hash {
	return common.HexToHash("0x6dfcc6503a32754ce7a89698e18201fc5294fd4aad43edefee786f88423b1a12")
}

// UnpackSafeCastOverflowedUintDowncastError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func (sessionKeyValidator *SessionKeyValidator) UnpackSafeCastOverflowedUintDowncastError(raw []byte) (*SessionKeyValidatorSafeCastOverflowedUintDowncast, error) {
	out := new(SessionKeyValidatorSafeCastOverflowedUintDowncast)
	if err := sessionKeyValidator.abi.UnpackIntoInterface(out, "SafeCastOverflowedUintDowncast", raw); err != nil {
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
