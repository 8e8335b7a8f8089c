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
	Bin: "0x60a0806040523460295733608052611363908161002e823960805181818161037601526106880152f35b5f80fdfe608060405260033611610010575f80fd5b5f3560e01c8063296cda5114610296578063406f3dfa146102215780636afdd850146101f85763c1f9395114610044575f80fd5b346101655760a03660031901126101655761005d6102fe565b6024356001600160a01b03811691908290036101655760443591600483101561016557606435608435925f945f5b85811061009d57602087604051908152f35b808401808511610125576100b08361129b565b1561017c57604051906313f80ad160e21b82528660048301528060081c60248301526020826044816e22d473030f116ddee9f6b43ac78ba35afa918215610171575f92610139575b5060ff161c6001908116145b610111575b60010161008b565b9560ff8711610125576001871b1795610109565b634e487b7160e01b5f52601160045260245ffd5b9091506020813d8211610169575b8161015460209383610325565b8101031261016557519060016100f8565b5f80fd5b3d9150610147565b6040513d5f823e3d90fd5b6040516374a5008160e11b81526004810187905260248101919091526020816044816001600160a01b0388165afa908115610171575f916101be575b50610104565b90506020813d82116101f0575b816101d860209383610325565b8101031261016557518015158103610165575f6101b8565b3d91506101cb565b34610165575f3660031901126101655760206040516e22d473030f116ddee9f6b43ac78ba38152f35b3461016557366003190161024081126101655761020013610165576102243567ffffffffffffffff8111610165573660238201121561016557806004013567ffffffffffffffff81116101655760243691830101116101655761028c60246020920161020435610459565b6040519015158152f35b346101655760a0366003190112610165576102af6102fe565b6024359060ff821682036101655760443562ffffff811681036101655760643560ff81168103610165576084359163ffffffff83168303610165576020946102f69461035b565b604051908152f35b600435906001600160a01b038216820361016557565b359063ffffffff8216820361016557565b90601f8019910116810190811067ffffffffffffffff82111761034757604052565b634e487b7160e01b5f52604160045260245ffd5b9391929360ff60405192602084019246845260018060a01b037f000000000000000000000000000000000000000000000000000000000000000016604086015260018060a01b03166060850152166080830152608082526103bd60a083610325565b67ffffffffffffffff19915190201692604051926020840194855262ffffff60e81b9060e81b16603884015260ff60f81b9060f81b16603b83015263ffffffff60e01b9060e01b16603c82015260208152610419604082610325565b5190519060208110610429575090565b5f199060200360031b1b1690565b356001600160a01b03811681036101655790565b3560ff811681036101655790565b90602081019161010082019161046e83610b18565b64ffffffffff429116111580610afb575b80610ac9575b80610a79575b80610a51575b806109d9575b1580156107b0575b6107a857600435936001600160a01b03851693848603610165576104c28361044b565b90604051602081017f2a79df8116202c642dd79a97343ba2a91c411b1ced75c79473d301624f680c2c8152604086013560ff8116809103610165576040830152606086013560048110156101655761051981610b4f565b60608301526080860135916001600160601b0383168093036101655761068292608082015263ffffffff61054f60a08901610314565b1660a082015263ffffffff61056660c08901610314565b1660c082015260c0815261057b60e082610325565b5190209264ffffffffff61059a61059460e08901610b3b565b94610b18565b816105a86101208a01610b18565b916001600160601b036040519760208901998a5216604088015216606086015216608084015261014086013560a084015260a083526105e860c084610325565b60206105f386610437565b946040519560ff838801947f7cdf0bb3492ebf4a95557f724c61c42f480cbed6e9a759a24d25b6df61533aa986528c60408a0152166060880152608435608088015260018060a01b031660a087015260a0865261065160c087610325565b60405194859383850197518091895e840190838201905f8252519283915e01015f815203601f198101835282610325565b519020917f00000000000000000000000000000000000000000000000000000000000000006064356001600160a01b0381168103610165576106cb906101608401908387610b6d565b1561079d576106db826004610c64565b956106e58361044b565b9060a4359062ffffff8216928383036101655761076e9761028094610766945060ff6040519360208501957fa4a8a62e1e9231764fc6876552339136632005b51e58b781838a790d8133931b87526040860152166060840152608083015260a08201528960c082015260c0815261075d60e082610325565b51902094610437565b920192610b6d565b1561079657818114928315610784575b50505090565b61078e9350611038565b5f808061077e565b5050505f90565b505050505050505f90565b505050505f90565b506107bd60a08201610b2a565b6101a082019063ffffffff806107d284610b2a565b169116111590816109b2575b81610992575b81610963575b6107f660808401610b3b565b610164356001600160601b03811691828203610165576001600160601b03168214928361092c575b836108ff575b836108d1575b50826108ad575b5050816108a5575b5080610846575b1561049f565b506101c43560048110156101655761085d81610b4f565b60018114908115610891575b501561088057610144358015158114610840575f80fd5b610124358015158114610840575f80fd5b6003915061089e81610b4f565b145f610869565b90505f610839565b6001600160601b039192506108c56101e08601610b3b565b90501611155f80610831565b6108dc919350610b2a565b6101a43563ffffffff8116918282036101655763ffffffff91501610915f61082a565b92506101843563ffffffff811690818103610165575063ffffffff61092385610b2a565b16101592610824565b925060608501356004811015610165576101c4359060048210156101655761095382610b4f565b61095c81610b4f565b149261081e565b90506109726101e08301610b3b565b6001600160601b038061098760e08601610b3b565b1691161115906107ea565b90506001600160601b036109a96101e08401610b3b565b161515906107e4565b90506109bd81610b2a565b63ffffffff806109cf60c08601610b2a565b16911610906107de565b506001600160601b036109ee60e08301610b3b565b166109fb60c08301610b2a565b63ffffffff80610a0d60a08601610b2a565b1691160363ffffffff81116101255763ffffffff16908181029181830414901517156101255760c435906001600160601b0382169182810361016557501115610497565b50610a5e60a08201610b2a565b63ffffffff80610a7060c08501610b2a565b16911610610491565b50610a876101208201610b18565b64ffffffffff80610a9786610b18565b1691160364ffffffffff81116101255760e43563ffffffff8116918282036101655764ffffffffff915016111561048b565b50610ad76101208201610b18565b6101043564ffffffffff8116918282036101655764ffffffffff9150161115610485565b5064ffffffffff610b0f6101208301610b18565b1642111561047f565b3564ffffffffff811681036101655790565b3563ffffffff811681036101655790565b356001600160601b03811681036101655790565b60041115610b5957565b634e487b7160e01b5f52602160045260245ffd5b610c1890610c3b93949260405160208101917f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f83527f68acbf57629aae8228d084e9bdf56aa9613a70f6b238bed607c093967208799760408301527fad7c5bef027816a800da1736444fb58a807ef4c9603b7848673f7e3a68eb14a5606083015246608083015260018060a01b031660a082015260a08152610c1060c082610325565b5190206112c4565b60208201356001600160ff1b038116923591601b60ff92831c01909116906112e1565b50610c4581610b4f565b159182610c5157505090565b6001600160a01b03918216911614919050565b610c6d81610437565b610c768361044b565b9060a08301359162ffffff8316830361016557610cad92610c996040870161044b565b91610ca76101a08801610b2a565b9361035b565b6101c0820135600481101561016557610cc59061129b565b610df957610df692610d48610cdc60208501610437565b60405160208101917f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f83526102208501356040830152610240850135606083015246608083015260018060a01b031660a082015260a08152610d3f60c082610325565b51902093610437565b9164ffffffffff610d5c6101c08401610437565b926001600160601b03610d7f610200610d786101e08501610b3b565b9301610b18565b916040519560208701977f7c7c6cdb67a18743f49ec6fa9b35f50d52ed05cbed4cc592e13b44501c1a2267895260018060a01b0316604088015260018060a01b031660608701521660808501525f60a08501521660c083015260e082015260e08152610ded61010082610325565b519020906112c4565b90565b610df692610e0960208401610437565b610e166101e08301610b3b565b6001600160601b036040519160208301937f618358ac3db8dc274f0cd8829da7e234bd48cd73c4a740aede1adec9846d06a1855260018060a01b0316604084015216606082015260608152610e6c608082610325565b5190209164ffffffffff610e836101c08401610437565b610e906102608501610437565b6040519060208201927fd4171c445a74218b01d4fd8af34ff1106580ea1e36ff837e64484bfaa2253b75845260018060a01b0316604083015260018060a01b031660608201525f608082015260808152610eeb60a082610325565b51902091610f84610200610f7d6040805160208101907f8cad95687ba82c2ce50e74f7b754645e5117c3a5bec8151c0726d5857980a86682527f9ac997416e8ff9d2ff6bebeb7149f65cdae5e32e2b90440b566bb3044041d36a838201524660608201526e22d473030f116ddee9f6b43ac78ba3608082015260808152610f7360a082610325565b5190209901610437565b9501610b18565b906040519460208601967f51dff6974ad4388c499e7fcfe838d2bd767162553a144098ce20ea661d70c2ee8852604087015260018060a01b0316606086015260808501521660a083015260c082015260c08152610ded60e082610325565b81601f820112156101655780519067ffffffffffffffff82116103475760405192611017601f8401601f191660200185610325565b8284526020838301011161016557815f9260208093018386015e8301015290565b6040516342580cb760e11b81526001600160a01b0391909116905f81600481855afa5f9181611194575b5061106f57505050505f90565b60208151910120906040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f84527f32ba20807d2fff2dbb34e0bcfa82982565bef566d4c0c633dc57b700b81c34276040840152606083015246608083015260a082015260a081526110e860c082610325565b51902061113760405160208101907f1547321c374afde8a591d972a084b071c594c275e36724931ff96c25f2999c8382528560408201526040815261112e606082610325565b519020826112c4565b82149283156111465750505090565b61118b92935060405160208101917f983e65e5148e570cd828ead231ee759a8d7958721a768f93bc4483ba005c32de8352604082015260408152610ded606082610325565b145f808061077e565b9091503d805f833e6111a68183610325565b810160e0828203126101655781516001600160f81b031981160361016557602082015167ffffffffffffffff811161016557816111e4918401610fe2565b50604082015167ffffffffffffffff81116101655781611205918401610fe2565b60808301519092906001600160a01b038116036101655760c08101519067ffffffffffffffff8211610165570181601f820112156101655780519067ffffffffffffffff8211610347576020808360051b936040519061126783870183610325565b8152019282010192831161016557602001905b82821061128b57505050905f611062565b815181526020918201910161127a565b6112a481610b4f565b600281149081156112b3575090565b600391506112c081610b4f565b1490565b6042916040519161190160f01b8352600283015260228201522090565b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a08411611358579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa15610171575f516001600160a01b0381161561134e57905f905f90565b505f906001905f90565b5050505f916003919056",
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
