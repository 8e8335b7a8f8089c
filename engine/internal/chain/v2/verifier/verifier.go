// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package verifier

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

// Roll is an auto generated low-level Go binding around an user-defined struct.
type Roll struct {
	Unit        *big.Int
	First       uint32
	End         uint32
	Kind        uint8
	EpochNumber *big.Int
}

// Standing is an auto generated low-level Go binding around an user-defined struct.
type Standing struct {
	Account        common.Address
	Token          common.Address
	Spender        common.Address
	Issuer         common.Address
	Epoch          [32]byte
	EpochNumber    *big.Int
	MaxKeyCap      *big.Int
	MaxKeyLifetime uint32
	ValidUntil     *big.Int
	PayeeListed    bool
	PayeePayable   bool
	Roll           Roll
}

// VoucherVerifierMetaData contains all meta data concerning the VoucherVerifier contract.
var VoucherVerifierMetaData = bind.MetaData{
	ABI: "[{\"type\":\"function\",\"name\":\"PERMIT2\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"nonceOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"id\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"epochNumber\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"roll\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"slot\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"spent\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"first\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"count\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"bits\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"verify\",\"inputs\":[{\"name\":\"s\",\"type\":\"tuple\",\"internalType\":\"structStanding\",\"components\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"spender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"issuer\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"epoch\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"epochNumber\",\"type\":\"uint24\",\"internalType\":\"uint24\"},{\"name\":\"maxKeyCap\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"maxKeyLifetime\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"validUntil\",\"type\":\"uint40\",\"internalType\":\"uint40\"},{\"name\":\"payeeListed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"payeePayable\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"roll\",\"type\":\"tuple\",\"internalType\":\"structRoll\",\"components\":[{\"name\":\"unit\",\"type\":\"uint96\",\"internalType\":\"uint96\"},{\"name\":\"first\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"end\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"kind\",\"type\":\"uint8\",\"internalType\":\"enumKind\"},{\"name\":\"epochNumber\",\"type\":\"uint24\",\"internalType\":\"uint24\"}]}]},{\"name\":\"hash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"encoded\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"}]",
	ID:  "VoucherVerifier",
	Bin: "0x60a080604052346029573360805261130a908161002e823960805181818161037301526106820152f35b5f80fdfe608060405260033611610010575f80fd5b5f3560e01c8063296cda5114610296578063406f3dfa146102215780636afdd850146101f85763c1f9395114610044575f80fd5b346101655760a03660031901126101655761005d6102fe565b6024356001600160a01b03811691908290036101655760443591600483101561016557606435608435925f945f5b85811061009d57602087604051908152f35b808401808511610125576100b083611263565b1561017c57604051906313f80ad160e21b82528660048301528060081c60248301526020826044816e22d473030f116ddee9f6b43ac78ba35afa918215610171575f92610139575b5060ff161c6001908116145b610111575b60010161008b565b9560ff8711610125576001871b1795610109565b634e487b7160e01b5f52601160045260245ffd5b9091506020813d8211610169575b8161015460209383610325565b8101031261016557519060016100f8565b5f80fd5b3d9150610147565b6040513d5f823e3d90fd5b6040516374a5008160e11b81526004810187905260248101919091526020816044816001600160a01b0388165afa908115610171575f916101be575b50610104565b90506020813d82116101f0575b816101d860209383610325565b8101031261016557518015158103610165575f6101b8565b3d91506101cb565b34610165575f3660031901126101655760206040516e22d473030f116ddee9f6b43ac78ba38152f35b3461016557366003190161024081126101655761020013610165576102243567ffffffffffffffff8111610165573660238201121561016557806004013567ffffffffffffffff81116101655760243691830101116101655761028c60246020920161020435610453565b6040519015158152f35b346101655760a0366003190112610165576102af6102fe565b6024359060ff821682036101655760443562ffffff811681036101655760643560ff81168103610165576084359163ffffffff83168303610165576020946102f69461035b565b604051908152f35b600435906001600160a01b038216820361016557565b359063ffffffff8216820361016557565b90601f8019910116810190811067ffffffffffffffff82111761034757604052565b634e487b7160e01b5f52604160045260245ffd5b9391929360ff60405192602084019260018060a01b037f000000000000000000000000000000000000000000000000000000000000000016845260018060a01b03166040850152166060830152606082526103b7608083610325565b67ffffffffffffffff19915190201692604051926020840194855262ffffff60e81b9060e81b16603884015260ff60f81b9060f81b16603b83015263ffffffff60e01b9060e01b16603c82015260208152610413604082610325565b5190519060208110610423575090565b5f199060200360031b1b1690565b356001600160a01b03811681036101655790565b3560ff811681036101655790565b90602081019161010082019161046883610b12565b64ffffffffff429116111580610af5575b80610ac3575b80610a73575b80610a4b575b806109d3575b1580156107aa575b6107a257600435936001600160a01b03851693848603610165576104bc83610445565b90604051602081017f2a79df8116202c642dd79a97343ba2a91c411b1ced75c79473d301624f680c2c8152604086013560ff8116809103610165576040830152606086013560048110156101655761051381610b49565b60608301526080860135916001600160601b0383168093036101655761067c92608082015263ffffffff61054960a08901610314565b1660a082015263ffffffff61056060c08901610314565b1660c082015260c0815261057560e082610325565b5190209264ffffffffff61059461058e60e08901610b35565b94610b12565b816105a26101208a01610b12565b916001600160601b036040519760208901998a5216604088015216606086015216608084015261014086013560a084015260a083526105e260c084610325565b60206105ed86610431565b946040519560ff838801947f7cdf0bb3492ebf4a95557f724c61c42f480cbed6e9a759a24d25b6df61533aa986528c60408a0152166060880152608435608088015260018060a01b031660a087015260a0865261064b60c087610325565b60405194859383850197518091895e840190838201905f8252519283915e01015f815203601f198101835282610325565b519020917f00000000000000000000000000000000000000000000000000000000000000006064356001600160a01b0381168103610165576106c5906101608401908387610b67565b15610797576106d5826004610c76565b956106df83610445565b9060a4359062ffffff821692838303610165576107689761028094610760945060ff6040519360208501957fa4a8a62e1e9231764fc6876552339136632005b51e58b781838a790d8133931b87526040860152166060840152608083015260a08201528960c082015260c0815261075760e082610325565b51902094610431565b920192610b67565b156107905781811492831561077e575b50505090565b6107889350611062565b5f8080610778565b5050505f90565b505050505050505f90565b505050505f90565b506107b760a08201610b24565b6101a082019063ffffffff806107cc84610b24565b169116111590816109ac575b8161098c575b8161095d575b6107f060808401610b35565b610164356001600160601b03811691828203610165576001600160601b031682149283610926575b836108f9575b836108cb575b50826108a7575b50508161089f575b5080610840575b15610499565b506101c43560048110156101655761085781610b49565b6001811490811561088b575b501561087a5761014435801515811461083a575f80fd5b61012435801515811461083a575f80fd5b6003915061089881610b49565b145f610863565b90505f610833565b6001600160601b039192506108bf6101e08601610b35565b90501611155f8061082b565b6108d6919350610b24565b6101a43563ffffffff8116918282036101655763ffffffff91501610915f610824565b92506101843563ffffffff811690818103610165575063ffffffff61091d85610b24565b1610159261081e565b925060608501356004811015610165576101c4359060048210156101655761094d82610b49565b61095681610b49565b1492610818565b905061096c6101e08301610b35565b6001600160601b038061098160e08601610b35565b1691161115906107e4565b90506001600160601b036109a36101e08401610b35565b161515906107de565b90506109b781610b24565b63ffffffff806109c960c08601610b24565b16911610906107d8565b506001600160601b036109e860e08301610b35565b166109f560c08301610b24565b63ffffffff80610a0760a08601610b24565b1691160363ffffffff81116101255763ffffffff16908181029181830414901517156101255760c435906001600160601b0382169182810361016557501115610491565b50610a5860a08201610b24565b63ffffffff80610a6a60c08501610b24565b1691161061048b565b50610a816101208201610b12565b64ffffffffff80610a9186610b12565b1691160364ffffffffff81116101255760e43563ffffffff8116918282036101655764ffffffffff9150161115610485565b50610ad16101208201610b12565b6101043564ffffffffff8116918282036101655764ffffffffff915016111561047f565b5064ffffffffff610b096101208301610b12565b16421115610479565b3564ffffffffff811681036101655790565b3563ffffffff811681036101655790565b356001600160601b03811681036101655790565b60041115610b5357565b634e487b7160e01b5f52602160045260245ffd5b610c2a90610c4d93949260405160208101917f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f83527f68acbf57629aae8228d084e9bdf56aa9613a70f6b238bed607c093967208799760408301527fad7c5bef027816a800da1736444fb58a807ef4c9603b7848673f7e3a68eb14a5606083015246608083015260018060a01b031660a082015260a08152610c0a60c082610325565b5190206042916040519161190160f01b8352600283015260228201522090565b60208201356001600160ff1b038116923591601b60ff92831c0190911690611288565b50610c5781610b49565b159182610c6357505090565b6001600160a01b03918216911614919050565b610c7f81610431565b610c8883610445565b9060a08301359162ffffff8316830361016557610cbf92610cab60408701610445565b91610cb96101a08801610b24565b9361035b565b6101c0820135600481101561016557610cd790611263565b610e2357610e2092610d5a610cee60208501610431565b60405160208101917f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f83526102208501356040830152610240850135606083015246608083015260018060a01b031660a082015260a08152610d5160c082610325565b51902093610431565b9164ffffffffff610d6e6101c08401610431565b926001600160601b03610d91610200610d8a6101e08501610b35565b9301610b12565b916040519560208701977f7c7c6cdb67a18743f49ec6fa9b35f50d52ed05cbed4cc592e13b44501c1a2267895260018060a01b0316604088015260018060a01b031660608701521660808501525f60a08501521660c083015260e082015260e08152610dff61010082610325565b519020906042916040519161190160f01b8352600283015260228201522090565b90565b610e2092610e3360208401610431565b610e406101e08301610b35565b6001600160601b036040519160208301937f618358ac3db8dc274f0cd8829da7e234bd48cd73c4a740aede1adec9846d06a1855260018060a01b0316604084015216606082015260608152610e96608082610325565b5190209164ffffffffff610ead6101c08401610431565b610eba6102608501610431565b6040519060208201927fd4171c445a74218b01d4fd8af34ff1106580ea1e36ff837e64484bfaa2253b75845260018060a01b0316604083015260018060a01b031660608201525f608082015260808152610f1560a082610325565b51902091610fae610200610fa76040805160208101907f8cad95687ba82c2ce50e74f7b754645e5117c3a5bec8151c0726d5857980a86682527f9ac997416e8ff9d2ff6bebeb7149f65cdae5e32e2b90440b566bb3044041d36a838201524660608201526e22d473030f116ddee9f6b43ac78ba3608082015260808152610f9d60a082610325565b5190209901610431565b9501610b12565b906040519460208601967f51dff6974ad4388c499e7fcfe838d2bd767162553a144098ce20ea661d70c2ee8852604087015260018060a01b0316606086015260808501521660a083015260c082015260c08152610dff60e082610325565b81601f820112156101655780519067ffffffffffffffff82116103475760405192611041601f8401601f191660200185610325565b8284526020838301011161016557815f9260208093018386015e8301015290565b6040516342580cb760e11b81529192906001600160a01b03165f83600481845afa5f938161115c575b5061109857505050505f90565b8260206111589451910120906040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f84527f32ba20807d2fff2dbb34e0bcfa82982565bef566d4c0c633dc57b700b81c34276040840152606083015246608083015260a082015260a0815261111560c082610325565b5190209060405160208101917f1547321c374afde8a591d972a084b071c594c275e36724931ff96c25f2999c838352604082015260408152610dff606082610325565b1490565b9093503d805f833e61116e8183610325565b810160e0828203126101655781516001600160f81b031981160361016557602082015167ffffffffffffffff811161016557816111ac91840161100c565b50604082015167ffffffffffffffff811161016557816111cd91840161100c565b60808301519092906001600160a01b038116036101655760c08101519067ffffffffffffffff8211610165570181601f820112156101655780519067ffffffffffffffff8211610347576020808360051b936040519061122f83870183610325565b8152019282010192831161016557602001905b82821061125357505050925f61108b565b8151815260209182019101611242565b61126c81610b49565b6002811490811561127b575090565b6003915061115881610b49565b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a084116112ff579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa15610171575f516001600160a01b038116156112f557905f905f90565b505f906001905f90565b5050505f916003919056",
}

// VoucherVerifier is an auto generated Go binding around an Ethereum contract.
type VoucherVerifier struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *VoucherVerifier) GetABI() abi.ABI {
	return c.abi
}

// NewVoucherVerifier creates a new instance of VoucherVerifier.
func NewVoucherVerifier() *VoucherVerifier {
	parsed, err := VoucherVerifierMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &VoucherVerifier{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *VoucherVerifier) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackPERMIT2 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6afdd850.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function PERMIT2() view returns(address)
func (voucherVerifier *VoucherVerifier) PackPERMIT2() []byte {
	enc, err := voucherVerifier.abi.Pack("PERMIT2")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPERMIT2 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6afdd850.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function PERMIT2() view returns(address)
func (voucherVerifier *VoucherVerifier) TryPackPERMIT2() ([]byte, error) {
	return voucherVerifier.abi.Pack("PERMIT2")
}

// UnpackPERMIT2 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6afdd850.
//
// Solidity: function PERMIT2() view returns(address)
func (voucherVerifier *VoucherVerifier) UnpackPERMIT2(data []byte) (common.Address, error) {
	out, err := voucherVerifier.abi.Unpack("PERMIT2", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackNonceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x296cda51.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function nonceOf(address account, uint8 id, uint24 epochNumber, uint8 roll, uint32 slot) view returns(bytes32)
func (voucherVerifier *VoucherVerifier) PackNonceOf(account common.Address, id uint8, epochNumber *big.Int, roll uint8, slot uint32) []byte {
	enc, err := voucherVerifier.abi.Pack("nonceOf", account, id, epochNumber, roll, slot)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackNonceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x296cda51.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function nonceOf(address account, uint8 id, uint24 epochNumber, uint8 roll, uint32 slot) view returns(bytes32)
func (voucherVerifier *VoucherVerifier) TryPackNonceOf(account common.Address, id uint8, epochNumber *big.Int, roll uint8, slot uint32) ([]byte, error) {
	return voucherVerifier.abi.Pack("nonceOf", account, id, epochNumber, roll, slot)
}

// UnpackNonceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x296cda51.
//
// Solidity: function nonceOf(address account, uint8 id, uint24 epochNumber, uint8 roll, uint32 slot) view returns(bytes32)
func (voucherVerifier *VoucherVerifier) UnpackNonceOf(data []byte) ([32]byte, error) {
	out, err := voucherVerifier.abi.Unpack("nonceOf", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackSpent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc1f93951.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function spent(address token, address account, uint8 kind, bytes32 first, uint256 count) view returns(uint256 bits)
func (voucherVerifier *VoucherVerifier) PackSpent(token common.Address, account common.Address, kind uint8, first [32]byte, count *big.Int) []byte {
	enc, err := voucherVerifier.abi.Pack("spent", token, account, kind, first, count)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSpent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc1f93951.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function spent(address token, address account, uint8 kind, bytes32 first, uint256 count) view returns(uint256 bits)
func (voucherVerifier *VoucherVerifier) TryPackSpent(token common.Address, account common.Address, kind uint8, first [32]byte, count *big.Int) ([]byte, error) {
	return voucherVerifier.abi.Pack("spent", token, account, kind, first, count)
}

// UnpackSpent is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc1f93951.
//
// Solidity: function spent(address token, address account, uint8 kind, bytes32 first, uint256 count) view returns(uint256 bits)
func (voucherVerifier *VoucherVerifier) UnpackSpent(data []byte) (*big.Int, error) {
	out, err := voucherVerifier.abi.Unpack("spent", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackVerify is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x406f3dfa.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function verify((address,address,address,address,bytes32,uint24,uint96,uint32,uint40,bool,bool,(uint96,uint32,uint32,uint8,uint24)) s, bytes32 hash, bytes encoded) view returns(bool)
func (voucherVerifier *VoucherVerifier) PackVerify(s Standing, hash [32]byte, encoded []byte) []byte {
	enc, err := voucherVerifier.abi.Pack("verify", s, hash, encoded)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVerify is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x406f3dfa.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function verify((address,address,address,address,bytes32,uint24,uint96,uint32,uint40,bool,bool,(uint96,uint32,uint32,uint8,uint24)) s, bytes32 hash, bytes encoded) view returns(bool)
func (voucherVerifier *VoucherVerifier) TryPackVerify(s Standing, hash [32]byte, encoded []byte) ([]byte, error) {
	return voucherVerifier.abi.Pack("verify", s, hash, encoded)
}

// UnpackVerify is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x406f3dfa.
//
// Solidity: function verify((address,address,address,address,bytes32,uint24,uint96,uint32,uint40,bool,bool,(uint96,uint32,uint32,uint8,uint24)) s, bytes32 hash, bytes encoded) view returns(bool)
func (voucherVerifier *VoucherVerifier) UnpackVerify(data []byte) (bool, error) {
	out, err := voucherVerifier.abi.Unpack("verify", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}
