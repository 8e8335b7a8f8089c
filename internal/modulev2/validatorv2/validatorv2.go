// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package validatorv2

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

// Ceiling is an auto generated low-level Go binding around an user-defined struct.
type Ceiling struct {
	GasLeftGwei *big.Int
	DebitCount  *big.Int
	Used        *big.Int
	Clock       *big.Int
	Remainder   uint32
	Limit       *big.Int
	Held        *big.Int
	Period      uint32
}

// Grant is an auto generated low-level Go binding around an user-defined struct.
type Grant struct {
	Cap        *big.Int
	ValidAfter *big.Int
	ValidUntil *big.Int
	Open       bool
	TaskHash   [32]byte
	Signature  Signature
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
	Status      uint8
	Epoch       [32]byte
	EpochNumber *big.Int
	Terms       Terms
	Payees      []common.Address
	Ceiling     Ceiling
	Open        Ceiling
	CeilingLeft *big.Int
	OpenLeft    *big.Int
	Rolls       []Window
}

// Order is an auto generated low-level Go binding around an user-defined struct.
type Order struct {
	Key       common.Address
	Sequence  *big.Int
	Deadline  *big.Int
	Payments  []Payment
	Signature Signature
	Grant     []Grant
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

// Signature is an auto generated low-level Go binding around an user-defined struct.
type Signature struct {
	R  [32]byte
	Vs [32]byte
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
	OpenAllowance  *big.Int
	Period         uint32
	ValidUntil     *big.Int
	Paymaster      common.Address
	GasBudgetGwei  *big.Int
	Spender        common.Address
	Target         Target
}

// Window is an auto generated low-level Go binding around an user-defined struct.
type Window struct {
	Roll  uint8
	Kind  uint8
	Unit  *big.Int
	First uint32
	End   uint32
}

// SessionKeyValidatorV2MetaData contains all meta data concerning the SessionKeyValidatorV2 contract.
var SessionKeyValidatorV2MetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"MAX_OPERATION_WINDOW\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"VERIFIER\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractVoucherVerifier\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"admitInBatch\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"order\",\"type\":\"tuple\",\"internalType\":\"structOrder\",\"components\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"payments\",\"type\":\"tuple[]\",\"internalType\":\"structPayment[]\",\"components\":[{\"name\":\"id\",\"type\":\"bytes16\",\"internalType\":\"bytes16\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"signature\",\"type\":\"tuple\",\"internalType\":\"structSignature\",\"components\":[{\"name\":\"r\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"vs\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"name\":\"grant\",\"type\":\"tuple[]\",\"internalType\":\"structGrant[]\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"open\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"tuple\",\"internalType\":\"structSignature\",\"components\":[{\"name\":\"r\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"vs\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}]}]},{\"name\":\"message\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"endAll\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"endMandate\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"freeze\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"freezeAll\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"isInitialized\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isModuleType\",\"inputs\":[{\"name\":\"moduleTypeId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"isValidSignatureWithSender\",\"inputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"hash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"keyOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structKeyView\",\"components\":[{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumKeyStatus\"},{\"name\":\"remaining\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"mandateOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[{\"name\":\"v\",\"type\":\"tuple\",\"internalType\":\"structMandateView\",\"components\":[{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumMandateStatus\"},{\"name\":\"epoch\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"epochNumber\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"issuer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"guardian\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxKeyLifetime\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"ceiling\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"openAllowance\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"paymaster\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"gasBudgetGwei\",\"type\":\"uint48\",\"internalType\":\"uint48\"},{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"target\",\"type\":\"tuple\",\"internalType\":\"structTarget\",\"components\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"},{\"name\":\"payeeWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"amountWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"words\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}]}]},{\"name\":\"payees\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"ceiling\",\"type\":\"tuple\",\"internalType\":\"structCeiling\",\"components\":[{\"name\":\"gasLeftGwei\",\"type\":\"uint48\",\"internalType\":\"uint48\"},{\"name\":\"debitCount\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"used\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"clock\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"remainder\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"limit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"held\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"open\",\"type\":\"tuple\",\"internalType\":\"structCeiling\",\"components\":[{\"name\":\"gasLeftGwei\",\"type\":\"uint48\",\"internalType\":\"uint48\"},{\"name\":\"debitCount\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"used\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"clock\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"remainder\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"limit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"held\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"ceilingLeft\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"openLeft\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"rolls\",\"type\":\"tuple[]\",\"internalType\":\"structWindow[]\",\"components\":[{\"name\":\"roll\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"unit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"first\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"end\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"mint\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"grant\",\"type\":\"tuple\",\"internalType\":\"structGrant\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"open\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"tuple\",\"internalType\":\"structSignature\",\"components\":[{\"name\":\"r\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"vs\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"onInstall\",\"inputs\":[{\"name\":\"data\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"onUninstall\",\"inputs\":[{\"name\":\"\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"pay\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"order\",\"type\":\"tuple\",\"internalType\":\"structOrder\",\"components\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"payments\",\"type\":\"tuple[]\",\"internalType\":\"structPayment[]\",\"components\":[{\"name\":\"id\",\"type\":\"bytes16\",\"internalType\":\"bytes16\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"signature\",\"type\":\"tuple\",\"internalType\":\"structSignature\",\"components\":[{\"name\":\"r\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"vs\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"name\":\"grant\",\"type\":\"tuple[]\",\"internalType\":\"structGrant[]\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"open\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"tuple\",\"internalType\":\"structSignature\",\"components\":[{\"name\":\"r\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"vs\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}]}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"payBatch\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"orders\",\"type\":\"tuple[]\",\"internalType\":\"structOrder[]\",\"components\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"payments\",\"type\":\"tuple[]\",\"internalType\":\"structPayment[]\",\"components\":[{\"name\":\"id\",\"type\":\"bytes16\",\"internalType\":\"bytes16\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"name\":\"signature\",\"type\":\"tuple\",\"internalType\":\"structSignature\",\"components\":[{\"name\":\"r\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"vs\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]},{\"name\":\"grant\",\"type\":\"tuple[]\",\"internalType\":\"structGrant[]\",\"components\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"open\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"tuple\",\"internalType\":\"structSignature\",\"components\":[{\"name\":\"r\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"vs\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}]}]},{\"name\":\"gasPerStep\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"revoke\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"keys\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"signature\",\"type\":\"tuple\",\"internalType\":\"structSignature\",\"components\":[{\"name\":\"r\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"vs\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setMandate\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"issuer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"guardian\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxKeyLifetime\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"ceiling\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"openAllowance\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"paymaster\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"gasBudgetGwei\",\"type\":\"uint48\",\"internalType\":\"uint48\"},{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"target\",\"type\":\"tuple\",\"internalType\":\"structTarget\",\"components\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"},{\"name\":\"payeeWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"amountWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"words\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}]}]},{\"name\":\"payees\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"salt\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settleInBatch\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"payment\",\"type\":\"tuple\",\"internalType\":\"structPayment\",\"components\":[{\"name\":\"id\",\"type\":\"bytes16\",\"internalType\":\"bytes16\"},{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"stock\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"windows\",\"type\":\"tuple[]\",\"internalType\":\"structWindow[]\",\"components\":[{\"name\":\"roll\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"unit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"first\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"end\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"signature\",\"type\":\"tuple\",\"internalType\":\"structSignature\",\"components\":[{\"name\":\"r\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"vs\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}]}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"thaw\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"issuer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"guardian\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxKeyLifetime\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"ceiling\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"openAllowance\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"period\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"paymaster\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"gasBudgetGwei\",\"type\":\"uint48\",\"internalType\":\"uint48\"},{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"target\",\"type\":\"tuple\",\"internalType\":\"structTarget\",\"components\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"},{\"name\":\"payeeWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"amountWord\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"words\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}]}]},{\"name\":\"payees\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"salt\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"updatePayees\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"add\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"remove\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"validateUserOp\",\"inputs\":[{\"name\":\"userOp\",\"type\":\"tuple\",\"internalType\":\"structPackedUserOperation\",\"components\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"initCode\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"callData\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"accountGasLimits\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"preVerificationGas\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gasFees\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"paymasterAndData\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]},{\"name\":\"userOpHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"Frozen\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"mandate\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"by\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"KeyMinted\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"mandate\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"cap\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"open\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"},{\"name\":\"taskHash\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"MandateEnded\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"mandate\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"MandateSet\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"guardian\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"mandate\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"epoch\",\"type\":\"bytes32\",\"indexed\":false,\"internalType\":\"bytes32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OrderRefused\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"mandate\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"key\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"sequence\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"},{\"name\":\"reason\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PayeeAdded\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"payee\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"mandate\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PayeeRemoved\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"payee\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"mandate\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PaymentFailed\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"mandate\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"key\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"bytes16\",\"indexed\":false,\"internalType\":\"bytes16\"},{\"name\":\"reason\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Revoked\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"key\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"mandate\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Spent\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"mandate\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"key\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"bytes16\",\"indexed\":false,\"internalType\":\"bytes16\"},{\"name\":\"payee\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint96\",\"indexed\":false,\"internalType\":\"uint96\"},{\"name\":\"serial\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Stocked\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"mandate\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"epochNumber\",\"type\":\"uint24\",\"indexed\":false,\"internalType\":\"uint24\"},{\"name\":\"windows\",\"type\":\"tuple[]\",\"indexed\":false,\"internalType\":\"structWindow[]\",\"components\":[{\"name\":\"roll\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"unit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"first\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"end\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"serial\",\"type\":\"uint40\",\"indexed\":false,\"internalType\":\"uint40\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"CallNotAllowed\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"CapExceeded\",\"inputs\":[{\"name\":\"wanted\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"CeilingExceeded\",\"inputs\":[{\"name\":\"wanted\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"DeadlinePassed\",\"inputs\":[{\"name\":\"deadline\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"FunctionNotAllowed\",\"inputs\":[{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}]},{\"type\":\"error\",\"name\":\"GasBudgetExceeded\",\"inputs\":[{\"name\":\"wantedWei\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remainingWei\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"GrantCapTooLarge\",\"inputs\":[{\"name\":\"cap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"type\":\"error\",\"name\":\"GrantLifetimeInvalid\",\"inputs\":[{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"maxKeyLifetime\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"GrantNotFromIssuer\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"GrantOutlivesMandate\",\"inputs\":[{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"mandateValidUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"IdKeepsItsToken\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InitCodeNotAllowed\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidKeySignature\",\"inputs\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InvalidMandateId\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"InvalidPayee\",\"inputs\":[{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InvalidRoll\",\"inputs\":[{\"name\":\"roll\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"InvalidTarget\",\"inputs\":[{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}]},{\"type\":\"error\",\"name\":\"InvalidTargetWords\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"KeyAlreadyMinted\",\"inputs\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"KeyCapNotBelowCeiling\",\"inputs\":[{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"ceiling\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"type\":\"error\",\"name\":\"KeyExpired\",\"inputs\":[{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"KeyNotMinted\",\"inputs\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"KeyNotYetValid\",\"inputs\":[{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"KeyRevoked\",\"inputs\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"KeyVoid\",\"inputs\":[{\"name\":\"key\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"MandateExpired\",\"inputs\":[{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"MandateFrozen\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"MandateNotFrozen\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NoMandate\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NoSpender\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotAContract\",\"inputs\":[{\"name\":\"wanted\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotAllowedToRevoke\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotEnoughGas\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotForThisTarget\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotGuardian\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotSelf\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"OpenAllowanceAboveCeiling\",\"inputs\":[{\"name\":\"openAllowance\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"ceiling\",\"type\":\"uint96\",\"internalType\":\"uint96\"}]},{\"type\":\"error\",\"name\":\"OpenAllowanceExceeded\",\"inputs\":[{\"name\":\"wanted\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"remaining\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"OperationMalformed\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"PayeeNotAllowed\",\"inputs\":[{\"name\":\"payee\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"PaymasterNotAllowed\",\"inputs\":[{\"name\":\"paymaster\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"SafeCastOverflowedUintDowncast\",\"inputs\":[{\"name\":\"bits\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SequenceUsed\",\"inputs\":[{\"name\":\"sequence\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"lastUsed\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"SlotsMustRise\",\"inputs\":[{\"name\":\"roll\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"first\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"end\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"StockNotFromIssuer\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"TargetNotAllowed\",\"inputs\":[{\"name\":\"target\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"TokenRefused\",\"inputs\":[{\"name\":\"answer\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]},{\"type\":\"error\",\"name\":\"UnexpectedInstallData\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"WindowInvalid\",\"inputs\":[{\"name\":\"validAfter\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"}]},{\"type\":\"error\",\"name\":\"ZeroAmount\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroIssuer\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroPeriod\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ZeroSalt\",\"inputs\":[]}]",
	ID:  "SessionKeyValidatorV2",
	Bin: "0x60a080604052346071576113918181016001600160401b03811183821017605d578291615d4b833903905ff08015605257608052604051615cd5908161007682396080518181816123930152612bea0152f35b6040513d5f823e3d90fd5b634e487b7160e01b5f52604160045260245ffd5b5f80fdfe60808060405260033611610011575f80fd5b5f3560e01c90816308c84e7014612381575080630b5bbcdc14612365578063161c933d14611f395780632031f3cb14611eba57806329fe7d1e14611e5757806356f78dad14611e3f57806357a71f241461169e5780636d61fe70146116515780636f71f407146115e35780638a91b0e3146115a957806397003203146111ba57806399dd8e9514611157578063b03f434514611111578063ba7a847114611074578063c33a55f314610f65578063c735ddc014610efc578063d3ac364d14610e24578063d60b347f14610df7578063d8ebc13f14610557578063ec9bc79114610230578063ecd05961146101f8578063f1d22be0146101a4578063f551e2ee1461014a5763fb0fa7ae14610123575f80fd5b346101465760203660031901126101465761014461013f612412565b612ca7565b005b5f80fd5b34610146576060366003190112610146576101636123c2565b506044356001600160401b038111610146576101916101886020923690600401612570565b906024356128ee565b6040516001600160e01b03199091168152f35b34610146576020366003190112610146576101bd6123c2565b5f5f5b601060ff8216106101d557610144338361270d565b6101df8184613a2f565b6101ef575b60010160ff166101c0565b600191506101e4565b3461014657602036600319011261014657602060043560018114908115610225575b506040519015158152f35b60029150148261021a565b346101465760a0366003190112610146576102496123c2565b610251612402565b906044356001600160401b03811161014657610271903690600401612430565b909260403660631901126101465760ff165f818152602081815260408083206001600160a01b03969096168084529590915290209290913382148015610541575b801561052b575b801561036e575b1561035b5792601d015f5b8481106102d457005b806102ea6102e5600193888a61283a565b6127a3565b828060a01b03165f528260205260405f20845f5260205260405f208260f81b838060f81b03825416179055818060a01b036103296102e583898b61283a565b16847ff2287a09ccfa635d328ed83e8f95751078f26069d0d9717734b7a211d6488ded6020604051898152a3016102cb565b63188e809760e31b5f523360045260245ffd5b5060018060a01b036003850154166005850154604051602081019081895f5b87811061050357505091816103b16104d4959360429503601f198101835282612626565b5190206040519060208201927f684c7aa4c3f3ff9876a561a7b522a8177e33d0a26ac779a14b98db483289f7988452886040840152896060840152608083015260a082015260a0815261040560c082612626565b51902060405160208101907f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f82527f68acbf57629aae8228d084e9bdf56aa9613a70f6b238bed607c093967208799760408201527fad7c5bef027816a800da1736444fb58a807ef4c9603b7848673f7e3a68eb14a560608201524660808201523060a082015260a0815261049a60c082612626565b519020906040519161190160f01b8352600283015260228201522060843560018060ff1b0381169160ff601b60643593821c011690615c53565b509091906104e181612566565b1591826104f0575b50506102c0565b6001600160a01b031614905086806104e9565b909160019060209081906001600160a01b0361051e876123ee565b168152019301910161038d565b5060048401546001600160a01b031633146102b9565b5060038401546001600160a01b031633146102b2565b346101465760c0366003190112610146576105706123c2565b610578612402565b906044356001600160401b0381116101465736602382011215610146578060040135916001600160401b0383116101465736602460a0850284010111610146576064359364ffffffffff8516918286036101465760403660831901126101465760ff82165f525f60205260405f2060018060a01b0382165f5260205261060560405f2096844211156128a7565b6005860154926040515f5b878110610db057508660051b90206040519160208301937facf424d626d23913fafa852807b11f45c9de09483e675401e6b518c70af3477b855260018060a01b03169586604085015260ff8616606085015260808401523360a084015260c083015260e082015260e0815261068761010082612626565b519020610769604260018060a01b036003890154169260405160208101907f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f82527f68acbf57629aae8228d084e9bdf56aa9613a70f6b238bed607c093967208799760408201527fad7c5bef027816a800da1736444fb58a807ef4c9603b7848673f7e3a68eb14a560608201524660808201523060a082015260a0815261072f60c082612626565b519020906040519161190160f01b8352600283015260228201522060a43560018060ff1b0381169160ff601b60843593821c011690615c53565b5090919061077681612566565b159182610d9d575b505015610d8e575f5b84811015610c565760a0810284019060a0602319833603011261014657604051916107b1836125d4565b6107bd60248201612422565b808452604482013560048110156101465760208501526107df606483016128c9565b604085015260ff61080560a46107f7608486016128dd565b9460608801958652016128dd565b9160808601928352166040811015610c44575061082660ff8551168a614bbb565b6001600160601b036040860151166001600160601b038251161480610c0e575b15610bfd5763ffffffff602082015116905b63ffffffff8085511692168210159182610beb575b5081610bce575b60ff86511691602082019063ffffffff825116604084019463ffffffff8651169215610bb657505050916109018c836108fb6108f6610937976108f06001600160601b0360606108f69a0151956108ca87612566565b51169163ffffffff8d51169063ffffffff808b5116915116918180821091180218613fd4565b90613fc1565b615a29565b91615a7a565b6108f06001600160601b036040890151169163ffffffff8651169063ffffffff8089511691511690818082119118021890613fd4565b936001600160601b038516610a5a575b600194508963ffffffff806001600160601b036040850151169551169351169260ff8062ffffff600260208701519561097f87612566565b015460a01c169460405197610993896125d4565b8852602088019384526040880196875260608801946109b181612566565b8552608088019586525116165f52601e8c016020526001600160601b038060405f20965116166001600160601b03198654161785555184549363ffffffff60801b905160801b16915192610a0484612566565b610a0d84612566565b5160a09390931b60ff60a01b166bffffffffffffffffffffffff60601b1990941660609190911b63ffffffff60601b1617179190911760a89190911b62ffffff60a81b1617905501610787565b602081015194610a6986612566565b610a728b614947565b50610a8e64ffffffffff60048d015460c01c16804211156131a7565b60ff60028c015460c01c16610aa2816124c4565b610ba757610aaf86612566565b600286148015610b94575b158015610b7e575b15610b6f57610b3f86610b3a60018e610aee610ade839c615bbb565b64ffffffffff4216908884615b4b565b01610b06856001600160601b03835460601c16615ae2565b9080546bffffffffffffffffffffffff60601b191660609290921b6bffffffffffffffffffffffff60601b16919091179055565b615bbb565b610b4a575b50610947565b610b6990610b0660098d01916001600160601b03835460601c16615ae2565b8a610b44565b6330dc5bad60e01b5f5260045ffd5b5060078b01546001600160a01b03161515610ac2565b50610b9e86612566565b60038614610aba565b6325181a2d60e01b5f5260045ffd5b631153969d60e21b5f5260045260245260445260645ffd5b905063ffffffff82511663ffffffff604083015116111590610874565b835163ffffffff16101591508b61086d565b63ffffffff60408201511690610858565b506020850151610c1d81612566565b606082015190610c2c82612566565b610c3582612566565b610c3e81612566565b14610846565b63532e5c3f60e01b5f5260045260245ffd5b5090939280610ca162ffffff600287015460a01c169564ffffffffff908054906001838360301c16019164ffffffffff60301b8360301b169064ffffffffff60301b19161790551690565b926040519560ff608088019216875260208701526080604087015252602460a085019301905f905b808210610d065764ffffffffff84166060870152867f6f0d0ebe23dddd7c41131f671b8702298a8f716cfec5b10edae8471f0f109c9087870388a2005b90919360ff610d1486612422565b16815260208501359060048210156101465760a0809183610d36600195612566565b60208201526001600160601b03610d4f60408a016128c9565b16604082015263ffffffff610d6660608a016128dd565b16606082015263ffffffff610d7d60808a016128dd565b166080820152019501920190610cc9565b6382933cb560e01b5f5260045ffd5b6001600160a01b0316149050868061077e565b8060019160051b83017f2a79df8116202c642dd79a97343ba2a91c411b1ced75c79473d301624f680c2c815260a060248184028b0101602083013760c08120905201610610565b34610146576020366003190112610146576020610e1a610e156123c2565b61284a565b6040519015158152f35b3461014657606036600319011261014657610e3d612412565b6024356001600160401b03811161014657610e5c903690600401612430565b91906044356001600160401b03811161014657610e7d903690600401612430565b91909360ff84165f525f60205260405f2060018060a01b0333165f5260205260ff600260405f20015460b81c16610eb3816124c4565b15610eed57610ec291846145ff565b5f5b818110610ecd57005b80610ee7610ee16102e5600194868961283a565b856147bb565b01610ec4565b638814cafb60e01b5f5260045ffd5b3461014657608036600319011261014657610f156123c2565b610f1d612402565b90604435906001600160401b0382116101465760e0600319833603011261014657303303610f56576101449260643592600401916144da565b6314e1dbf760e11b5f5260045ffd5b346101465760603660031901126101465760a0610f806123c2565b610f88612402565b9060ff610f936123d8565b92610f9c612810565b50165f525f60205260405f20600180851b0382165f5260205260405f2091600180851b03165f52601d820160205260405f2090600180851b03165f5260205264ffffffffff610fef60405f208093614585565b915481604051610ffe816125d4565b61100785612566565b84815281602082016001600160601b03851681526001600160601b036040840191838760781c1683528360806060870196828a8e1c168852019760c81c1687526040519861105481612566565b895251166020880152511660408601525116606084015251166080820152f35b346101465760603660031901126101465761108d6123c2565b611095612402565b6044356001600160401b03811161014657806004019060e060031982360301126101465760646110dc916110d56110cd8587896143b0565b8587896144da565b01826127b7565b93905f5b8581106110e957005b60019061110b6110f8866127a3565b611103838a876127ec565b9088876141e9565b016110e0565b346101465760c03660031901126101465761112a6123c2565b611132612402565b61113a6123d8565b90606036606319011261014657303303610f565761014492613fe1565b346101465761116536612460565b9260ff85939293165f525f60205260405f2060018060a01b0333165f52602052600260ff8160405f20015460b81c1661119d816124c4565b146111ab57610144946131c9565b63196f9ef360e21b5f5260045ffd5b34610146576040366003190112610146576004356001600160401b03811161014657806004016101206003198336030112610146576111fd610104830182612735565b9261022084148094811561159d575b501561158e5761121b82612795565b92611248602084019561122d876127a3565b604086019661014087019161124189612767565b9133614c63565b6060830161125581612767565b946080850161126381612767565b9764ffffffffff891664ffffffffff89168a8a838310918261156f575b50501561155a5750506112966044870186612735565b905061154b576112a587612795565b946112c28a8a6112b4856127a3565b9860a08c01998a9133613b12565b966112db6112d36064830184612735565b908b8b613e36565b6113126113076112fc60848401356001600160801b0381169060801c613b05565b60a484013590613b05565b9260e4830190612735565b90816114bd575b5050906001600160801b0360c46113339301351690613fc1565b633b9aca0065ffffffffffff88541602801515806114b3575b1561149d5703633b9aca00900465ffffffffffff1665ffffffffffff1665ffffffffffff19875416178655611380906127a3565b946002015460a01c62ffffff169261139787612795565b946113a190612d64565b926113ab90612767565b906113b590612767565b916113bf90612767565b926040519460208601967f1788cd569008fe1f818f1222939f41eff237bcd4fcb4ba25db059b056793810c885233604088015260ff166060870152608086015260243560a08601526001600160801b03191660c085015264ffffffffff1660e084015264ffffffffff1661010083015264ffffffffff16610120820152610120815261144d61014082612626565b5190209161010001903061146093615808565b6020929015611496575f5b60ff6040519364ffffffffff60d01b9060d01b169264ffffffffff60a01b9060a01b16911617178152f35b600161146b565b906332c6b62d60e01b5f5260045260245260445ffd5b508082111561134c565b6114ca8282959395613e00565b60601c80151580611535575b156115235750836014116101465761151c6001600160801b039261151661150a60c494601461133399601319019101613de4565b8581169060801c613b05565b90613b05565b9350611319565b637af4e23360e11b5f5260045260245ffd5b5060068b01546001600160a01b031681146114d6565b63cd4ae85560e01b5f5260045ffd5b630976325360e31b5f5260045260245260445ffd5b610258925064ffffffffff9161158491612779565b1611158a8c611280565b63ecb6eb3560e01b5f5260045ffd5b6101409150148561120c565b34610146576020366003190112610146576004356001600160401b038111610146576115d9903690600401612570565b50506101446125af565b34610146576040366003190112610146576115fc6123c2565b611604612402565b9060ff82165f525f60205260405f2060018060a01b0382165f5260205260ff600260405f20015460b81c16611638816124c4565b15610eed576101449161164a91613a2f565b339061270d565b34610146576020366003190112610146576004356001600160401b03811161014657611681903690600401612570565b905061168f576101446125af565b63690061a560e11b5f5260045ffd5b34610146576040366003190112610146576116b76123c2565b6116bf612402565b906040519161014083018381106001600160401b03821117611e2b576040525f83525f60208401525f6040840152604051906101a08201918083106001600160401b03841117611e2b5760ff926040525f81525f60208201525f60408201525f60608201525f60808201525f60a08201525f60c08201525f60e08201525f6101008201525f6101208201525f6101408201525f610160820152604051611764816125d4565b5f81525f60208201525f60408201525f60608201526060608082015261018082015260608501526060608085015261179a612647565b60a08501526117a7612647565b60c08501525f60e08501525f6101008501526060610120850152165f525f60205260405f209060018060a01b03165f5260205260405f20906002820154600583015462ffffff808360a01c16165f52601b840160205260405f20604051808260208294549384815201905f5260205f20925f5b818110611e0957505061182f92500382612626565b608084015262ffffff8260a01c166040840152602083015261185660ff8260b81c166124c4565b60ff8160b81c1682526118cc64ffffffffff42166001600160601b038061187d8388614b07565b9291505081039081111502161660e085015261189885612683565b60a08501526001600160601b03806118b4600888019384614b07565b92915050810390811115021616610100850152612683565b60c0830152604051926108206118e28186612626565b60408552601f19015f5b818110611df25750505f925f935b604060ff861610156119d0576119108584614bbb565b9462ffffff608087015116156119c35760608601519561192f87612566565b6001600160601b038151169063ffffffff60408160208401511692015116916040519861195b8a6125d4565b60ff85168a5261196a81612566565b60208a015260408901526060880152608087015281905f1982146119af576119a56001928360ff95019861199e828c613997565b5289613997565b505b0116936118fa565b634e487b7160e01b5f52601160045260245ffd5b60ff9195506001906119a7565b92856101809294815261012085015260608401519063ffffffff60038501549160048601549060018060a01b0316604085015260018060a01b038116602085015260018060a01b038316845264ffffffffff8160c01c1661010085015260a01c16608083015260a01c606082015260a08401516001600160601b0360a0820151169063ffffffff60e06001600160601b0360a060c08a01510151169201511660e084015260c083015260a082015260018060a01b0360068401541665ffffffffffff60a0860151511660018060a01b03600786015416610160840152610140830152610120820152611ac6600a840154936139ba565b60ff60405194611ad5866125d4565b60018060a01b038116865263ffffffff60e01b8160401b166020870152818160c01c16604087015260c81c166060850152608084015201526040518091602082528051611b21816124c4565b60208301526020810151604083015262ffffff60408201511660608301526101806060820151610300608085015260018060a01b0381511661032085015260018060a01b0360208201511661034085015260018060a01b036040820151166103608501526001600160601b0360608201511661038085015263ffffffff6080820151166103a08501526001600160601b0360a0820151166103c08501526001600160601b0360c0820151166103e085015263ffffffff60e08201511661040085015264ffffffffff6101008201511661042085015260018060a01b036101208201511661044085015265ffffffffffff6101408201511661046085015260018060a01b03610160820151166104808501520151906101a06104a0840152608061056084019260018060a01b038151166104c086015263ffffffff60e01b6020820151166104e086015260ff60408201511661050086015260ff60608201511661052086015201519160a06105408501528251809152602061058085019301905f5b818110611dd957505050608081015191601f198482030160a0850152602080845192838152019301905f5b818110611db75750505080611ced60a061012093015160c08601906124e2565b611d0060c08201516101c08601906124e2565b6001600160601b0360e0820151166102c08501526001600160601b03610100820151166102e0850152015190601f1983820301610300840152602080835192838152019201905f5b818110611d56575050500390f35b91935091602060a060019263ffffffff6080885160ff815116845285810151611d7e81612566565b868501526001600160601b0360408201511660408501528260608201511660608501520151166080820152019401910191849392611d48565b82516001600160a01b0316855286955060209485019490920191600101611ccd565b8251855286955060209485019490920191600101611ca2565b602090611dfd612810565b828289010152016118ec565b84546001600160a01b031683526001948501948694506020909301920161181a565b634e487b7160e01b5f52604160045260245ffd5b34610146575f366003190112610146576101446125af565b3461014657611e6536612460565b9260ff85939293165f525f60205260405f2060018060a01b0333165f52602052600260ff8160405f20015460b81c16611e9d816124c4565b03611eab57610144946131c9565b63936d806f60e01b5f5260045ffd5b3461014657608036600319011261014657611ed36123c2565b611edb612402565b6044356001600160401b03811161014657611efb83913690600401612430565b91606435905f9460de1984360301955b85811015610144578060051b850135908782121561014657611f338560019388018587612d82565b01611f0b565b346101465761014036600319011261014657611f536123c2565b611f5b612402565b611f636123d8565b60e03660631901126101465760ff82165f908152602081815260408083206001600160a01b038781168086529184528285209086168552601d81018085528386209286529190935292205490919060601c62ffffff1661234757611fc682614947565b5060018060a01b0383165f5260205260405f2060018060a01b0385165f5260205260405f20908154908160f81c61232957600381015460058201546001600160601b0360643516606435036101465764ffffffffff60843516608435036101465764ffffffffff60a4351660a435036101465760c435151560c435036101465761010461215391602061213e6040516001600160601b03606435168382015264ffffffffff60843516604082015264ffffffffff60a43516606082015260c4351515608082015260e43560a082015260a081526120a460c082612626565b604051937f5c8aa66ff4926f6bf581c9e2b4b6dbb2d6e888608d4c43efefc58dec9f7a6c2b848601528d60018060a01b0316604086015260ff8d166060860152608085015260018060a01b038b1660a085015260a0845261210660c085612626565b826040519384928180850197805191829101895e8401908282015f8152815193849201905e01015f815203601f198101835282612626565b5190206001600160a01b038416903090615808565b1561231a5760a01c806001600160601b0360643516116122f95750600481015463ffffffff8160a01c1664ffffffffff60a4351664ffffffffff6084351610806122db575b156122af575064ffffffffff9060c01c168064ffffffffff60a4351611612290575060020154600165ff000000000160c81b031990911660c435151560f081901b60ff60f01b1691909117604092831c62ffffff60601b161760a43560a081811b64ffffffffff60a01b169290921760843560781b64ffffffffff60781b16176064356001600160601b0316908117909555835160ff979097168752602087019490945264ffffffffff9390931691850191909152606084015260e43560808401526001600160a01b0391821693909116917f5afad07a6ebfaa69dc98989c59d16b16819694b9f65d1dc77a1e7837f6037ffb9190a3005b6349105d2d60e01b5f5264ffffffffff60a4351660045260245260445ffd5b63b66f62af60e01b5f5264ffffffffff6084351660045264ffffffffff60a4351660245260445260645ffd5b508064ffffffffff6122f160843560a435612779565b161115612198565b6360e56f8360e01b5f526001600160601b036064351660045260245260445ffd5b631499a45760e11b5f5260045ffd5b630a18f75760e21b5f9081526001600160a01b038516600452602490fd5b635655619760e01b5f9081526001600160a01b038416600452602490fd5b34610146575f3660031901126101465760206040516102588152f35b34610146575f366003190112610146577f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b600435906001600160a01b038216820361014657565b604435906001600160a01b038216820361014657565b35906001600160a01b038216820361014657565b6024359060ff8216820361014657565b6004359060ff8216820361014657565b359060ff8216820361014657565b9181601f84011215610146578235916001600160401b038311610146576020808501948460051b01011161014657565b60806003198201126101465760043560ff8116810361014657916024356001600160401b038111610146576101a081840360031901126101465760040191604435906001600160401b038211610146576124bc91600401612430565b909160643590565b600311156124ce57565b634e487b7160e01b5f52602160045260245ffd5b63ffffffff60e0809265ffffffffffff815116855264ffffffffff60208201511660208601526001600160601b03604082015116604086015264ffffffffff60608201511660608601528260808201511660808601526001600160601b0360a08201511660a08601526001600160601b0360c08201511660c0860152015116910152565b600411156124ce57565b9181601f84011215610146578235916001600160401b038311610146576020838186019501011161014657565b359064ffffffffff8216820361014657565b5f5b601060ff8216106125bf5750565b6001816125cd60ff93612ca7565b01166125b1565b60a081019081106001600160401b03821117611e2b57604052565b61010081019081106001600160401b03821117611e2b57604052565b606081019081106001600160401b03821117611e2b57604052565b90601f801991011681019081106001600160401b03821117611e2b57604052565b60405190612654826125ef565b5f60e0838281528260208201528260408201528260608201528260808201528260a08201528260c08201520152565b90604051612690816125ef565b60e063ffffffff60018395805465ffffffffffff8116865264ffffffffff8160301c1660208701526001600160601b038160581c16604087015264ffffffffff8160b81c166060870152841c608086015201546001600160601b03811660a08501526001600160601b038160601c1660c085015260c01c16910152565b156127155750565b63a252c15160e01b5f9081526001600160a01b0391909116600452602490fd5b903590601e198136030182121561014657018035906001600160401b0382116101465760200191813603831361014657565b3564ffffffffff811681036101465790565b9064ffffffffff8091169116039064ffffffffff82116119af57565b3560ff811681036101465790565b356001600160a01b03811681036101465790565b903590601e198136030182121561014657018035906001600160401b0382116101465760200191606082023603831361014657565b91908110156127fc576060020190565b634e487b7160e01b5f52603260045260245ffd5b6040519061281d826125d4565b5f6080838281528260208201528260408201528260608201520152565b91908110156127fc5760051b0190565b6001600160a01b0316905f5b60ff811660108110156128a0575f525f60205260405f20835f5260205260ff600260405f20015460b81c1661288a816124c4565b6128995760010160ff16612856565b5060019150565b505f925050565b156128af5750565b64ffffffffff90636747c9fd60e01b5f521660045260245ffd5b35906001600160601b038216820361014657565b359063ffffffff8216820361014657565b90916102c08103612c975760ff61290484612795565b165f908152602081815260408083203384529091529020600281015491600160b884901c60ff16612934816124c4565b03612c8557612945602086016127a3565b6001600160a01b03165f908152601d83016020908152604080832033845290915290206129729083614585565b61297b81612566565b612c8557604051906101808201938285106001600160401b03861117611e2b57608096602096612ab8610264968594610160996040525f88525f8b8901525f60408901525f60608901525f8c8901525f60a08901525f60c08901525f60e08901525f6101008901525f6101208901525f6101408901526129f9612810565b888b015260078201546001600160a01b0390811660408a01528181168c8a01523389526003830154600584015460a093841c62ffffff16848c01528e8b015290811660608a0152600483015460c081811c64ffffffffff166101008c015290831c63ffffffff1660e08b0152911c908801526101c08401612a96612a8f612a89612a82846127a3565b33866159ed565b926127a3565b3384615992565b15156101408901521515610120880152612ab260408501612795565b90614bbb565b968501968752604080516320379efd60e11b815286516001600160a01b0390811660048301528a88015181166024830152828801518116604483015260608089015190911660648301528b880151608483015260a088015162ffffff90811660a484015260c08901516001600160601b0390811660c485015260e08a015163ffffffff90811660e48601526101008b015164ffffffffff166101048601526101208b01511515610124860152610140909a015115156101448501529a518051909b166101648401528a8c01518916610184840152928a01519097166101a48201529588015195998a988997612bac81612566565b6101c48901520151166101e486015261020485015261024061022485015281610244850152848401375f828201840152601f01601f191681010301817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa908115612c7a575f91612c3f575b5015612c3357630b135d3f60e11b90565b6001600160e01b031990565b90506020813d602011612c72575b81612c5a60209383612626565b8101031261014657518015158103610146575f612c22565b3d9150612c4d565b6040513d5f823e3d90fd5b506001600160e01b0319949350505050565b506001600160e01b031992915050565b60ff16805f525f60205260405f2060018060a01b0333165f52602052600260405f2001805460ff8160b81c16612cdc816124c4565b15612d1a5760ff60b81b1916905560405190815233907f393c377beb68669da66fba4734b98af51731982809144f7a38be198521689b4190602090a2565b505050565b356001600160601b03811681036101465790565b3580151581036101465790565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b356fffffffffffffffffffffffffffffffff19811681036101465790565b919091612d908284836143b0565b60405163031cd77760e61b60208201526001600160a01b039283166024820181905260ff959095166044820181905260806064830152919261018482019190612dd8866123ee565b1660a4820152602085019164ffffffffff612df28461259d565b1660c483015264ffffffffff612e0a6040880161259d565b1660e4830152606086019436879003601e1901863581811215610146578801602081359101936001600160401b03821161014657606082023603851361014657819060e0610104880152526101a4850193905f905b80821061313457505050608088013561012485015260a088013561014485015260c088013590811215610146578701602081359101926001600160401b0382116101465760e08202360384136101465784810360a319016101648601528181528a93602090910192915f905b80821061309c57505050838092612ef2926084612ef797015203601f198101835282612626565b614991565b1561301f5750612f06836127a3565b946040519563b03f434560e01b602088015285602488015282604488015260018060a01b03166064870152612f5d60848701935f85525f60a48901525f60c489015260c48852612f5760e489612626565b856127b7565b9096905f5b818110612f7457505050505050505050565b8088612f83600193858d6127ec565b6060818a37612f928787614991565b15612fa0575b505001612f62565b7f77e9aefe83bef7ef6e9824df43885454e9a49d679cb4ca45f535070366f8eb6690612fd4612fce8c6127a3565b91612d64565b90613015612fe06149dd565b6040519384938d8552898060a01b031660208501526001600160801b0319166040840152608060608401526080830190612d40565b0390a2885f612f98565b927f518395ce0c9e834d42cd31bb462ba78f63d06073f0a88fd137c9b3537047438494955061309791925061305661305c916127a3565b93612767565b64ffffffffff61306a6149dd565b91604051958695865260018060a01b03166020860152166040840152608060608401526080830190612d40565b0390a2565b91945091926001600160601b036130b2866128c9565b16815264ffffffffff6130c76020870161259d565b16602082015264ffffffffff6130df6040870161259d565b1660408201526060850135908115158092036101465760e0816001936060839401526080880135608082015261312560a0820160a08a0160208091803584520135910152565b01950192018b94939291612ecb565b9091948535906001600160801b031982168092036101465790815260019060609081906001600160a01b0361316b60208b016123ee565b1660208201526001600160601b0361318560408b016128c9565b166040820152019601920190612e5f565b3563ffffffff811681036101465790565b156131af5750565b64ffffffffff9063c87c8dcb60e01b5f521660045260245ffd5b60ff81165f818152602081815260408083203384529091529020929695919291906010111561393d57801561392e576001600160a01b03613209886127a3565b161561391f5763ffffffff61322060e08901613196565b1615613910576132536132366101008901612767565b6132436101008a01612767565b9064ffffffffff429116116131a7565b61325f60608801612d1f565b6001600160601b038061327460a08b01612d1f565b1691161061328460608901612d1f565b61329060a08a01612d1f565b91156138ee5750506132a460c08801612d1f565b6001600160601b03806132b960a08b01612d1f565b169116116132c960c08901612d1f565b6132d560a08a01612d1f565b916138cc57505060028201546001600160a01b038116801580156138af575b1561389d575061330e61330960408a016127a3565b6149f6565b6001600160a01b036133236101608a016127a3565b16613888575b60ff60b81b198116600160b81b1760a01c62ffffff908116600101919082116119af5763ffffffff60a01b191660a09190911b62ffffff60a01b1617600160b81b1760028301556005820154604080516020810192835280820193909352825290613395606082612626565b51902060058201556133a6866127a3565b6133b2602088016127a3565b906133bf604089016127a3565b6002840180546001600160a01b03199081166001600160a01b03938416179091556004850180548216948316949094178455600385018054909116919092161781559061340e60608901612d1f565b9061341b60808a01613196565b6134286101008b01612767565b825468ffffffffffffffffff60a01b191660c09190911b64ffffffffff60c01b161760a091821b63ffffffff60a01b161790915582546001600160a01b031691901b6001600160a01b03191617905561348461012087016127a3565b61349161016088016127a3565b61014088013565ffffffffffff8116810361014657835465ffffffffffff191665ffffffffffff919091161783556007830180546001600160a01b03199081166001600160a01b03938416179091556006840180549091169290911691909117905561354561350260a08801612d1f565b61352361351160e08a01613196565b9164ffffffffff421692839186614a20565b61352f60c08901612d1f565b61353b60e08a01613196565b9060088501614a20565b610180860135609e1987360301811215610146578601608081016135698183614a8e565b919050613575836127a3565b6002850154906001600160a01b03908116908216036137a75750602083016135d36323b872dd60e01b6001600160e01b03196135b084614ac3565b161480928115613783575b6135cd6135c7886127a3565b91614ac3565b91614ad8565b82613774571561376e5760025b6135e9816124c4565b60028501805460ff60c01b191660c09290921b60ff60c01b169190911790555b613612836127a3565b61361e60208501614ac3565b9061362b60408601612795565b61363760608701612795565b600a880180546001600160d01b03191660c89290921b60ff60c81b169190911760c09290921b60ff60c01b169190911760409390931c63ffffffff60a01b16929092176001600160a01b039190911617815560ff831161375657805460ff60d01b191660d084901b60ff60d01b161790559091600b840191905f5b84811061371957505050505060056136d060206137179798016127a3565b910154906040519160ff84168352602083015260018060a01b0316907f3d457867a47cd2e89e2dc4e66dc4b498683c4eb3645b2c1dc8b0fc9889ff67a560403392a36145ff565b565b8061373060019261372a8686614a8e565b9061283a565b3561373b82876139ab565b819291549060031b91821b915f19901b1916179055016136b2565b826306dfcc6560e41b5f52600860045260245260445ffd5b5f6135e0565b6320c8bf0360e01b5f5260045ffd5b905063a9059cbb60e01b6001600160e01b031961379f83614ac3565b1614906135bb565b336001600160a01b036137b9866127a3565b16141580613868575b6137db906137cf866127a3565b6135cd60208801614ac3565b6137e7613309856127a3565b6010831161377457604084018360ff6137ff83612795565b1610908161384f575b8161382b575b50156137745760ff60c01b1916600160c01b176002850155613609565b6138359150612795565b60ff8061384460608801612795565b16911614155f61380e565b90508360ff61386060608801612795565b161090613808565b506137db613875856127a3565b6001600160a01b031630141590506137c2565b6138986133096101608a016127a3565b613329565b634c9b9d0760e01b5f5260045260245ffd5b506001600160a01b036138c460408b016127a3565b1681146132f4565b906001600160601b038092636063f5b760e01b5f52166004521660245260445ffd5b906001600160601b03809263fdf36e3960e01b5f52166004521660245260445ffd5b63586e5acb60e01b5f5260045ffd5b632a41aa5760e01b5f5260045ffd5b6319a97e8960e21b5f5260045ffd5b60ff8363c031a09560e01b5f521660045260245ffd5b6001600160401b038111611e2b5760051b60200190565b8051156127fc5760200190565b8051600110156127fc5760400190565b8051600210156127fc5760600190565b80518210156127fc5760209160051b010190565b60108210156127fc5701905f90565b9060ff600a83015460d01c166139cf81613953565b906139dd6040519283612626565b8082526139ec601f1991613953565b0136602083013780600b5f9401935b8251811015613a295780613a11600192876139ab565b90549060031b1c613a228286613997565b52016139fb565b50925050565b9060ff1690815f525f60205260405f2060018060a01b0382165f5260205260405f20600281019182549160ff8360b81c16613a69816124c4565b15908115613ad4575b50613acc5760ff60b81b19909116600160b91b17909155604080519283523360208401526001600160a01b0391909116917ff9b2df33568e5d50f2df3154b46a22658dc5edbdbbda529e5b1b3fb847fc2c099190a2600190565b505050505f90565b600401546001600160a01b0316331415905080613af2575b5f613a72565b50336001600160a01b0382161415613aec565b919082018092116119af57565b9295949060ff1693845f525f60205260405f2060018060a01b0385165f5260205260405f208097613b45602082016127a3565b92613b5260408301612d1f565b94613b5c84614947565b956001600160601b038116968715613dba576001600160a01b038981165f908152601d8801602090815260408083208e8516808552908352818420948c168452601c8b01835281842090845290915290205462ffffff928316921682148015949192919085613d9a575b15613d7c578254918260f81c613d5e5762ffffff8360601c1603613d405764ffffffffff8260781c168064ffffffffff881610613d2f575064ffffffffff90818360a01c169182911611613d1d57506001600160601b0316808911613d075794613c8564ffffffffff989560c09b989585613c8a957f0c8b603a81ef0f439ed203fb210705317a9688aedaa182cbd2086abe6cddc8929f9d9a6001600160601b03613cc09981920316166001600160601b031982541617905587615b4b565b612d64565b9164ffffffffff908054906001838360301c16019164ffffffffff60301b8360301b169064ffffffffff60301b19161790551690565b93604051998a5260018060a01b031660208a01526001600160801b031916604089015260018060a01b0316606088015260808701521660a085015260018060a01b031692a2565b8863f480e28560e01b5f5260045260245260445ffd5b6348c76fe160e01b5f5260045260245ffd5b62f28db760e11b5f5260045260245ffd5b6332b6970960e01b5f9081526001600160a01b038c16600452602490fd5b630a18f75760e21b5f9081526001600160a01b038d16600452602490fd5b63bc2f3a3f60e01b5f9081526001600160a01b038a16600452602490fd5b5060ff835460f01c168015613bc65750613db5898d8a615992565b613bc6565b631f2a200560e01b5f5260045ffd5b6001600160401b038111611e2b57601f01601f191660200190565b359060208110613df2575090565b5f199060200360031b1b1690565b356001600160601b0319811692919060148210613e1b575050565b6001600160601b031960149290920360031b82901b16169150565b935f939291613e4484613dc9565b613e516040519182612626565b84815260208101903686860111610146578160a0918787613e8095375f60208983010152519020920187615116565b6020815191012014613fba575060ff600285015460c01c16613ea1816124c4565b1580613fac575b80613f8c575b613ec2575b6315dace2d60e21b8352600483fd5b81606411613f7657600a613edd606319840160648401613e00565b9401549360601c6001600160a01b0385168103613f7a575081609811613f765782613f76576098019060971981019135600463ffffffff60e01b82169310613f53575b50506001600160e01b03199081169260401b168203613f40578180613eb3565b50638b1118c360e01b5f5260045260245ffd5b6001600160e01b031960049290920360980160031b82901b161690505f80613f20565b8280fd5b63e356c1d360e01b8452600452602483fd5b5081600411613f7657613fa6600319830160048301613de4565b15613eae565b505f9250609c821015613ea8565b9350505050565b818102929181159184041417156119af57565b919082039182116119af57565b91613ff991606464ffffffffff421692839286613b12565b6002810154600260ff8260c01c16614010816124c4565b14614168575090614025606461402b9361549b565b9061590d565b80519060208101917f2869d1d13a2a0ccf2871eb80e22ccbb88440c0fa55a8aa92d98d35a611876f6081842014612d1a578101916020828185019403126101465751906001600160401b03821161014657019080603f830112156101465760208201519161409883613953565b926140a66040519485612626565b8084526020808086019260051b84010101918383116101465760408101915b8383106140fe5750505050506140e36140dd8261396a565b51615928565b80515f198101919082116119af57613717916140dd91613997565b82516001600160401b0381116101465760209083010185603f820112156101465760208101519161412e83613dc9565b61413b6040519182612626565b8381526040838501018810610146575f602085819660408397018386015e830101528152019201916140c5565b6084356001600160a01b03811693919250838103610146575060a435916001600160601b03831680840361014657613717946141e49450604051936323b872dd60e01b602086015260018060a01b0316602485015260448401526064830152606482526141d6608483612626565b6001600160a01b031661590d565b615928565b91614200918464ffffffffff421692839286613b12565b6002810154600260ff8260c01c16614217816124c4565b14614346575061422a926140259161549b565b80519060208101917f2869d1d13a2a0ccf2871eb80e22ccbb88440c0fa55a8aa92d98d35a611876f6081842014612d1a578101916020828185019403126101465751906001600160401b03821161014657019080603f830112156101465760208201519161429783613953565b926142a56040519485612626565b8084526020808086019260051b84010101918383116101465760408101915b8383106142dc5750505050506140e36140dd8261396a565b82516001600160401b0381116101465760209083010185603f820112156101465760208101519161430c83613dc9565b6143196040519182612626565b8381526040838501018810610146575f602085819660408397018386015e830101528152019201916142c4565b6141e49291506001600160601b03846143706040614369602061371799016127a3565b9201612d1f565b6040516323b872dd60e01b60208201526001600160a01b0395861660248201529490911660448501521660648084019190915282526141d6608483612626565b919060ff1690815f525f60205260405f2060018060a01b0384165f5260205262ffffff600260405f20015460a01c166143ec60608301836127b7565b604051915f5b82811061449657505064ffffffffff9291839160051b902093614423604061441c60208401612767565b9201612767565b926040519660208801987f19ce5974f5910dc2059005a322f244f70dd4c784dae3efd9bd98336d63f2365e8a5260018060a01b03166040890152606088015260808701523360a08701521660c08501521660e0830152610100820152610100815261449061012082612626565b51902090565b8060019160051b85017f0baafed1610e1c42c7c45d6fc7e459a33c2d48570e24f289c2f1bd77881b0e9f8152606080830285016020830137608081209052016143f2565b92916145156144e8826127a3565b936145086144f860408501612767565b64ffffffffff81164211156128a7565b8460808401913090615808565b156145675761452660208201612767565b9060c081013590601e19813603018212156101465701928335936001600160401b038511610146576020019260e08502360384136101465761371795614c63565b6357a92af760e01b5f9081526001600160a01b038416600452602490fd5b90548060f81c6145e35760601c62ffffff169081156145dd57600201549062ffffff8260a01c1614908115916145c5575b506145c057600190565b600390565b60ff915060b81c166145d6816124c4565b155f6145b6565b50505f90565b5050600290565b80548210156127fc575f5260205f2001905f90565b60ff165f818152602081815260408083203380855290835281842060028101805460a01c62ffffff168652601b8201909452918420969193601c8501939192905b81811061465257505050505050505050565b6146606102e582848b61283a565b9061466c823389615992565b1561479a5761467c8233896159ed565b6147915762ffffff845460a01c1663ffffffff8b54166040519060408201908282106001600160401b03831117611e2b57604091825292825260208083019384526001600160a01b0386165f9081528a82528281208a82529091522090518154925166ffffffffffffff1990931662ffffff919091161760189290921b66ffffffff0000001691909117905589549168010000000000000000831015611e2b5761475581614731858e600180980181556145ea565b81546001600160a01b0393841660039290921b91821b9390911b1916919091179055565b60405190898252838060a01b0316907f9afb306f596ba6fdf7e036e445cd1ee70f3498660a10fb08fbbb2d4926d2be1b60203392a35b01614640565b6001915061478b565b50630a5b38d960e31b5f9081526001600160a01b0391909116600452602490fd5b60ff1690815f525f60205260405f2060018060a01b0333165f5260205260405f206147e78233836159ed565b15612d1a57600281015460a01c62ffffff165f908152601b8201602090815260408083206001600160a01b0386168452601c9094018083528184203385529092529091205482549192915f1981019160181c63ffffffff169082116119af576148536148b592846145ea565b905460039190911b1c6001600160a01b03166148738161473184876145ea565b6001600160a01b03165f908152602085815260408083203384529091529020805466ffffffff000000191660189290921b66ffffffff00000016919091179055565b80548015614933575f1901906148cb82826145ea565b81546001600160a01b0360039290921b82901b1916909155919055919091165f81815260209283526040808220338084529085528183209290925551938452909290917fa7e814ac96928fefd71f364cf6b7435a94a4d06d692747bcd44f58f933d4914091a3565b634e487b7160e01b5f52603160045260245ffd5b6002015460ff8160b81c169061495c826124c4565b6001821461498457600282614970816124c4565b146111ab57638814cafb60e01b5f5260045ffd5b62ffffff915060a01c1690565b905a60061c603f810290808204603f14901517156119af576113888201908183116119af57106149ce57815f92918360208194519301913090f190565b636eb14fc360e11b5f5260045ffd5b604051903d82523d5f602084013e60203d830101604052565b803b15614a005750565b6322a2d07b60e21b5f9081526001600160a01b0391909116600452602490fd5b600190614a366001600160601b03949582614b07565b5083546affffffffffffffffffffff1692871660581b9290921760b89290921b64ffffffffff60b81b16919091178255500180546001600160e01b03191660c09490941b63ffffffff60c01b16939093179116179055565b903590601e198136030182121561014657018035906001600160401b03821161014657602001918160051b3603831361014657565b356001600160e01b0319811681036101465790565b15614ae1575050565b6310393db560e11b5f5260018060a01b031660045263ffffffff60e01b1660245260445ffd5b8054926001600160601b038460581c169164ffffffffff8560e01c9560b81c169085600185920154926001600160601b038460601c16976001600160601b0363ffffffff8660c01c169516968264ffffffffff8a161115614baf575050860364ffffffffff16850201958082038302871015614ba457508115614b905781860490039406929190565b634e487b7160e01b5f52601260045260245ffd5b95505f949392915050565b98509650949392505050565b919091614bc6612810565b92601e82019160ff82165f528260205262ffffff60028160405f205460a81c1692015460a01c1614614bf6575050565b60ff91929350165f5260205260405f2062ffffff60405191614c17836125d4565b546001600160601b038116835263ffffffff8160601c16602084015263ffffffff8160801c16604084015260ff8160a01c16614c5281612566565b606084015260a81c16608082015290565b60ff82165f908152602081815260408083206001600160a01b038086168086529184528285209088168552601d810180855283862092865291909352922080549098969760c882901c64ffffffffff169790939160601c62ffffff1615614d15575b5050505050505064ffffffffff821681811115614d00575050815464ffffffffff60c81b191660c89190911b64ffffffffff60c81b16179055565b633d3db46360e11b5f5260045260245260445ffd5b600181036150f857156127fc57614d2b82614947565b5060018060a01b0386165f5260205260405f2060018060a01b0384165f5260205260405f209081548060f81c6150da5760038201546005830154614d6e86612d1f565b98614d7b60208801612767565b614d8760408901612767565b614d9360608a01612d33565b916040516001600160601b03819e16906020015264ffffffffff1660408d015264ffffffffff1660608c0152151560808b0152608087013560a08b015260a08a52614ddf60c08b612626565b604080517f5c8aa66ff4926f6bf581c9e2b4b6dbb2d6e888608d4c43efefc58dec9f7a6c2b60208201526001600160a01b038a81169282019290925260ff8b16606082015260808101939093521660a0808301829052825298614e4360c083612626565b6040518091602082019380516020819201865e820160208101915f83528051926020849201905e016020015f815203601f1981018252614e839082612626565b519020614ea19060a08701906001600160a01b038416903090615808565b1561231a57614eaf85612d1f565b614ebb60208701612767565b906001600160601b03614ed060408901612767565b9360a01c91168181116150c557505060048401549063ffffffff8260a01c169064ffffffffff8416938264ffffffffff83169286841092836150a7575b5050501561508d57505060c01c64ffffffffff1690818111615078575050927f5afad07a6ebfaa69dc98989c59d16b16819694b9f65d1dc77a1e7837f6037ffb94926001600160601b0360809360a096614f6685612d1f565b91614f7360208701612767565b916002614f8260408901612767565b9201549060ff60f01b614f9760608a01612d33565b6001600160601b031964ffffffffff959095168d1b60409490941c62ffffff60601b1664ffffffffff60781b1991151560f01b92909216167fff00ffffffffff00000000000000000000000000ffffffffffffffffffffffff9092169190911717171660789190911b64ffffffffff60781b1617911617905561501981612d1f565b64ffffffffff61502b60408401612767565b6001600160601b0361503f60608601612d33565b9360ff6040519b168b521660208a01521660408801521515606087015201356080850152600180831b031692a35f808080808080614cc5565b6349105d2d60e01b5f5260045260245260445ffd5b839063b66f62af60e01b5f5260045260245260445260645ffd5b64ffffffffff929350906150ba91612779565b161115825f80614f0d565b6360e56f8360e01b5f5260045260245260445ffd5b630a18f75760e21b5f9081526001600160a01b038816600452602490fd5b63016b7f1760e11b5f9081526001600160a01b038816600452602490fd5b60028101546001600160a01b038116919060c081901c60ff166151476040615140602088016127a3565b9601612d1f565b91615151826124c4565b811561541f5750600190615164816124c4565b03610ba7576001600160601b0390600a61517d846139ba565b930154946001600160a01b031661519b60c087901c60ff1685613997565b521692836151af60ff8360c81c1684613997565b52604051936001600160a01b03821692906151cb608087612626565b6003865260605f5b8181106153f55750506040519063095ea7b360e01b6020830152846024830152604482015260448152615207606482612626565b604051906152148261260b565b8582525f6020830152604082015261522b8661396a565b526152358561396a565b506040519163ffffffff60e01b9060401b16602083015281602481019160208151939101925f5b8181106153dc575050615278925003601f198101835282612626565b604051906152858261260b565b8282525f6020830152604082015261529c84613977565b526152a683613977565b506040519063095ea7b360e01b602083015260248201525f6044820152604481526152d2606482612626565b604051916152df8361260b565b82525f602083015260408201526152f582613987565b526152ff81613987565b50604051906040820160208084015281518091526060830190602060608260051b8601019301915f905b82821061538f57505050508161534e61537e9361538c9303601f198101835282612626565b6040805163e9ae5c5360e01b6020820152600160f81b602482015260448101919091529283916064830190612d40565b03601f198101835282612626565b90565b909192936020806153ce600193605f198a8203018652606060408a51878060a01b03815116845285810151868501520151918160408201520190612d40565b960192019201909291615329565b845183526020948501948694509092019160010161525c565b6020906040516154048161260b565b5f81525f838201526060604082015282828b010152016151d3565b94919250506001600160601b0392506040519363e9ae5c5360e01b60208601525f6024860152604060448601526078606486015283199060601b1660848501525f609885015263a9059cbb60e01b60b885015260018060a01b031660bc8401521660dc8201525f60fc82015260e4815261538c61010482612626565b60028101546001600160a01b038116919060c081901c60ff166154c56040615140602088016127a3565b916154cf826124c4565b811561578c57506001906154e2816124c4565b03610ba7576001600160601b0390600a6154fb846139ba565b930154946001600160a01b031661551960c087901c60ff1685613997565b5216928361552d60ff8360c81c1684613997565b52604051936001600160a01b0382169290615549608087612626565b6003865260605f5b8181106157625750506040519063095ea7b360e01b6020830152846024830152604482015260448152615585606482612626565b604051906155928261260b565b8582525f602083015260408201526155a98661396a565b526155b38561396a565b506040519163ffffffff60e01b9060401b16602083015281602481019160208151939101925f5b8181106157495750506155f6925003601f198101835282612626565b604051906156038261260b565b8282525f6020830152604082015261561a84613977565b5261562483613977565b506040519063095ea7b360e01b602083015260248201525f604482015260448152615650606482612626565b6040519161565d8361260b565b82525f6020830152604082015261567382613987565b5261567d81613987565b50604051906040820160208084015281518091526060830190602060608260051b8601019301915f905b8282106156fc5750505050816156cc61537e9361538c9303601f198101835282612626565b604080516335a4725960e21b6020820152600160f81b602482015260448101919091529283916064830190612d40565b9091929360208061573b600193605f198a8203018652606060408a51878060a01b03815116845285810151868501520151918160408201520190612d40565b9601920192019092916156a7565b84518352602094850194869450909201916001016155da565b6020906040516157718161260b565b5f81525f838201526060604082015282828b01015201615551565b94919250506001600160601b039250604051936335a4725960e21b60208601525f6024860152604060448601526078606486015283199060601b1660848501525f609885015263a9059cbb60e01b60b885015260018060a01b031660bc8401521660dc8201525f60fc82015260e4815261538c61010482612626565b6042906158e493949260405160208101917f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f83527f68acbf57629aae8228d084e9bdf56aa9613a70f6b238bed607c093967208799760408301527fad7c5bef027816a800da1736444fb58a807ef4c9603b7848673f7e3a68eb14a5606083015246608083015260018060a01b031660a082015260a081526158aa60c082612626565b519020906040519161190160f01b8352600283015260228201522060208201359060ff601b600180831b038416943593821c011690615c53565b506158ee81612566565b1591826158fa57505090565b6001600160a01b03918216911614919050565b5f91829182602083519301915af115612c7a5761538c6149dd565b80518015908115615966575b501561593d5750565b604051639ce7daf560e01b815260206004820152908190615962906024830190612d40565b0390fd5b6001915060208301519060208110615981575b50145f615934565b5f199060200360031b1b165f615979565b6001600160a01b03909216801515929091836159d9575b50826159ce575b826159ba57505090565b600201546001600160a01b03161415919050565b3082141592506159b0565b6001600160a01b031682141592505f6159a9565b9160018060a01b03165f52601c820160205260405f209060018060a01b03165f5260205262ffffff60028160405f20541692015460a01c161490565b6001600160601b038111615a43576001600160601b031690565b6306dfcc6560e41b5f52606060045260245260445ffd5b906001600160601b03809116911603906001600160601b0382116119af57565b4264ffffffffff169291615ab190615a928584615be4565b50610b3a60018401610b06866001600160601b03835460601c16615a5a565b15612d1a57600981615acc613717956008610b069501615be4565b5001916001600160601b03835460601c16615a5a565b906001600160601b03809116911601906001600160601b0382116119af57565b929190916affffffffffffffffffffff84549164ffffffffff60b81b9060b81b16936001600160601b0360581b9060581b169116179063ffffffff60e01b9060e01b1617179055565b919290615b59828285615c09565b936001600160601b03821694808611615ba5575015615b9f576008615b7e9301615c09565b90818111615b8a575050565b63ce87250560e01b5f5260045260245260445ffd5b50505050565b85631604695560e31b5f5260045260245260445ffd5b615bc481612566565b60018114908115615bd3575090565b60039150615be081612566565b1490565b90615bf2615c029183614b07565b9392809291925080850395615b02565b8111150290565b615c1761538c929382614b07565b8381039081111502959093919291906001600160601b03168287821115615c40575b5050615b02565b615c4b929350613b05565b905f80615c39565b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a08411615cca579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa15612c7a575f516001600160a01b03811615615cc057905f905f90565b505f906001905f90565b5050505f91600391905660a0806040523460295733608052611363908161002e823960805181818161037601526106880152f35b5f80fdfe608060405260033611610010575f80fd5b5f3560e01c8063296cda5114610296578063406f3dfa146102215780636afdd850146101f85763c1f9395114610044575f80fd5b346101655760a03660031901126101655761005d6102fe565b6024356001600160a01b03811691908290036101655760443591600483101561016557606435608435925f945f5b85811061009d57602087604051908152f35b808401808511610125576100b08361129b565b1561017c57604051906313f80ad160e21b82528660048301528060081c60248301526020826044816e22d473030f116ddee9f6b43ac78ba35afa918215610171575f92610139575b5060ff161c6001908116145b610111575b60010161008b565b9560ff8711610125576001871b1795610109565b634e487b7160e01b5f52601160045260245ffd5b9091506020813d8211610169575b8161015460209383610325565b8101031261016557519060016100f8565b5f80fd5b3d9150610147565b6040513d5f823e3d90fd5b6040516374a5008160e11b81526004810187905260248101919091526020816044816001600160a01b0388165afa908115610171575f916101be575b50610104565b90506020813d82116101f0575b816101d860209383610325565b8101031261016557518015158103610165575f6101b8565b3d91506101cb565b34610165575f3660031901126101655760206040516e22d473030f116ddee9f6b43ac78ba38152f35b3461016557366003190161024081126101655761020013610165576102243567ffffffffffffffff8111610165573660238201121561016557806004013567ffffffffffffffff81116101655760243691830101116101655761028c60246020920161020435610459565b6040519015158152f35b346101655760a0366003190112610165576102af6102fe565b6024359060ff821682036101655760443562ffffff811681036101655760643560ff81168103610165576084359163ffffffff83168303610165576020946102f69461035b565b604051908152f35b600435906001600160a01b038216820361016557565b359063ffffffff8216820361016557565b90601f8019910116810190811067ffffffffffffffff82111761034757604052565b634e487b7160e01b5f52604160045260245ffd5b9391929360ff60405192602084019246845260018060a01b037f000000000000000000000000000000000000000000000000000000000000000016604086015260018060a01b03166060850152166080830152608082526103bd60a083610325565b67ffffffffffffffff19915190201692604051926020840194855262ffffff60e81b9060e81b16603884015260ff60f81b9060f81b16603b83015263ffffffff60e01b9060e01b16603c82015260208152610419604082610325565b5190519060208110610429575090565b5f199060200360031b1b1690565b356001600160a01b03811681036101655790565b3560ff811681036101655790565b90602081019161010082019161046e83610b18565b64ffffffffff429116111580610afb575b80610ac9575b80610a79575b80610a51575b806109d9575b1580156107b0575b6107a857600435936001600160a01b03851693848603610165576104c28361044b565b90604051602081017f2a79df8116202c642dd79a97343ba2a91c411b1ced75c79473d301624f680c2c8152604086013560ff8116809103610165576040830152606086013560048110156101655761051981610b4f565b60608301526080860135916001600160601b0383168093036101655761068292608082015263ffffffff61054f60a08901610314565b1660a082015263ffffffff61056660c08901610314565b1660c082015260c0815261057b60e082610325565b5190209264ffffffffff61059a61059460e08901610b3b565b94610b18565b816105a86101208a01610b18565b916001600160601b036040519760208901998a5216604088015216606086015216608084015261014086013560a084015260a083526105e860c084610325565b60206105f386610437565b946040519560ff838801947f7cdf0bb3492ebf4a95557f724c61c42f480cbed6e9a759a24d25b6df61533aa986528c60408a0152166060880152608435608088015260018060a01b031660a087015260a0865261065160c087610325565b60405194859383850197518091895e840190838201905f8252519283915e01015f815203601f198101835282610325565b519020917f00000000000000000000000000000000000000000000000000000000000000006064356001600160a01b0381168103610165576106cb906101608401908387610b6d565b1561079d576106db826004610c64565b956106e58361044b565b9060a4359062ffffff8216928383036101655761076e9761028094610766945060ff6040519360208501957fa4a8a62e1e9231764fc6876552339136632005b51e58b781838a790d8133931b87526040860152166060840152608083015260a08201528960c082015260c0815261075d60e082610325565b51902094610437565b920192610b6d565b1561079657818114928315610784575b50505090565b61078e9350611038565b5f808061077e565b5050505f90565b505050505050505f90565b505050505f90565b506107bd60a08201610b2a565b6101a082019063ffffffff806107d284610b2a565b169116111590816109b2575b81610992575b81610963575b6107f660808401610b3b565b610164356001600160601b03811691828203610165576001600160601b03168214928361092c575b836108ff575b836108d1575b50826108ad575b5050816108a5575b5080610846575b1561049f565b506101c43560048110156101655761085d81610b4f565b60018114908115610891575b501561088057610144358015158114610840575f80fd5b610124358015158114610840575f80fd5b6003915061089e81610b4f565b145f610869565b90505f610839565b6001600160601b039192506108c56101e08601610b3b565b90501611155f80610831565b6108dc919350610b2a565b6101a43563ffffffff8116918282036101655763ffffffff91501610915f61082a565b92506101843563ffffffff811690818103610165575063ffffffff61092385610b2a565b16101592610824565b925060608501356004811015610165576101c4359060048210156101655761095382610b4f565b61095c81610b4f565b149261081e565b90506109726101e08301610b3b565b6001600160601b038061098760e08601610b3b565b1691161115906107ea565b90506001600160601b036109a96101e08401610b3b565b161515906107e4565b90506109bd81610b2a565b63ffffffff806109cf60c08601610b2a565b16911610906107de565b506001600160601b036109ee60e08301610b3b565b166109fb60c08301610b2a565b63ffffffff80610a0d60a08601610b2a565b1691160363ffffffff81116101255763ffffffff16908181029181830414901517156101255760c435906001600160601b0382169182810361016557501115610497565b50610a5e60a08201610b2a565b63ffffffff80610a7060c08501610b2a565b16911610610491565b50610a876101208201610b18565b64ffffffffff80610a9786610b18565b1691160364ffffffffff81116101255760e43563ffffffff8116918282036101655764ffffffffff915016111561048b565b50610ad76101208201610b18565b6101043564ffffffffff8116918282036101655764ffffffffff9150161115610485565b5064ffffffffff610b0f6101208301610b18565b1642111561047f565b3564ffffffffff811681036101655790565b3563ffffffff811681036101655790565b356001600160601b03811681036101655790565b60041115610b5957565b634e487b7160e01b5f52602160045260245ffd5b610c1890610c3b93949260405160208101917f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f83527f68acbf57629aae8228d084e9bdf56aa9613a70f6b238bed607c093967208799760408301527fad7c5bef027816a800da1736444fb58a807ef4c9603b7848673f7e3a68eb14a5606083015246608083015260018060a01b031660a082015260a08152610c1060c082610325565b5190206112c4565b60208201356001600160ff1b038116923591601b60ff92831c01909116906112e1565b50610c4581610b4f565b159182610c5157505090565b6001600160a01b03918216911614919050565b610c6d81610437565b610c768361044b565b9060a08301359162ffffff8316830361016557610cad92610c996040870161044b565b91610ca76101a08801610b2a565b9361035b565b6101c0820135600481101561016557610cc59061129b565b610df957610df692610d48610cdc60208501610437565b60405160208101917f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f83526102208501356040830152610240850135606083015246608083015260018060a01b031660a082015260a08152610d3f60c082610325565b51902093610437565b9164ffffffffff610d5c6101c08401610437565b926001600160601b03610d7f610200610d786101e08501610b3b565b9301610b18565b916040519560208701977f7c7c6cdb67a18743f49ec6fa9b35f50d52ed05cbed4cc592e13b44501c1a2267895260018060a01b0316604088015260018060a01b031660608701521660808501525f60a08501521660c083015260e082015260e08152610ded61010082610325565b519020906112c4565b90565b610df692610e0960208401610437565b610e166101e08301610b3b565b6001600160601b036040519160208301937f618358ac3db8dc274f0cd8829da7e234bd48cd73c4a740aede1adec9846d06a1855260018060a01b0316604084015216606082015260608152610e6c608082610325565b5190209164ffffffffff610e836101c08401610437565b610e906102608501610437565b6040519060208201927fd4171c445a74218b01d4fd8af34ff1106580ea1e36ff837e64484bfaa2253b75845260018060a01b0316604083015260018060a01b031660608201525f608082015260808152610eeb60a082610325565b51902091610f84610200610f7d6040805160208101907f8cad95687ba82c2ce50e74f7b754645e5117c3a5bec8151c0726d5857980a86682527f9ac997416e8ff9d2ff6bebeb7149f65cdae5e32e2b90440b566bb3044041d36a838201524660608201526e22d473030f116ddee9f6b43ac78ba3608082015260808152610f7360a082610325565b5190209901610437565b9501610b18565b906040519460208601967f51dff6974ad4388c499e7fcfe838d2bd767162553a144098ce20ea661d70c2ee8852604087015260018060a01b0316606086015260808501521660a083015260c082015260c08152610ded60e082610325565b81601f820112156101655780519067ffffffffffffffff82116103475760405192611017601f8401601f191660200185610325565b8284526020838301011161016557815f9260208093018386015e8301015290565b6040516342580cb760e11b81526001600160a01b0391909116905f81600481855afa5f9181611194575b5061106f57505050505f90565b60208151910120906040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f84527f32ba20807d2fff2dbb34e0bcfa82982565bef566d4c0c633dc57b700b81c34276040840152606083015246608083015260a082015260a081526110e860c082610325565b51902061113760405160208101907f1547321c374afde8a591d972a084b071c594c275e36724931ff96c25f2999c8382528560408201526040815261112e606082610325565b519020826112c4565b82149283156111465750505090565b61118b92935060405160208101917f983e65e5148e570cd828ead231ee759a8d7958721a768f93bc4483ba005c32de8352604082015260408152610ded606082610325565b145f808061077e565b9091503d805f833e6111a68183610325565b810160e0828203126101655781516001600160f81b031981160361016557602082015167ffffffffffffffff811161016557816111e4918401610fe2565b50604082015167ffffffffffffffff81116101655781611205918401610fe2565b60808301519092906001600160a01b038116036101655760c08101519067ffffffffffffffff8211610165570181601f820112156101655780519067ffffffffffffffff8211610347576020808360051b936040519061126783870183610325565b8152019282010192831161016557602001905b82821061128b57505050905f611062565b815181526020918201910161127a565b6112a481610b4f565b600281149081156112b3575090565b600391506112c081610b4f565b1490565b6042916040519161190160f01b8352600283015260228201522090565b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a08411611358579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa15610171575f516001600160a01b0381161561134e57905f905f90565b505f906001905f90565b5050505f916003919056",
}

// SessionKeyValidatorV2 is an auto generated Go binding around an Ethereum contract.
type SessionKeyValidatorV2 struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *SessionKeyValidatorV2) GetABI() abi.ABI {
	return c.abi
}

// NewSessionKeyValidatorV2 creates a new instance of SessionKeyValidatorV2.
func NewSessionKeyValidatorV2() *SessionKeyValidatorV2 {
	parsed, err := SessionKeyValidatorV2MetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &SessionKeyValidatorV2{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *SessionKeyValidatorV2) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackMAXOPERATIONWINDOW is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0b5bbcdc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MAX_OPERATION_WINDOW() view returns(uint256)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackMAXOPERATIONWINDOW() []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("MAX_OPERATION_WINDOW")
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
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackMAXOPERATIONWINDOW() ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("MAX_OPERATION_WINDOW")
}

// UnpackMAXOPERATIONWINDOW is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0b5bbcdc.
//
// Solidity: function MAX_OPERATION_WINDOW() view returns(uint256)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackMAXOPERATIONWINDOW(data []byte) (*big.Int, error) {
	out, err := sessionKeyValidatorV2.abi.Unpack("MAX_OPERATION_WINDOW", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackVERIFIER is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x08c84e70.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function VERIFIER() view returns(address)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackVERIFIER() []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("VERIFIER")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVERIFIER is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x08c84e70.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function VERIFIER() view returns(address)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackVERIFIER() ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("VERIFIER")
}

// UnpackVERIFIER is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x08c84e70.
//
// Solidity: function VERIFIER() view returns(address)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackVERIFIER(data []byte) (common.Address, error) {
	out, err := sessionKeyValidatorV2.abi.Unpack("VERIFIER", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackAdmitInBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc735ddc0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function admitInBatch(address account, uint8 id, (address,uint40,uint40,(bytes16,address,uint96)[],(bytes32,bytes32),(uint96,uint40,uint40,bool,bytes32,(bytes32,bytes32))[]) order, bytes32 message) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackAdmitInBatch(account common.Address, id uint8, order Order, message [32]byte) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("admitInBatch", account, id, order, message)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAdmitInBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc735ddc0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function admitInBatch(address account, uint8 id, (address,uint40,uint40,(bytes16,address,uint96)[],(bytes32,bytes32),(uint96,uint40,uint40,bool,bytes32,(bytes32,bytes32))[]) order, bytes32 message) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackAdmitInBatch(account common.Address, id uint8, order Order, message [32]byte) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("admitInBatch", account, id, order, message)
}

// PackEndAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x56f78dad.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function endAll() returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackEndAll() []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("endAll")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEndAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x56f78dad.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function endAll() returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackEndAll() ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("endAll")
}

// PackEndMandate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfb0fa7ae.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function endMandate(uint8 id) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackEndMandate(id uint8) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("endMandate", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEndMandate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfb0fa7ae.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function endMandate(uint8 id) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackEndMandate(id uint8) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("endMandate", id)
}

// PackFreeze is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6f71f407.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function freeze(address account, uint8 id) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackFreeze(account common.Address, id uint8) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("freeze", account, id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFreeze is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6f71f407.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function freeze(address account, uint8 id) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackFreeze(account common.Address, id uint8) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("freeze", account, id)
}

// PackFreezeAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf1d22be0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function freezeAll(address account) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackFreezeAll(account common.Address) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("freezeAll", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFreezeAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf1d22be0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function freezeAll(address account) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackFreezeAll(account common.Address) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("freezeAll", account)
}

// PackIsInitialized is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd60b347f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isInitialized(address account) view returns(bool)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackIsInitialized(account common.Address) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("isInitialized", account)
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
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackIsInitialized(account common.Address) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("isInitialized", account)
}

// UnpackIsInitialized is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd60b347f.
//
// Solidity: function isInitialized(address account) view returns(bool)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackIsInitialized(data []byte) (bool, error) {
	out, err := sessionKeyValidatorV2.abi.Unpack("isInitialized", data)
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
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackIsModuleType(moduleTypeId *big.Int) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("isModuleType", moduleTypeId)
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
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackIsModuleType(moduleTypeId *big.Int) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("isModuleType", moduleTypeId)
}

// UnpackIsModuleType is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xecd05961.
//
// Solidity: function isModuleType(uint256 moduleTypeId) pure returns(bool)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackIsModuleType(data []byte) (bool, error) {
	out, err := sessionKeyValidatorV2.abi.Unpack("isModuleType", data)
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
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackIsValidSignatureWithSender(arg0 common.Address, hash [32]byte, signature []byte) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("isValidSignatureWithSender", arg0, hash, signature)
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
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackIsValidSignatureWithSender(arg0 common.Address, hash [32]byte, signature []byte) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("isValidSignatureWithSender", arg0, hash, signature)
}

// UnpackIsValidSignatureWithSender is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf551e2ee.
//
// Solidity: function isValidSignatureWithSender(address , bytes32 hash, bytes signature) view returns(bytes4)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackIsValidSignatureWithSender(data []byte) ([4]byte, error) {
	out, err := sessionKeyValidatorV2.abi.Unpack("isValidSignatureWithSender", data)
	if err != nil {
		return *new([4]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([4]byte)).(*[4]byte)
	return out0, nil
}

// PackKeyOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc33a55f3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function keyOf(address account, uint8 id, address key) view returns((uint8,uint96,uint40,uint40,uint40))
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackKeyOf(account common.Address, id uint8, key common.Address) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("keyOf", account, id, key)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackKeyOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc33a55f3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function keyOf(address account, uint8 id, address key) view returns((uint8,uint96,uint40,uint40,uint40))
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackKeyOf(account common.Address, id uint8, key common.Address) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("keyOf", account, id, key)
}

// UnpackKeyOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc33a55f3.
//
// Solidity: function keyOf(address account, uint8 id, address key) view returns((uint8,uint96,uint40,uint40,uint40))
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackKeyOf(data []byte) (KeyView, error) {
	out, err := sessionKeyValidatorV2.abi.Unpack("keyOf", data)
	if err != nil {
		return *new(KeyView), err
	}
	out0 := *abi.ConvertType(out[0], new(KeyView)).(*KeyView)
	return out0, nil
}

// PackMandateOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x57a71f24.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mandateOf(address account, uint8 id) view returns((uint8,bytes32,uint24,(address,address,address,uint96,uint32,uint96,uint96,uint32,uint40,address,uint48,address,(address,bytes4,uint8,uint8,bytes32[])),address[],(uint48,uint40,uint96,uint40,uint32,uint96,uint96,uint32),(uint48,uint40,uint96,uint40,uint32,uint96,uint96,uint32),uint96,uint96,(uint8,uint8,uint96,uint32,uint32)[]) v)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackMandateOf(account common.Address, id uint8) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("mandateOf", account, id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMandateOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x57a71f24.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mandateOf(address account, uint8 id) view returns((uint8,bytes32,uint24,(address,address,address,uint96,uint32,uint96,uint96,uint32,uint40,address,uint48,address,(address,bytes4,uint8,uint8,bytes32[])),address[],(uint48,uint40,uint96,uint40,uint32,uint96,uint96,uint32),(uint48,uint40,uint96,uint40,uint32,uint96,uint96,uint32),uint96,uint96,(uint8,uint8,uint96,uint32,uint32)[]) v)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackMandateOf(account common.Address, id uint8) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("mandateOf", account, id)
}

// UnpackMandateOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x57a71f24.
//
// Solidity: function mandateOf(address account, uint8 id) view returns((uint8,bytes32,uint24,(address,address,address,uint96,uint32,uint96,uint96,uint32,uint40,address,uint48,address,(address,bytes4,uint8,uint8,bytes32[])),address[],(uint48,uint40,uint96,uint40,uint32,uint96,uint96,uint32),(uint48,uint40,uint96,uint40,uint32,uint96,uint96,uint32),uint96,uint96,(uint8,uint8,uint96,uint32,uint32)[]) v)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackMandateOf(data []byte) (MandateView, error) {
	out, err := sessionKeyValidatorV2.abi.Unpack("mandateOf", data)
	if err != nil {
		return *new(MandateView), err
	}
	out0 := *abi.ConvertType(out[0], new(MandateView)).(*MandateView)
	return out0, nil
}

// PackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x161c933d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mint(address account, uint8 id, address key, (uint96,uint40,uint40,bool,bytes32,(bytes32,bytes32)) grant) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackMint(account common.Address, id uint8, key common.Address, grant Grant) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("mint", account, id, key, grant)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x161c933d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mint(address account, uint8 id, address key, (uint96,uint40,uint40,bool,bytes32,(bytes32,bytes32)) grant) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackMint(account common.Address, id uint8, key common.Address, grant Grant) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("mint", account, id, key, grant)
}

// PackOnInstall is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6d61fe70.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function onInstall(bytes data) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackOnInstall(data []byte) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("onInstall", data)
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
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackOnInstall(data []byte) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("onInstall", data)
}

// PackOnUninstall is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8a91b0e3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function onUninstall(bytes ) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackOnUninstall(arg0 []byte) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("onUninstall", arg0)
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
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackOnUninstall(arg0 []byte) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("onUninstall", arg0)
}

// PackPay is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xba7a8471.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pay(address account, uint8 id, (address,uint40,uint40,(bytes16,address,uint96)[],(bytes32,bytes32),(uint96,uint40,uint40,bool,bytes32,(bytes32,bytes32))[]) order) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackPay(account common.Address, id uint8, order Order) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("pay", account, id, order)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPay is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xba7a8471.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pay(address account, uint8 id, (address,uint40,uint40,(bytes16,address,uint96)[],(bytes32,bytes32),(uint96,uint40,uint40,bool,bytes32,(bytes32,bytes32))[]) order) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackPay(account common.Address, id uint8, order Order) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("pay", account, id, order)
}

// PackPayBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2031f3cb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function payBatch(address account, uint8 id, (address,uint40,uint40,(bytes16,address,uint96)[],(bytes32,bytes32),(uint96,uint40,uint40,bool,bytes32,(bytes32,bytes32))[])[] orders, uint256 gasPerStep) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackPayBatch(account common.Address, id uint8, orders []Order, gasPerStep *big.Int) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("payBatch", account, id, orders, gasPerStep)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPayBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2031f3cb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function payBatch(address account, uint8 id, (address,uint40,uint40,(bytes16,address,uint96)[],(bytes32,bytes32),(uint96,uint40,uint40,bool,bytes32,(bytes32,bytes32))[])[] orders, uint256 gasPerStep) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackPayBatch(account common.Address, id uint8, orders []Order, gasPerStep *big.Int) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("payBatch", account, id, orders, gasPerStep)
}

// PackRevoke is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xec9bc791.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function revoke(address account, uint8 id, address[] keys, (bytes32,bytes32) signature) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackRevoke(account common.Address, id uint8, keys []common.Address, signature Signature) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("revoke", account, id, keys, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRevoke is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xec9bc791.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function revoke(address account, uint8 id, address[] keys, (bytes32,bytes32) signature) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackRevoke(account common.Address, id uint8, keys []common.Address, signature Signature) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("revoke", account, id, keys, signature)
}

// PackSetMandate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x99dd8e95.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setMandate(uint8 id, (address,address,address,uint96,uint32,uint96,uint96,uint32,uint40,address,uint48,address,(address,bytes4,uint8,uint8,bytes32[])) terms, address[] payees, bytes32 salt) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackSetMandate(id uint8, terms Terms, payees []common.Address, salt [32]byte) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("setMandate", id, terms, payees, salt)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetMandate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x99dd8e95.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setMandate(uint8 id, (address,address,address,uint96,uint32,uint96,uint96,uint32,uint40,address,uint48,address,(address,bytes4,uint8,uint8,bytes32[])) terms, address[] payees, bytes32 salt) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackSetMandate(id uint8, terms Terms, payees []common.Address, salt [32]byte) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("setMandate", id, terms, payees, salt)
}

// PackSettleInBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb03f4345.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settleInBatch(address account, uint8 id, address key, (bytes16,address,uint96) payment) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackSettleInBatch(account common.Address, id uint8, key common.Address, payment Payment) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("settleInBatch", account, id, key, payment)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettleInBatch is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb03f4345.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settleInBatch(address account, uint8 id, address key, (bytes16,address,uint96) payment) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackSettleInBatch(account common.Address, id uint8, key common.Address, payment Payment) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("settleInBatch", account, id, key, payment)
}

// PackStock is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd8ebc13f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function stock(address account, uint8 id, (uint8,uint8,uint96,uint32,uint32)[] windows, uint40 deadline, (bytes32,bytes32) signature) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackStock(account common.Address, id uint8, windows []Window, deadline *big.Int, signature Signature) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("stock", account, id, windows, deadline, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStock is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd8ebc13f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function stock(address account, uint8 id, (uint8,uint8,uint96,uint32,uint32)[] windows, uint40 deadline, (bytes32,bytes32) signature) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackStock(account common.Address, id uint8, windows []Window, deadline *big.Int, signature Signature) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("stock", account, id, windows, deadline, signature)
}

// PackThaw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x29fe7d1e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function thaw(uint8 id, (address,address,address,uint96,uint32,uint96,uint96,uint32,uint40,address,uint48,address,(address,bytes4,uint8,uint8,bytes32[])) terms, address[] payees, bytes32 salt) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackThaw(id uint8, terms Terms, payees []common.Address, salt [32]byte) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("thaw", id, terms, payees, salt)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackThaw is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x29fe7d1e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function thaw(uint8 id, (address,address,address,uint96,uint32,uint96,uint96,uint32,uint40,address,uint48,address,(address,bytes4,uint8,uint8,bytes32[])) terms, address[] payees, bytes32 salt) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackThaw(id uint8, terms Terms, payees []common.Address, salt [32]byte) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("thaw", id, terms, payees, salt)
}

// PackUpdatePayees is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd3ac364d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function updatePayees(uint8 id, address[] add, address[] remove) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackUpdatePayees(id uint8, add []common.Address, remove []common.Address) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("updatePayees", id, add, remove)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUpdatePayees is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd3ac364d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function updatePayees(uint8 id, address[] add, address[] remove) returns()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackUpdatePayees(id uint8, add []common.Address, remove []common.Address) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("updatePayees", id, add, remove)
}

// PackValidateUserOp is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x97003203.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function validateUserOp((address,uint256,bytes,bytes,bytes32,uint256,bytes32,bytes,bytes) userOp, bytes32 userOpHash) returns(uint256)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) PackValidateUserOp(userOp PackedUserOperation, userOpHash [32]byte) []byte {
	enc, err := sessionKeyValidatorV2.abi.Pack("validateUserOp", userOp, userOpHash)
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
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) TryPackValidateUserOp(userOp PackedUserOperation, userOpHash [32]byte) ([]byte, error) {
	return sessionKeyValidatorV2.abi.Pack("validateUserOp", userOp, userOpHash)
}

// UnpackValidateUserOp is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x97003203.
//
// Solidity: function validateUserOp((address,uint256,bytes,bytes,bytes32,uint256,bytes32,bytes,bytes) userOp, bytes32 userOpHash) returns(uint256)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackValidateUserOp(data []byte) (*big.Int, error) {
	out, err := sessionKeyValidatorV2.abi.Unpack("validateUserOp", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// SessionKeyValidatorV2Frozen represents a Frozen event raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2Frozen struct {
	Account common.Address
	Mandate uint8
	By      common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorV2FrozenEventName = "Frozen"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorV2Frozen) ContractEventName() string {
	return SessionKeyValidatorV2FrozenEventName
}

// UnpackFrozenEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Frozen(address indexed account, uint8 mandate, address by)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackFrozenEvent(log *types.Log) (*SessionKeyValidatorV2Frozen, error) {
	event := "Frozen"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidatorV2.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorV2Frozen)
	if len(log.Data) > 0 {
		if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidatorV2.abi.Events[event].Inputs {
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

// SessionKeyValidatorV2KeyMinted represents a KeyMinted event raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2KeyMinted struct {
	Account    common.Address
	Key        common.Address
	Mandate    uint8
	Cap        *big.Int
	ValidUntil *big.Int
	Open       bool
	TaskHash   [32]byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorV2KeyMintedEventName = "KeyMinted"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorV2KeyMinted) ContractEventName() string {
	return SessionKeyValidatorV2KeyMintedEventName
}

// UnpackKeyMintedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event KeyMinted(address indexed account, address indexed key, uint8 mandate, uint96 cap, uint40 validUntil, bool open, bytes32 taskHash)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackKeyMintedEvent(log *types.Log) (*SessionKeyValidatorV2KeyMinted, error) {
	event := "KeyMinted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidatorV2.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorV2KeyMinted)
	if len(log.Data) > 0 {
		if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidatorV2.abi.Events[event].Inputs {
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

// SessionKeyValidatorV2MandateEnded represents a MandateEnded event raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2MandateEnded struct {
	Account common.Address
	Mandate uint8
	Raw     *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorV2MandateEndedEventName = "MandateEnded"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorV2MandateEnded) ContractEventName() string {
	return SessionKeyValidatorV2MandateEndedEventName
}

// UnpackMandateEndedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MandateEnded(address indexed account, uint8 mandate)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackMandateEndedEvent(log *types.Log) (*SessionKeyValidatorV2MandateEnded, error) {
	event := "MandateEnded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidatorV2.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorV2MandateEnded)
	if len(log.Data) > 0 {
		if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidatorV2.abi.Events[event].Inputs {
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

// SessionKeyValidatorV2MandateSet represents a MandateSet event raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2MandateSet struct {
	Account  common.Address
	Guardian common.Address
	Mandate  uint8
	Epoch    [32]byte
	Raw      *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorV2MandateSetEventName = "MandateSet"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorV2MandateSet) ContractEventName() string {
	return SessionKeyValidatorV2MandateSetEventName
}

// UnpackMandateSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MandateSet(address indexed account, address indexed guardian, uint8 mandate, bytes32 epoch)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackMandateSetEvent(log *types.Log) (*SessionKeyValidatorV2MandateSet, error) {
	event := "MandateSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidatorV2.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorV2MandateSet)
	if len(log.Data) > 0 {
		if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidatorV2.abi.Events[event].Inputs {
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

// SessionKeyValidatorV2OrderRefused represents a OrderRefused event raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2OrderRefused struct {
	Account  common.Address
	Mandate  uint8
	Key      common.Address
	Sequence *big.Int
	Reason   []byte
	Raw      *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorV2OrderRefusedEventName = "OrderRefused"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorV2OrderRefused) ContractEventName() string {
	return SessionKeyValidatorV2OrderRefusedEventName
}

// UnpackOrderRefusedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OrderRefused(address indexed account, uint8 mandate, address key, uint40 sequence, bytes reason)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackOrderRefusedEvent(log *types.Log) (*SessionKeyValidatorV2OrderRefused, error) {
	event := "OrderRefused"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidatorV2.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorV2OrderRefused)
	if len(log.Data) > 0 {
		if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidatorV2.abi.Events[event].Inputs {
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

// SessionKeyValidatorV2PayeeAdded represents a PayeeAdded event raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2PayeeAdded struct {
	Account common.Address
	Payee   common.Address
	Mandate uint8
	Raw     *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorV2PayeeAddedEventName = "PayeeAdded"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorV2PayeeAdded) ContractEventName() string {
	return SessionKeyValidatorV2PayeeAddedEventName
}

// UnpackPayeeAddedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PayeeAdded(address indexed account, address indexed payee, uint8 mandate)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackPayeeAddedEvent(log *types.Log) (*SessionKeyValidatorV2PayeeAdded, error) {
	event := "PayeeAdded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidatorV2.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorV2PayeeAdded)
	if len(log.Data) > 0 {
		if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidatorV2.abi.Events[event].Inputs {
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

// SessionKeyValidatorV2PayeeRemoved represents a PayeeRemoved event raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2PayeeRemoved struct {
	Account common.Address
	Payee   common.Address
	Mandate uint8
	Raw     *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorV2PayeeRemovedEventName = "PayeeRemoved"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorV2PayeeRemoved) ContractEventName() string {
	return SessionKeyValidatorV2PayeeRemovedEventName
}

// UnpackPayeeRemovedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PayeeRemoved(address indexed account, address indexed payee, uint8 mandate)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackPayeeRemovedEvent(log *types.Log) (*SessionKeyValidatorV2PayeeRemoved, error) {
	event := "PayeeRemoved"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidatorV2.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorV2PayeeRemoved)
	if len(log.Data) > 0 {
		if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidatorV2.abi.Events[event].Inputs {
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

// SessionKeyValidatorV2PaymentFailed represents a PaymentFailed event raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2PaymentFailed struct {
	Account common.Address
	Mandate uint8
	Key     common.Address
	Id      [16]byte
	Reason  []byte
	Raw     *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorV2PaymentFailedEventName = "PaymentFailed"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorV2PaymentFailed) ContractEventName() string {
	return SessionKeyValidatorV2PaymentFailedEventName
}

// UnpackPaymentFailedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PaymentFailed(address indexed account, uint8 mandate, address key, bytes16 id, bytes reason)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackPaymentFailedEvent(log *types.Log) (*SessionKeyValidatorV2PaymentFailed, error) {
	event := "PaymentFailed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidatorV2.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorV2PaymentFailed)
	if len(log.Data) > 0 {
		if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidatorV2.abi.Events[event].Inputs {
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

// SessionKeyValidatorV2Revoked represents a Revoked event raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2Revoked struct {
	Account common.Address
	Key     common.Address
	Mandate uint8
	Raw     *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorV2RevokedEventName = "Revoked"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorV2Revoked) ContractEventName() string {
	return SessionKeyValidatorV2RevokedEventName
}

// UnpackRevokedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Revoked(address indexed account, address indexed key, uint8 mandate)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackRevokedEvent(log *types.Log) (*SessionKeyValidatorV2Revoked, error) {
	event := "Revoked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidatorV2.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorV2Revoked)
	if len(log.Data) > 0 {
		if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidatorV2.abi.Events[event].Inputs {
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

// SessionKeyValidatorV2Spent represents a Spent event raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2Spent struct {
	Account common.Address
	Mandate uint8
	Key     common.Address
	Id      [16]byte
	Payee   common.Address
	Amount  *big.Int
	Serial  *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorV2SpentEventName = "Spent"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorV2Spent) ContractEventName() string {
	return SessionKeyValidatorV2SpentEventName
}

// UnpackSpentEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Spent(address indexed account, uint8 mandate, address key, bytes16 id, address payee, uint96 amount, uint40 serial)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackSpentEvent(log *types.Log) (*SessionKeyValidatorV2Spent, error) {
	event := "Spent"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidatorV2.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorV2Spent)
	if len(log.Data) > 0 {
		if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidatorV2.abi.Events[event].Inputs {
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

// SessionKeyValidatorV2Stocked represents a Stocked event raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2Stocked struct {
	Account     common.Address
	Mandate     uint8
	EpochNumber *big.Int
	Windows     []Window
	Serial      *big.Int
	Raw         *types.Log // Blockchain specific contextual infos
}

const SessionKeyValidatorV2StockedEventName = "Stocked"

// ContractEventName returns the user-defined event name.
func (SessionKeyValidatorV2Stocked) ContractEventName() string {
	return SessionKeyValidatorV2StockedEventName
}

// UnpackStockedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Stocked(address indexed account, uint8 mandate, uint24 epochNumber, (uint8,uint8,uint96,uint32,uint32)[] windows, uint40 serial)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackStockedEvent(log *types.Log) (*SessionKeyValidatorV2Stocked, error) {
	event := "Stocked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != sessionKeyValidatorV2.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(SessionKeyValidatorV2Stocked)
	if len(log.Data) > 0 {
		if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range sessionKeyValidatorV2.abi.Events[event].Inputs {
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
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["CallNotAllowed"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackCallNotAllowedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["CapExceeded"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackCapExceededError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["CeilingExceeded"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackCeilingExceededError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["DeadlinePassed"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackDeadlinePassedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["FunctionNotAllowed"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackFunctionNotAllowedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["GasBudgetExceeded"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackGasBudgetExceededError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["GrantCapTooLarge"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackGrantCapTooLargeError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["GrantLifetimeInvalid"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackGrantLifetimeInvalidError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["GrantNotFromIssuer"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackGrantNotFromIssuerError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["GrantOutlivesMandate"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackGrantOutlivesMandateError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["IdKeepsItsToken"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackIdKeepsItsTokenError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["InitCodeNotAllowed"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackInitCodeNotAllowedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["InvalidKeySignature"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackInvalidKeySignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["InvalidMandateId"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackInvalidMandateIdError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["InvalidPayee"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackInvalidPayeeError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["InvalidRoll"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackInvalidRollError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["InvalidTarget"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackInvalidTargetError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["InvalidTargetWords"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackInvalidTargetWordsError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["KeyAlreadyMinted"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackKeyAlreadyMintedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["KeyCapNotBelowCeiling"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackKeyCapNotBelowCeilingError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["KeyExpired"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackKeyExpiredError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["KeyNotMinted"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackKeyNotMintedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["KeyNotYetValid"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackKeyNotYetValidError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["KeyRevoked"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackKeyRevokedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["KeyVoid"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackKeyVoidError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["MandateExpired"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackMandateExpiredError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["MandateFrozen"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackMandateFrozenError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["MandateNotFrozen"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackMandateNotFrozenError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["NoMandate"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackNoMandateError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["NoSpender"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackNoSpenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["NotAContract"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackNotAContractError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["NotAllowedToRevoke"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackNotAllowedToRevokeError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["NotEnoughGas"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackNotEnoughGasError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["NotForThisTarget"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackNotForThisTargetError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["NotGuardian"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackNotGuardianError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["NotSelf"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackNotSelfError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["OpenAllowanceAboveCeiling"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackOpenAllowanceAboveCeilingError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["OpenAllowanceExceeded"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackOpenAllowanceExceededError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["OperationMalformed"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackOperationMalformedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["PayeeNotAllowed"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackPayeeNotAllowedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["PaymasterNotAllowed"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackPaymasterNotAllowedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["SafeCastOverflowedUintDowncast"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackSafeCastOverflowedUintDowncastError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["SequenceUsed"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackSequenceUsedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["SlotsMustRise"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackSlotsMustRiseError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["StockNotFromIssuer"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackStockNotFromIssuerError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["TargetNotAllowed"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackTargetNotAllowedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["TokenRefused"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackTokenRefusedError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["UnexpectedInstallData"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackUnexpectedInstallDataError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["WindowInvalid"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackWindowInvalidError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["ZeroAmount"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackZeroAmountError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["ZeroIssuer"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackZeroIssuerError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["ZeroPeriod"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackZeroPeriodError(raw[4:])
	}
	if bytes.Equal(raw[:4], sessionKeyValidatorV2.abi.Errors["ZeroSalt"].ID.Bytes()[:4]) {
		return sessionKeyValidatorV2.UnpackZeroSaltError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// SessionKeyValidatorV2CallNotAllowed represents a CallNotAllowed error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2CallNotAllowed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CallNotAllowed()
func SessionKeyValidatorV2CallNotAllowedErrorID() common.Hash {
	return common.HexToHash("0x576b38b4ef8e917e33defb72230d18e09241173874b042917c71f69df5fc34eb")
}

// UnpackCallNotAllowedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CallNotAllowed()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackCallNotAllowedError(raw []byte) (*SessionKeyValidatorV2CallNotAllowed, error) {
	out := new(SessionKeyValidatorV2CallNotAllowed)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "CallNotAllowed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2CapExceeded represents a CapExceeded error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2CapExceeded struct {
	Wanted    *big.Int
	Remaining *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CapExceeded(uint256 wanted, uint256 remaining)
func SessionKeyValidatorV2CapExceededErrorID() common.Hash {
	return common.HexToHash("0xf480e2850bfea7f2377ccca2189896041990c94ce0d428ccc05aefd1ae47897a")
}

// UnpackCapExceededError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CapExceeded(uint256 wanted, uint256 remaining)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackCapExceededError(raw []byte) (*SessionKeyValidatorV2CapExceeded, error) {
	out := new(SessionKeyValidatorV2CapExceeded)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "CapExceeded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2CeilingExceeded represents a CeilingExceeded error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2CeilingExceeded struct {
	Wanted    *big.Int
	Remaining *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CeilingExceeded(uint256 wanted, uint256 remaining)
func SessionKeyValidatorV2CeilingExceededErrorID() common.Hash {
	return common.HexToHash("0xb0234aa87aa5d7f0847f3314a98f5c232240539d677ab4d4cc158b9af42796b4")
}

// UnpackCeilingExceededError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CeilingExceeded(uint256 wanted, uint256 remaining)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackCeilingExceededError(raw []byte) (*SessionKeyValidatorV2CeilingExceeded, error) {
	out := new(SessionKeyValidatorV2CeilingExceeded)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "CeilingExceeded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2DeadlinePassed represents a DeadlinePassed error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2DeadlinePassed struct {
	Deadline *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DeadlinePassed(uint40 deadline)
func SessionKeyValidatorV2DeadlinePassedErrorID() common.Hash {
	return common.HexToHash("0x6747c9fdfb92954b77f90f5f74a9c5e1c4c16c5277be003b6e123777cb3140ca")
}

// UnpackDeadlinePassedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DeadlinePassed(uint40 deadline)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackDeadlinePassedError(raw []byte) (*SessionKeyValidatorV2DeadlinePassed, error) {
	out := new(SessionKeyValidatorV2DeadlinePassed)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "DeadlinePassed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2FunctionNotAllowed represents a FunctionNotAllowed error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2FunctionNotAllowed struct {
	Selector [4]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FunctionNotAllowed(bytes4 selector)
func SessionKeyValidatorV2FunctionNotAllowedErrorID() common.Hash {
	return common.HexToHash("0x8b1118c3decae3bff73dec125db8474a47bebcde1b9d758881f25c1867444d60")
}

// UnpackFunctionNotAllowedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FunctionNotAllowed(bytes4 selector)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackFunctionNotAllowedError(raw []byte) (*SessionKeyValidatorV2FunctionNotAllowed, error) {
	out := new(SessionKeyValidatorV2FunctionNotAllowed)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "FunctionNotAllowed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2GasBudgetExceeded represents a GasBudgetExceeded error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2GasBudgetExceeded struct {
	WantedWei    *big.Int
	RemainingWei *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error GasBudgetExceeded(uint256 wantedWei, uint256 remainingWei)
func SessionKeyValidatorV2GasBudgetExceededErrorID() common.Hash {
	return common.HexToHash("0x32c6b62d88064cc13bfb453c7836dbb2d5bb6315aeca114dc79bcd6d2c3c3407")
}

// UnpackGasBudgetExceededError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error GasBudgetExceeded(uint256 wantedWei, uint256 remainingWei)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackGasBudgetExceededError(raw []byte) (*SessionKeyValidatorV2GasBudgetExceeded, error) {
	out := new(SessionKeyValidatorV2GasBudgetExceeded)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "GasBudgetExceeded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2GrantCapTooLarge represents a GrantCapTooLarge error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2GrantCapTooLarge struct {
	Cap       *big.Int
	MaxKeyCap *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error GrantCapTooLarge(uint96 cap, uint96 maxKeyCap)
func SessionKeyValidatorV2GrantCapTooLargeErrorID() common.Hash {
	return common.HexToHash("0x60e56f83c323e07d4093d3a398bd375ed3258c194c7f434ec7c8ecb784015b84")
}

// UnpackGrantCapTooLargeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error GrantCapTooLarge(uint96 cap, uint96 maxKeyCap)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackGrantCapTooLargeError(raw []byte) (*SessionKeyValidatorV2GrantCapTooLarge, error) {
	out := new(SessionKeyValidatorV2GrantCapTooLarge)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "GrantCapTooLarge", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2GrantLifetimeInvalid represents a GrantLifetimeInvalid error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2GrantLifetimeInvalid struct {
	ValidAfter     *big.Int
	ValidUntil     *big.Int
	MaxKeyLifetime uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error GrantLifetimeInvalid(uint40 validAfter, uint40 validUntil, uint32 maxKeyLifetime)
func SessionKeyValidatorV2GrantLifetimeInvalidErrorID() common.Hash {
	return common.HexToHash("0xb66f62af401143f9b4c2f6b47ecb3f0537fb4d66c9603139a409223d986812bd")
}

// UnpackGrantLifetimeInvalidError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error GrantLifetimeInvalid(uint40 validAfter, uint40 validUntil, uint32 maxKeyLifetime)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackGrantLifetimeInvalidError(raw []byte) (*SessionKeyValidatorV2GrantLifetimeInvalid, error) {
	out := new(SessionKeyValidatorV2GrantLifetimeInvalid)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "GrantLifetimeInvalid", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2GrantNotFromIssuer represents a GrantNotFromIssuer error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2GrantNotFromIssuer struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error GrantNotFromIssuer()
func SessionKeyValidatorV2GrantNotFromIssuerErrorID() common.Hash {
	return common.HexToHash("0x293348ae54e0dbfde6d5dcd1cff86ed3ddc4aba2ef772cfa295354b2a93202c1")
}

// UnpackGrantNotFromIssuerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error GrantNotFromIssuer()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackGrantNotFromIssuerError(raw []byte) (*SessionKeyValidatorV2GrantNotFromIssuer, error) {
	out := new(SessionKeyValidatorV2GrantNotFromIssuer)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "GrantNotFromIssuer", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2GrantOutlivesMandate represents a GrantOutlivesMandate error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2GrantOutlivesMandate struct {
	ValidUntil        *big.Int
	MandateValidUntil *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error GrantOutlivesMandate(uint40 validUntil, uint40 mandateValidUntil)
func SessionKeyValidatorV2GrantOutlivesMandateErrorID() common.Hash {
	return common.HexToHash("0x49105d2d1124d679c9577c81e71655180acef830e3e7ffc7cf64b82651ea921a")
}

// UnpackGrantOutlivesMandateError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error GrantOutlivesMandate(uint40 validUntil, uint40 mandateValidUntil)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackGrantOutlivesMandateError(raw []byte) (*SessionKeyValidatorV2GrantOutlivesMandate, error) {
	out := new(SessionKeyValidatorV2GrantOutlivesMandate)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "GrantOutlivesMandate", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2IdKeepsItsToken represents a IdKeepsItsToken error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2IdKeepsItsToken struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error IdKeepsItsToken(address token)
func SessionKeyValidatorV2IdKeepsItsTokenErrorID() common.Hash {
	return common.HexToHash("0x4c9b9d07e4228ca5e9905c875bc81a491f5ff6e5f0b76f199f2e929971469ca5")
}

// UnpackIdKeepsItsTokenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error IdKeepsItsToken(address token)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackIdKeepsItsTokenError(raw []byte) (*SessionKeyValidatorV2IdKeepsItsToken, error) {
	out := new(SessionKeyValidatorV2IdKeepsItsToken)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "IdKeepsItsToken", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2InitCodeNotAllowed represents a InitCodeNotAllowed error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2InitCodeNotAllowed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InitCodeNotAllowed()
func SessionKeyValidatorV2InitCodeNotAllowedErrorID() common.Hash {
	return common.HexToHash("0xcd4ae855a6efdb8b58d362f3e1009532262bb59cc1a8f5f231e14d0f06f5d23a")
}

// UnpackInitCodeNotAllowedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InitCodeNotAllowed()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackInitCodeNotAllowedError(raw []byte) (*SessionKeyValidatorV2InitCodeNotAllowed, error) {
	out := new(SessionKeyValidatorV2InitCodeNotAllowed)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "InitCodeNotAllowed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2InvalidKeySignature represents a InvalidKeySignature error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2InvalidKeySignature struct {
	Key common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidKeySignature(address key)
func SessionKeyValidatorV2InvalidKeySignatureErrorID() common.Hash {
	return common.HexToHash("0x57a92af7b7af126c3a90e874cb4b125754c6a343aca14b3490a35a22cf872f46")
}

// UnpackInvalidKeySignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidKeySignature(address key)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackInvalidKeySignatureError(raw []byte) (*SessionKeyValidatorV2InvalidKeySignature, error) {
	out := new(SessionKeyValidatorV2InvalidKeySignature)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "InvalidKeySignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2InvalidMandateId represents a InvalidMandateId error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2InvalidMandateId struct {
	Id uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidMandateId(uint8 id)
func SessionKeyValidatorV2InvalidMandateIdErrorID() common.Hash {
	return common.HexToHash("0xc031a095a00035c78a4befc2eda585338a1006dd7552d767f13c269c7a899936")
}

// UnpackInvalidMandateIdError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidMandateId(uint8 id)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackInvalidMandateIdError(raw []byte) (*SessionKeyValidatorV2InvalidMandateId, error) {
	out := new(SessionKeyValidatorV2InvalidMandateId)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "InvalidMandateId", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2InvalidPayee represents a InvalidPayee error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2InvalidPayee struct {
	Payee common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidPayee(address payee)
func SessionKeyValidatorV2InvalidPayeeErrorID() common.Hash {
	return common.HexToHash("0x52d9c6c8233a46a2e060600c61439916f14f7f1e07065fb0e6fb800195c8a19f")
}

// UnpackInvalidPayeeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidPayee(address payee)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackInvalidPayeeError(raw []byte) (*SessionKeyValidatorV2InvalidPayee, error) {
	out := new(SessionKeyValidatorV2InvalidPayee)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "InvalidPayee", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2InvalidRoll represents a InvalidRoll error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2InvalidRoll struct {
	Roll uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidRoll(uint8 roll)
func SessionKeyValidatorV2InvalidRollErrorID() common.Hash {
	return common.HexToHash("0x532e5c3f392add6ff07633470bf0b31398aebf0cd3ccd21b39874348aabd7674")
}

// UnpackInvalidRollError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidRoll(uint8 roll)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackInvalidRollError(raw []byte) (*SessionKeyValidatorV2InvalidRoll, error) {
	out := new(SessionKeyValidatorV2InvalidRoll)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "InvalidRoll", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2InvalidTarget represents a InvalidTarget error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2InvalidTarget struct {
	To       common.Address
	Selector [4]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidTarget(address to, bytes4 selector)
func SessionKeyValidatorV2InvalidTargetErrorID() common.Hash {
	return common.HexToHash("0x20727b6a17e10e07563707f5bad6285f136380a13fb713cd8d129da8a6db1038")
}

// UnpackInvalidTargetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidTarget(address to, bytes4 selector)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackInvalidTargetError(raw []byte) (*SessionKeyValidatorV2InvalidTarget, error) {
	out := new(SessionKeyValidatorV2InvalidTarget)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "InvalidTarget", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2InvalidTargetWords represents a InvalidTargetWords error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2InvalidTargetWords struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidTargetWords()
func SessionKeyValidatorV2InvalidTargetWordsErrorID() common.Hash {
	return common.HexToHash("0x20c8bf034153ce5b02c9e46f13f62509ba19f0ae08f9f556b7773536ce4401a1")
}

// UnpackInvalidTargetWordsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidTargetWords()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackInvalidTargetWordsError(raw []byte) (*SessionKeyValidatorV2InvalidTargetWords, error) {
	out := new(SessionKeyValidatorV2InvalidTargetWords)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "InvalidTargetWords", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2KeyAlreadyMinted represents a KeyAlreadyMinted error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2KeyAlreadyMinted struct {
	Key common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error KeyAlreadyMinted(address key)
func SessionKeyValidatorV2KeyAlreadyMintedErrorID() common.Hash {
	return common.HexToHash("0x565561978b4e1bc5c30446aa62f31b9f1ab7604cae112d592f41f078ac8ff005")
}

// UnpackKeyAlreadyMintedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error KeyAlreadyMinted(address key)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackKeyAlreadyMintedError(raw []byte) (*SessionKeyValidatorV2KeyAlreadyMinted, error) {
	out := new(SessionKeyValidatorV2KeyAlreadyMinted)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "KeyAlreadyMinted", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2KeyCapNotBelowCeiling represents a KeyCapNotBelowCeiling error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2KeyCapNotBelowCeiling struct {
	MaxKeyCap *big.Int
	Ceiling   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error KeyCapNotBelowCeiling(uint96 maxKeyCap, uint96 ceiling)
func SessionKeyValidatorV2KeyCapNotBelowCeilingErrorID() common.Hash {
	return common.HexToHash("0xfdf36e397fd3abcc56652e9c9a4ace5f05d520f17223ceb96f4c80f77235acf0")
}

// UnpackKeyCapNotBelowCeilingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error KeyCapNotBelowCeiling(uint96 maxKeyCap, uint96 ceiling)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackKeyCapNotBelowCeilingError(raw []byte) (*SessionKeyValidatorV2KeyCapNotBelowCeiling, error) {
	out := new(SessionKeyValidatorV2KeyCapNotBelowCeiling)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "KeyCapNotBelowCeiling", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2KeyExpired represents a KeyExpired error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2KeyExpired struct {
	ValidUntil *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error KeyExpired(uint40 validUntil)
func SessionKeyValidatorV2KeyExpiredErrorID() common.Hash {
	return common.HexToHash("0x48c76fe1efb06ff4de39c396ded291d25a5ace22c610effb46f377f02db84d67")
}

// UnpackKeyExpiredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error KeyExpired(uint40 validUntil)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackKeyExpiredError(raw []byte) (*SessionKeyValidatorV2KeyExpired, error) {
	out := new(SessionKeyValidatorV2KeyExpired)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "KeyExpired", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2KeyNotMinted represents a KeyNotMinted error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2KeyNotMinted struct {
	Key common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error KeyNotMinted(address key)
func SessionKeyValidatorV2KeyNotMintedErrorID() common.Hash {
	return common.HexToHash("0x02d6fe2e93866fad6513fbb404526e8e224986a1907c1fea825862b2c7f5464a")
}

// UnpackKeyNotMintedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error KeyNotMinted(address key)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackKeyNotMintedError(raw []byte) (*SessionKeyValidatorV2KeyNotMinted, error) {
	out := new(SessionKeyValidatorV2KeyNotMinted)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "KeyNotMinted", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2KeyNotYetValid represents a KeyNotYetValid error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2KeyNotYetValid struct {
	ValidAfter *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error KeyNotYetValid(uint40 validAfter)
func SessionKeyValidatorV2KeyNotYetValidErrorID() common.Hash {
	return common.HexToHash("0x01e51b6e8e7f1daf6025f04bad16cdf71653646d8404f6650f5bdde0518e76b1")
}

// UnpackKeyNotYetValidError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error KeyNotYetValid(uint40 validAfter)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackKeyNotYetValidError(raw []byte) (*SessionKeyValidatorV2KeyNotYetValid, error) {
	out := new(SessionKeyValidatorV2KeyNotYetValid)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "KeyNotYetValid", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2KeyRevoked represents a KeyRevoked error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2KeyRevoked struct {
	Key common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error KeyRevoked(address key)
func SessionKeyValidatorV2KeyRevokedErrorID() common.Hash {
	return common.HexToHash("0x2863dd5cdaeee3db3572cb06d2252df0b2ed5fd16b2fe921c187ba89519247d3")
}

// UnpackKeyRevokedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error KeyRevoked(address key)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackKeyRevokedError(raw []byte) (*SessionKeyValidatorV2KeyRevoked, error) {
	out := new(SessionKeyValidatorV2KeyRevoked)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "KeyRevoked", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2KeyVoid represents a KeyVoid error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2KeyVoid struct {
	Key common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error KeyVoid(address key)
func SessionKeyValidatorV2KeyVoidErrorID() common.Hash {
	return common.HexToHash("0x32b697091cc79e7a4c8084cbb5941cad15713e05a001de0269e1dc44cef7acdf")
}

// UnpackKeyVoidError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error KeyVoid(address key)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackKeyVoidError(raw []byte) (*SessionKeyValidatorV2KeyVoid, error) {
	out := new(SessionKeyValidatorV2KeyVoid)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "KeyVoid", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2MandateExpired represents a MandateExpired error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2MandateExpired struct {
	ValidUntil *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MandateExpired(uint40 validUntil)
func SessionKeyValidatorV2MandateExpiredErrorID() common.Hash {
	return common.HexToHash("0xc87c8dcbc1bd7861b8870f6d766cc6723128ea4e4eb92b46f324e407d101fcfd")
}

// UnpackMandateExpiredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MandateExpired(uint40 validUntil)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackMandateExpiredError(raw []byte) (*SessionKeyValidatorV2MandateExpired, error) {
	out := new(SessionKeyValidatorV2MandateExpired)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "MandateExpired", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2MandateFrozen represents a MandateFrozen error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2MandateFrozen struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MandateFrozen()
func SessionKeyValidatorV2MandateFrozenErrorID() common.Hash {
	return common.HexToHash("0x65be7bcc3f6c02dd4d0f6b82beccc14c55c4aa558ebc25aa4acb6997f0810c20")
}

// UnpackMandateFrozenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MandateFrozen()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackMandateFrozenError(raw []byte) (*SessionKeyValidatorV2MandateFrozen, error) {
	out := new(SessionKeyValidatorV2MandateFrozen)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "MandateFrozen", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2MandateNotFrozen represents a MandateNotFrozen error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2MandateNotFrozen struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MandateNotFrozen()
func SessionKeyValidatorV2MandateNotFrozenErrorID() common.Hash {
	return common.HexToHash("0x936d806f78d591c0c17fbb4ce33692979ca517a2081cf03a2293d54f105cf5dd")
}

// UnpackMandateNotFrozenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MandateNotFrozen()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackMandateNotFrozenError(raw []byte) (*SessionKeyValidatorV2MandateNotFrozen, error) {
	out := new(SessionKeyValidatorV2MandateNotFrozen)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "MandateNotFrozen", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2NoMandate represents a NoMandate error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2NoMandate struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoMandate()
func SessionKeyValidatorV2NoMandateErrorID() common.Hash {
	return common.HexToHash("0x8814cafb972ffe935d06d2f9d694a9a9b1fff44e9706dce2a02056a37ee5142f")
}

// UnpackNoMandateError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoMandate()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackNoMandateError(raw []byte) (*SessionKeyValidatorV2NoMandate, error) {
	out := new(SessionKeyValidatorV2NoMandate)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "NoMandate", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2NoSpender represents a NoSpender error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2NoSpender struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoSpender()
func SessionKeyValidatorV2NoSpenderErrorID() common.Hash {
	return common.HexToHash("0x30dc5bad04d4e4e5f15b9dfe9929b77e494d2df6154fe12e0b1a67fa42bfbb52")
}

// UnpackNoSpenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoSpender()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackNoSpenderError(raw []byte) (*SessionKeyValidatorV2NoSpender, error) {
	out := new(SessionKeyValidatorV2NoSpender)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "NoSpender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2NotAContract represents a NotAContract error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2NotAContract struct {
	Wanted common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAContract(address wanted)
func SessionKeyValidatorV2NotAContractErrorID() common.Hash {
	return common.HexToHash("0x8a8b41ec6b8382733436ac0321a506b0d1e41dc29c8650d1fd1ff17e726ab809")
}

// UnpackNotAContractError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAContract(address wanted)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackNotAContractError(raw []byte) (*SessionKeyValidatorV2NotAContract, error) {
	out := new(SessionKeyValidatorV2NotAContract)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "NotAContract", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2NotAllowedToRevoke represents a NotAllowedToRevoke error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2NotAllowedToRevoke struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAllowedToRevoke(address caller)
func SessionKeyValidatorV2NotAllowedToRevokeErrorID() common.Hash {
	return common.HexToHash("0xc47404b87ed66a2830fa57d0c48032a7f657e15a3d7ef9d12dc5490d6cf26066")
}

// UnpackNotAllowedToRevokeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAllowedToRevoke(address caller)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackNotAllowedToRevokeError(raw []byte) (*SessionKeyValidatorV2NotAllowedToRevoke, error) {
	out := new(SessionKeyValidatorV2NotAllowedToRevoke)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "NotAllowedToRevoke", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2NotEnoughGas represents a NotEnoughGas error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2NotEnoughGas struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotEnoughGas()
func SessionKeyValidatorV2NotEnoughGasErrorID() common.Hash {
	return common.HexToHash("0xdd629f8664827703a13438883cba7294fb2b2057f7fa393127a266a71f468b41")
}

// UnpackNotEnoughGasError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotEnoughGas()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackNotEnoughGasError(raw []byte) (*SessionKeyValidatorV2NotEnoughGas, error) {
	out := new(SessionKeyValidatorV2NotEnoughGas)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "NotEnoughGas", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2NotForThisTarget represents a NotForThisTarget error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2NotForThisTarget struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotForThisTarget()
func SessionKeyValidatorV2NotForThisTargetErrorID() common.Hash {
	return common.HexToHash("0x25181a2dc6dd53a3061fdd9ddfc00bb98ba5ca839c0cb15df13ddea255a0356d")
}

// UnpackNotForThisTargetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotForThisTarget()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackNotForThisTargetError(raw []byte) (*SessionKeyValidatorV2NotForThisTarget, error) {
	out := new(SessionKeyValidatorV2NotForThisTarget)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "NotForThisTarget", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2NotGuardian represents a NotGuardian error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2NotGuardian struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotGuardian(address caller)
func SessionKeyValidatorV2NotGuardianErrorID() common.Hash {
	return common.HexToHash("0xa252c151cd1ee155ad6a596fd962f839a8b963fd05f5e863eca095de2e0b08a4")
}

// UnpackNotGuardianError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotGuardian(address caller)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackNotGuardianError(raw []byte) (*SessionKeyValidatorV2NotGuardian, error) {
	out := new(SessionKeyValidatorV2NotGuardian)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "NotGuardian", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2NotSelf represents a NotSelf error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2NotSelf struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotSelf()
func SessionKeyValidatorV2NotSelfErrorID() common.Hash {
	return common.HexToHash("0x29c3b7ee14a7adaa7fba7b043229509fe963f719303620e91e88c61c6b12de34")
}

// UnpackNotSelfError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotSelf()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackNotSelfError(raw []byte) (*SessionKeyValidatorV2NotSelf, error) {
	out := new(SessionKeyValidatorV2NotSelf)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "NotSelf", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2OpenAllowanceAboveCeiling represents a OpenAllowanceAboveCeiling error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2OpenAllowanceAboveCeiling struct {
	OpenAllowance *big.Int
	Ceiling       *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OpenAllowanceAboveCeiling(uint96 openAllowance, uint96 ceiling)
func SessionKeyValidatorV2OpenAllowanceAboveCeilingErrorID() common.Hash {
	return common.HexToHash("0x6063f5b7ad5abceabc4dd8e510bed2dba5cacc88f7b8d217c1bc149dd3000cf3")
}

// UnpackOpenAllowanceAboveCeilingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OpenAllowanceAboveCeiling(uint96 openAllowance, uint96 ceiling)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackOpenAllowanceAboveCeilingError(raw []byte) (*SessionKeyValidatorV2OpenAllowanceAboveCeiling, error) {
	out := new(SessionKeyValidatorV2OpenAllowanceAboveCeiling)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "OpenAllowanceAboveCeiling", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2OpenAllowanceExceeded represents a OpenAllowanceExceeded error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2OpenAllowanceExceeded struct {
	Wanted    *big.Int
	Remaining *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OpenAllowanceExceeded(uint256 wanted, uint256 remaining)
func SessionKeyValidatorV2OpenAllowanceExceededErrorID() common.Hash {
	return common.HexToHash("0xce872505501809f01fce85623755b4606d2eb1574d49538eb487ca2221f72864")
}

// UnpackOpenAllowanceExceededError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OpenAllowanceExceeded(uint256 wanted, uint256 remaining)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackOpenAllowanceExceededError(raw []byte) (*SessionKeyValidatorV2OpenAllowanceExceeded, error) {
	out := new(SessionKeyValidatorV2OpenAllowanceExceeded)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "OpenAllowanceExceeded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2OperationMalformed represents a OperationMalformed error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2OperationMalformed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OperationMalformed()
func SessionKeyValidatorV2OperationMalformedErrorID() common.Hash {
	return common.HexToHash("0xecb6eb356c6dd2c6df5091c8590fb4f3e4085dba4882215c86f9cfc3374751d3")
}

// UnpackOperationMalformedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OperationMalformed()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackOperationMalformedError(raw []byte) (*SessionKeyValidatorV2OperationMalformed, error) {
	out := new(SessionKeyValidatorV2OperationMalformed)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "OperationMalformed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2PayeeNotAllowed represents a PayeeNotAllowed error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2PayeeNotAllowed struct {
	Payee common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PayeeNotAllowed(address payee)
func SessionKeyValidatorV2PayeeNotAllowedErrorID() common.Hash {
	return common.HexToHash("0xbc2f3a3fb4182e2bbe5a845dfad5d06a181b1974ef0454e1fcedb3fabdfdde73")
}

// UnpackPayeeNotAllowedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PayeeNotAllowed(address payee)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackPayeeNotAllowedError(raw []byte) (*SessionKeyValidatorV2PayeeNotAllowed, error) {
	out := new(SessionKeyValidatorV2PayeeNotAllowed)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "PayeeNotAllowed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2PaymasterNotAllowed represents a PaymasterNotAllowed error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2PaymasterNotAllowed struct {
	Paymaster common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PaymasterNotAllowed(address paymaster)
func SessionKeyValidatorV2PaymasterNotAllowedErrorID() common.Hash {
	return common.HexToHash("0xf5e9c4666b09aa6bd51d5769057d8be385c541ac2089ac73aff407d35da1aa3f")
}

// UnpackPaymasterNotAllowedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PaymasterNotAllowed(address paymaster)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackPaymasterNotAllowedError(raw []byte) (*SessionKeyValidatorV2PaymasterNotAllowed, error) {
	out := new(SessionKeyValidatorV2PaymasterNotAllowed)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "PaymasterNotAllowed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2SafeCastOverflowedUintDowncast represents a SafeCastOverflowedUintDowncast error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2SafeCastOverflowedUintDowncast struct {
	Bits  uint8
	Value *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func SessionKeyValidatorV2SafeCastOverflowedUintDowncastErrorID() common.Hash {
	return common.HexToHash("0x6dfcc6503a32754ce7a89698e18201fc5294fd4aad43edefee786f88423b1a12")
}

// UnpackSafeCastOverflowedUintDowncastError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackSafeCastOverflowedUintDowncastError(raw []byte) (*SessionKeyValidatorV2SafeCastOverflowedUintDowncast, error) {
	out := new(SessionKeyValidatorV2SafeCastOverflowedUintDowncast)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "SafeCastOverflowedUintDowncast", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2SequenceUsed represents a SequenceUsed error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2SequenceUsed struct {
	Sequence *big.Int
	LastUsed *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SequenceUsed(uint40 sequence, uint40 lastUsed)
func SessionKeyValidatorV2SequenceUsedErrorID() common.Hash {
	return common.HexToHash("0x7a7b68c606414571dcc32794cd7fb51992931bd375ccee8e73fdd90fb6fc45a2")
}

// UnpackSequenceUsedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SequenceUsed(uint40 sequence, uint40 lastUsed)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackSequenceUsedError(raw []byte) (*SessionKeyValidatorV2SequenceUsed, error) {
	out := new(SessionKeyValidatorV2SequenceUsed)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "SequenceUsed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2SlotsMustRise represents a SlotsMustRise error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2SlotsMustRise struct {
	Roll  uint8
	First uint32
	End   uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SlotsMustRise(uint8 roll, uint32 first, uint32 end)
func SessionKeyValidatorV2SlotsMustRiseErrorID() common.Hash {
	return common.HexToHash("0x454e5a7406cc92cf9a946513bb1f254492451111e11575dd16e7545e1c75d40f")
}

// UnpackSlotsMustRiseError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SlotsMustRise(uint8 roll, uint32 first, uint32 end)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackSlotsMustRiseError(raw []byte) (*SessionKeyValidatorV2SlotsMustRise, error) {
	out := new(SessionKeyValidatorV2SlotsMustRise)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "SlotsMustRise", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2StockNotFromIssuer represents a StockNotFromIssuer error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2StockNotFromIssuer struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StockNotFromIssuer()
func SessionKeyValidatorV2StockNotFromIssuerErrorID() common.Hash {
	return common.HexToHash("0x82933cb589c446f438fc6abe4265ff7242be6fb0fa73ccc18f6d81302a6a0d46")
}

// UnpackStockNotFromIssuerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StockNotFromIssuer()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackStockNotFromIssuerError(raw []byte) (*SessionKeyValidatorV2StockNotFromIssuer, error) {
	out := new(SessionKeyValidatorV2StockNotFromIssuer)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "StockNotFromIssuer", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2TargetNotAllowed represents a TargetNotAllowed error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2TargetNotAllowed struct {
	Target common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TargetNotAllowed(address target)
func SessionKeyValidatorV2TargetNotAllowedErrorID() common.Hash {
	return common.HexToHash("0xe356c1d338287c7168cd8af7dbb970491fe04915b98d3885c722ec13a201cf65")
}

// UnpackTargetNotAllowedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TargetNotAllowed(address target)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackTargetNotAllowedError(raw []byte) (*SessionKeyValidatorV2TargetNotAllowed, error) {
	out := new(SessionKeyValidatorV2TargetNotAllowed)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "TargetNotAllowed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2TokenRefused represents a TokenRefused error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2TokenRefused struct {
	Answer []byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TokenRefused(bytes answer)
func SessionKeyValidatorV2TokenRefusedErrorID() common.Hash {
	return common.HexToHash("0x9ce7daf51f14b113bfa091547609b381fa4f52a5382d5f1b6bf27087f3b32744")
}

// UnpackTokenRefusedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TokenRefused(bytes answer)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackTokenRefusedError(raw []byte) (*SessionKeyValidatorV2TokenRefused, error) {
	out := new(SessionKeyValidatorV2TokenRefused)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "TokenRefused", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2UnexpectedInstallData represents a UnexpectedInstallData error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2UnexpectedInstallData struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnexpectedInstallData()
func SessionKeyValidatorV2UnexpectedInstallDataErrorID() common.Hash {
	return common.HexToHash("0xd200c34a82fe0860dbda22f2f8b3a4aa6f1ee8c9e4195e5640a160da63d4a169")
}

// UnpackUnexpectedInstallDataError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnexpectedInstallData()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackUnexpectedInstallDataError(raw []byte) (*SessionKeyValidatorV2UnexpectedInstallData, error) {
	out := new(SessionKeyValidatorV2UnexpectedInstallData)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "UnexpectedInstallData", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2WindowInvalid represents a WindowInvalid error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2WindowInvalid struct {
	ValidAfter *big.Int
	ValidUntil *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WindowInvalid(uint40 validAfter, uint40 validUntil)
func SessionKeyValidatorV2WindowInvalidErrorID() common.Hash {
	return common.HexToHash("0x4bb192987bf2034b153b1744133bdfa3ba776827651a5fa070678e569d561eed")
}

// UnpackWindowInvalidError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WindowInvalid(uint40 validAfter, uint40 validUntil)
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackWindowInvalidError(raw []byte) (*SessionKeyValidatorV2WindowInvalid, error) {
	out := new(SessionKeyValidatorV2WindowInvalid)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "WindowInvalid", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2ZeroAmount represents a ZeroAmount error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2ZeroAmount struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAmount()
func SessionKeyValidatorV2ZeroAmountErrorID() common.Hash {
	return common.HexToHash("0x1f2a2005cb66a8e145327e8814e243a0996aec9bfe1e15a495778b1236dbd485")
}

// UnpackZeroAmountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAmount()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackZeroAmountError(raw []byte) (*SessionKeyValidatorV2ZeroAmount, error) {
	out := new(SessionKeyValidatorV2ZeroAmount)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "ZeroAmount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2ZeroIssuer represents a ZeroIssuer error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2ZeroIssuer struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroIssuer()
func SessionKeyValidatorV2ZeroIssuerErrorID() common.Hash {
	return common.HexToHash("0x2a41aa57dfa1c7629460d7de5874cbd3a0c340702cff120e33d5f02694e98938")
}

// UnpackZeroIssuerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroIssuer()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackZeroIssuerError(raw []byte) (*SessionKeyValidatorV2ZeroIssuer, error) {
	out := new(SessionKeyValidatorV2ZeroIssuer)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "ZeroIssuer", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2ZeroPeriod represents a ZeroPeriod error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2ZeroPeriod struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroPeriod()
func SessionKeyValidatorV2ZeroPeriodErrorID() common.Hash {
	return common.HexToHash("0x586e5acb9fa96ab5c7bf0ef5e40227980bda009a4439ecb1cf27a253073a844b")
}

// UnpackZeroPeriodError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroPeriod()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackZeroPeriodError(raw []byte) (*SessionKeyValidatorV2ZeroPeriod, error) {
	out := new(SessionKeyValidatorV2ZeroPeriod)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "ZeroPeriod", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// SessionKeyValidatorV2ZeroSalt represents a ZeroSalt error raised by the SessionKeyValidatorV2 contract.
type SessionKeyValidatorV2ZeroSalt struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroSalt()
func SessionKeyValidatorV2ZeroSaltErrorID() common.Hash {
	return common.HexToHash("0x66a5fa24747b7b231b6b4eec955d4b26bfbd9f1eb7c358134a03a319fef3057f")
}

// UnpackZeroSaltError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroSalt()
func (sessionKeyValidatorV2 *SessionKeyValidatorV2) UnpackZeroSaltError(raw []byte) (*SessionKeyValidatorV2ZeroSalt, error) {
	out := new(SessionKeyValidatorV2ZeroSalt)
	if err := sessionKeyValidatorV2.abi.UnpackIntoInterface(out, "ZeroSalt", raw); err != nil {
		return nil, err
	}
	return out, nil
}
