// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package refaccount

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

// ReferenceAccountMetaData contains all meta data concerning the ReferenceAccount contract.
var ReferenceAccountMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"owner_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"entryPoint_\",\"type\":\"address\",\"internalType\":\"contractIEntryPoint\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"fallback\",\"stateMutability\":\"payable\"},{\"type\":\"receive\",\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"accountId\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"entryPoint\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIEntryPoint\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"execute\",\"inputs\":[{\"name\":\"mode\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"executionCalldata\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"executeFromExecutor\",\"inputs\":[{\"name\":\"mode\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"executionCalldata\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"returnData\",\"type\":\"bytes[]\",\"internalType\":\"bytes[]\"}],\"stateMutability\":\"payable\"},{\"type\":\"function\",\"name\":\"getNonce\",\"inputs\":[{\"name\":\"key\",\"type\":\"uint192\",\"internalType\":\"uint192\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getNonce\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"installModule\",\"inputs\":[{\"name\":\"moduleTypeId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"initData\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"isModuleInstalled\",\"inputs\":[{\"name\":\"moduleTypeId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"additionalContext\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isValidSignature\",\"inputs\":[{\"name\":\"hash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"owner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"supportsExecutionMode\",\"inputs\":[{\"name\":\"encodedMode\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"supportsModule\",\"inputs\":[{\"name\":\"moduleTypeId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"uninstallModule\",\"inputs\":[{\"name\":\"moduleTypeId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"deInitData\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"validateUserOp\",\"inputs\":[{\"name\":\"userOp\",\"type\":\"tuple\",\"internalType\":\"structPackedUserOperation\",\"components\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"nonce\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"initCode\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"callData\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"accountGasLimits\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"preVerificationGas\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gasFees\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"paymasterAndData\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"signature\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]},{\"name\":\"userOpHash\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"missingAccountFunds\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"ERC7579TryExecuteFail\",\"inputs\":[{\"name\":\"batchExecutionIndex\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"returndata\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ModuleInstalled\",\"inputs\":[{\"name\":\"moduleTypeId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"module\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ModuleUninstalled\",\"inputs\":[{\"name\":\"moduleTypeId\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"module\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AccountUnauthorized\",\"inputs\":[{\"name\":\"sender\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC7579AlreadyInstalledModule\",\"inputs\":[{\"name\":\"moduleTypeId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC7579CannotDecodeFallbackData\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ERC7579DecodingError\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ERC7579MismatchedModuleTypeId\",\"inputs\":[{\"name\":\"moduleTypeId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC7579MissingFallbackHandler\",\"inputs\":[{\"name\":\"selector\",\"type\":\"bytes4\",\"internalType\":\"bytes4\"}]},{\"type\":\"error\",\"name\":\"ERC7579UninstalledModule\",\"inputs\":[{\"name\":\"moduleTypeId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"module\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ERC7579UnsupportedCallType\",\"inputs\":[{\"name\":\"callType\",\"type\":\"bytes1\",\"internalType\":\"CallType\"}]},{\"type\":\"error\",\"name\":\"ERC7579UnsupportedExecType\",\"inputs\":[{\"name\":\"execType\",\"type\":\"bytes1\",\"internalType\":\"ExecType\"}]},{\"type\":\"error\",\"name\":\"ERC7579UnsupportedModuleType\",\"inputs\":[{\"name\":\"moduleTypeId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"FailedCall\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"OutOfRangeAccess\",\"inputs\":[]}]",
	ID:  "ReferenceAccount",
	Bin: "0x60c0346100af57601f611a2938819003918201601f19168301916001600160401b038311848410176100b35780849260409485528339810103126100af578051906001600160a01b03821682036100af5760200151906001600160a01b03821682036100af5760805260a05260405161196190816100c8823960805181818161080f0152610f96015260a0518181816101f30152818161032701528181610892015281816109100152610fd90152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe608060405260033611610025575b36156100235761001b611415565b602081519101f35b005b5f5f3560e01c8063112d3a7d14610b4c5780631626ba7e14610b2157806319822f7c146108cb5780633e1b0812146108335780638da5cb5b146107f05780639517e29f146105885780639cfd7cff14610523578063a71763a81461034b578063b0d691fe14610307578063d03c791414610270578063d087d288146101b8578063d691c96414610114578063e9ae5c53146100f55763f2dc691d146100ca575061000d565b346100f25760203660031901126100f25760206100e8600435610ef1565b6040519015158152f35b80fd5b5061011061010236610bdd565b9161010b610f8c565b61109f565b5080f35b5061011e36610bdd565b9061012b93929333610c52565b156101a05761013a929361109f565b906040519182916020830160208452825180915260408401602060408360051b870101940192905b82821061017157505050500390f35b919360019193955060206101908192603f198a82030186528851610c0d565b9601920192018594939192610162565b604483631343d68d60e01b8152600260045233602452fd5b50346100f257806003193601126100f25760405190631aab3f0d60e11b82523060048301528060248301526020826044816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa908115610264579061022d575b604051908152602090f35b506020813d60201161025c575b8161024760209383610d1c565b810103126102585760209051610222565b5f80fd5b3d915061023a565b604051903d90823e3d90fd5b50346100f25760203660031901126100f25760206004356001600160f81b031981811680159260081b9091169082156102f9575b82156102e7575b50816102bd575b506040519015158152f35b6001600160f81b0319168015915081156102d9575b50826102b2565b600160f81b915014826102d2565b6001600160f81b0319149150836102ab565b600160f81b811492506102a4565b50346100f257806003193601126100f25760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b50346100f2578061037361035e36610b96565b61036c959395949294610f8c565b3691610ebb565b6103858461038081610ef1565b611001565b60018403610479576103a983856103a46001600160a01b0383166117d6565b611076565b6001600160a01b038316803b1561046a576103ff83929183926040519485809481937f8a91b0e3000000000000000000000000000000000000000000000000000000008352602060048401526024830190610c0d565b03925af1801561046e57610455575b5050604080519283526001600160a01b0390911660208301527f341347516a9de374859dfda710fa4828b2d48cb57d4fbe4c1149612b8e02276e9190819081015b0390a180f35b8161045f91610d1c565b61046a57825f61040e565b8280fd5b6040513d84823e3d90fd5b6002840361049d5761049883856103a46001600160a01b038316611711565b6103a9565b600384036103a9576104b76001600160e01b0319916114c0565b911680835260046020526104ee84866001600160a01b036040872054166001600160a01b0383168091149081610519575b50611076565b825260046020526040822073ffffffffffffffffffffffffffffffffffffffff1981541690556103a9565b905015155f6104e8565b50346100f257806003193601126100f25750610584604051610546604082610d1c565b601681527f7075727365722e7265666572656e63652e312e302e30000000000000000000006020820152604051918291602083526020830190610c0d565b0390f35b5034610258576105a79061059b36610b96565b61036c95929395610f8c565b6105b48461038081610ef1565b6001600160a01b0382166040517fecd05961000000000000000000000000000000000000000000000000000000008152856004820152602081602481855afa9081156106f6575f916107b5575b5015610786576001850361070157610622838661061d846116c0565b611034565b803b156102585761066e5f929183926040519485809481937f6d61fe70000000000000000000000000000000000000000000000000000000008352602060048401526024830190610c0d565b03925af180156106f6576106c2575b50604080519384526001600160a01b03909116602084015290917fd21d0b289f126c4b473ea641963e766833c2f13866e4ff480abd787c100ef123918190810161044f565b7fd21d0b289f126c4b473ea641963e766833c2f13866e4ff480abd787c100ef12392505f6106ef91610d1c565b5f9161067d565b6040513d5f823e3d90fd5b6002850361071c57610717838661061d84611650565b610622565b60038503610622576107366001600160e01b0319926114c0565b9216805f52600460205261075984876001600160a01b0360405f20541615611034565b5f52600460205260405f208173ffffffffffffffffffffffffffffffffffffffff19825416179055610622565b847f8f89476f000000000000000000000000000000000000000000000000000000005f5260045260245260445ffd5b90506020813d6020116107e8575b816107d060209383610d1c565b8101031261025857518015158103610258575f610601565b3d91506107c3565b34610258575f3660031901126102585760206040516001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168152f35b346102585760203660031901126102585760043577ffffffffffffffffffffffffffffffffffffffffffffffff81168091036102585760405190631aab3f0d60e11b825230600483015260248201526020816044816001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000165afa80156106f6575f9061022d57604051908152602090f35b346102585760603660031901126102585760043567ffffffffffffffff8111610258578060040190610120600319823603011261025857604435906001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000163303610af5576101048101926109468482610e6c565b505060248201358060601c9061095b82610c31565b15610ae557604051957f970032030000000000000000000000000000000000000000000000000000000087526040600488015283356001600160a01b038116810361025857610a668895610a535f94610a4d60209a8a986001600160a01b038a981660448901526064880152610a3a60e4610a146109f58a60846101206109e5604489018d610f5a565b92909301526101648d0191610d52565b610a02606486018a610f5a565b8c83036043190160a48e015290610d52565b92608481013560c48b015260a4810135828b015260c48101356101048b01520186610f5a565b888303604319016101248a015290610d52565b92610f5a565b8483036043190161014486015290610d52565b602435602483015203925af180156106f6575f90610ab2575b60209250905b80610a94575b50604051908152f35b5f8080809381604051610aa78982610d1c565b52335af15082610a8b565b506020823d602011610add575b81610acc60209383610d1c565b810103126102585760209151610a7f565b3d9150610abf565b5050505060209150600190610a85565b7f7cf8632b000000000000000000000000000000000000000000000000000000005f523360045260245ffd5b34610258576020610b3a610b3436610bdd565b91610d72565b6001600160e01b031960405191168152f35b346102585760206100e8610b5f36610b96565b92919091610c70565b9181601f840112156102585782359167ffffffffffffffff8311610258576020838186019501011161025857565b606060031982011261025857600435916024356001600160a01b038116810361025857916044359067ffffffffffffffff821161025857610bd991600401610b68565b9091565b90604060031983011261025857600435916024359067ffffffffffffffff821161025857610bd991600401610b68565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b6001600160a01b03610c4f91165f52600160205260405f2054151590565b90565b6001600160a01b03610c4f91165f52600360205260405f2054151590565b91909160018114610cfb5760028114610cda57600314610c91575050505f90565b600383119283610ca2575b50505090565b90919250600411610258576001600160e01b03199035165f5260046020526001600160a01b038060405f2054169116145f8080610c9c565b5050610c4f91506001600160a01b03165f52600360205260405f2054151590565b5050610c4f91506001600160a01b03165f52600160205260405f2054151590565b90601f8019910116810190811067ffffffffffffffff821117610d3e57604052565b634e487b7160e01b5f52604160045260245ffd5b908060209392818452848401375f828201840152601f01601f1916010190565b90916014811015610d8d575b5050506001600160e01b031990565b610d978184610f1a565b60601c8160141161025857610dab81610c31565b610db6575b50610d7e565b610e0e93602093604051958694859384937ff551e2ee00000000000000000000000000000000000000000000000000000000855233600486015260248501526060604485015260146064850192601319019101610d52565b03915afa5f9181610e27575b50610c4f57808080610db0565b9091506020813d602011610e64575b81610e4360209383610d1c565b8101031261025857516001600160e01b03198116810361025857905f610e1a565b3d9150610e36565b903590601e1981360301821215610258570180359067ffffffffffffffff82116102585760200191813603831361025857565b67ffffffffffffffff8111610d3e57601f01601f191660200190565b929192610ec782610e9f565b91610ed56040519384610d1c565b829481845281830111610258578281602093845f960137010152565b60018114908115610f0f575b8115610f07575090565b600391501490565b600281149150610efd565b356bffffffffffffffffffffffff19811692919060148210610f3a575050565b6bffffffffffffffffffffffff1960149290920360031b82901b16169150565b9035601e198236030181121561025857016020813591019167ffffffffffffffff821161025857813603831361025857565b6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000163303610fbe57565b3033141580610fce575b610af557565b506001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016331415610fc8565b156110095750565b7f60fa2b23000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b1561103d575050565b6001600160a01b0392507f95d48a5b000000000000000000000000000000000000000000000000000000005f526004521660245260445ffd5b1561107f575050565b6001600160a01b039250631343d68d60e01b5f526004521660245260445ffd5b6001600160f81b03198181169493929160081b1684156113a657600160f81b851461121a576001600160f81b031985146110ff57847fb1be6a96000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b909192935061110e8383610f1a565b60601c9280601411610258575f80916001600160f81b03199461112f6115aa565b9680158414611214575030915b60405191601319820190601401833781018360131982015281601319910301915af49061116761187b565b9283911680611193575061117a91611922565b505b611185826115e4565b5261118f816115e4565b5090565b9050600160f81b81036111e9575061117c577f2eea2f51f83910481f4b5ba28b7003a6e045d4b59f67dfff8d4c9011940500896040515f815260406020820152806111e16040820185610c0d565b0390a161117c565b7f23a24085000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b9161113c565b9293509060208110611368578060201161025857813591601f1982018311611368576020830180841161025857821061025857820160209181359367ffffffffffffffff8511918215611390575b5050611368576020019061127b83611592565b936112896040519586610d1c565b838552601f1961129885611592565b01825f5b828110611358575050505f5b8481106112b757505050505090565b6112c2818686611619565b35906001600160a01b03821691828103610258575f8060019461133693896113066112fc888e8d6112f4838388611619565b013594611619565b6040810190610e6c565b929093158514611352575030925b826040519384928337810185815203925af161132e61187b565b9085846118aa565b6113408289611605565b5261134b8188611605565b50016112a8565b92611314565b606082828a01015201839061129c565b7feb0bcc5d000000000000000000000000000000000000000000000000000000005f5260045ffd5b600586901b919003601f19011090505f80611268565b909293506113b48284610f1a565b60601c9282603411610258575f809161117c9460148201356113d46115aa565b978015851461140f575030925b60405192839160331982019060340183376033199082010185815203925af161140861187b565b915f6118aa565b926113e1565b6001600160e01b03195f3516805f5260046020526001600160a01b0360405f20541690811561149557505f809160405160208101903684833761147160146020833681013360601b838201520301600b19810184520182610d1c565b519134905af1156106f6576040513d81523d5f602083013e60203d82010160405290565b7faf5a7203000000000000000000000000000000000000000000000000000000005f5260045260245ffd5b9060038251111561156a5781516020830151906001600160e01b03198216916004821061154c575b5080600410816004180281189384820391821161153857602061150a83610e9f565b956115186040519788610d1c565b83875261152484610e9f565b8783019390601f19013685370101905e9190565b634e487b7160e01b5f52601160045260245ffd5b8192506001600160e01b0319809260040360031b1b1616905f6114e8565b7ffa298711000000000000000000000000000000000000000000000000000000005f5260045ffd5b67ffffffffffffffff8111610d3e5760051b60200190565b604080519091906115bb8382610d1c565b6001815291601f1901825f5b8281106115d357505050565b8060606020809385010152016115c7565b8051156115f15760200190565b634e487b7160e01b5f52603260045260245ffd5b80518210156115f15760209160051b010190565b91908110156115f15760051b81013590605e1981360301821215610258570190565b80548210156115f1575f5260205f2001905f90565b805f52600360205260405f2054155f146116bb5760025468010000000000000000811015610d3e576116a461168e826001859401600255600261163b565b819391549060031b91821b915f19901b19161790565b9055600254905f52600360205260405f2055600190565b505f90565b805f52600160205260405f2054155f146116bb575f5468010000000000000000811015610d3e576116fb61168e8260018594015f555f61163b565b90555f54905f52600160205260405f2055600190565b5f8181526003602052604090205480156117d0575f198101818111611538576002545f1981019190821161153857818103611798575b5050506002548015611784575f190161176181600261163b565b8154905f199060031b1b191690556002555f5260036020525f6040812055600190565b634e487b7160e01b5f52603160045260245ffd5b6117ba6117a961168e93600261163b565b90549060031b1c928392600261163b565b90555f52600360205260405f20555f8080611747565b50505f90565b5f8181526001602052604090205480156117d0575f198101818111611538575f545f1981019190821161153857818103611845575b5050505f548015611784575f1901611823815f61163b565b8154905f199060031b1b191690555f555f5260016020525f6040812055600190565b61186561185561168e935f61163b565b90549060031b1c9283925f61163b565b90555f52600160205260405f20555f808061180b565b3d156118a5573d9061188c82610e9f565b9161189a6040519384610d1c565b82523d5f602084013e565b606090565b9183916001600160f81b031916806118c7575061118f9250611922565b909150600160f81b81036111e95750156118df575090565b7f2eea2f51f83910481f4b5ba28b7003a6e045d4b59f67dfff8d4c90119405008990604051908152604060208201528061191c6040820185610c0d565b0390a190565b1561192a5790565b80511561193957602081519101fd5b7fd6bda275000000000000000000000000000000000000000000000000000000005f5260045ffd",
}

// ReferenceAccount is an auto generated Go binding around an Ethereum contract.
type ReferenceAccount struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *ReferenceAccount) GetABI() abi.ABI {
	return c.abi
}

// NewReferenceAccount creates a new instance of ReferenceAccount.
func NewReferenceAccount() *ReferenceAccount {
	parsed, err := ReferenceAccountMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &ReferenceAccount{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *ReferenceAccount) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address owner_, address entryPoint_) returns()
func (referenceAccount *ReferenceAccount) PackConstructor(owner_ common.Address, entryPoint_ common.Address) []byte {
	enc, err := referenceAccount.abi.Pack("", owner_, entryPoint_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackAccountId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9cfd7cff.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function accountId() pure returns(string)
func (referenceAccount *ReferenceAccount) PackAccountId() []byte {
	enc, err := referenceAccount.abi.Pack("accountId")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAccountId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9cfd7cff.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function accountId() pure returns(string)
func (referenceAccount *ReferenceAccount) TryPackAccountId() ([]byte, error) {
	return referenceAccount.abi.Pack("accountId")
}

// UnpackAccountId is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x9cfd7cff.
//
// Solidity: function accountId() pure returns(string)
func (referenceAccount *ReferenceAccount) UnpackAccountId(data []byte) (string, error) {
	out, err := referenceAccount.abi.Unpack("accountId", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackEntryPoint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb0d691fe.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function entryPoint() view returns(address)
func (referenceAccount *ReferenceAccount) PackEntryPoint() []byte {
	enc, err := referenceAccount.abi.Pack("entryPoint")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEntryPoint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb0d691fe.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function entryPoint() view returns(address)
func (referenceAccount *ReferenceAccount) TryPackEntryPoint() ([]byte, error) {
	return referenceAccount.abi.Pack("entryPoint")
}

// UnpackEntryPoint is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb0d691fe.
//
// Solidity: function entryPoint() view returns(address)
func (referenceAccount *ReferenceAccount) UnpackEntryPoint(data []byte) (common.Address, error) {
	out, err := referenceAccount.abi.Unpack("entryPoint", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackExecute is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe9ae5c53.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function execute(bytes32 mode, bytes executionCalldata) payable returns()
func (referenceAccount *ReferenceAccount) PackExecute(mode [32]byte, executionCalldata []byte) []byte {
	enc, err := referenceAccount.abi.Pack("execute", mode, executionCalldata)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackExecute is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe9ae5c53.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function execute(bytes32 mode, bytes executionCalldata) payable returns()
func (referenceAccount *ReferenceAccount) TryPackExecute(mode [32]byte, executionCalldata []byte) ([]byte, error) {
	return referenceAccount.abi.Pack("execute", mode, executionCalldata)
}

// PackExecuteFromExecutor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd691c964.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function executeFromExecutor(bytes32 mode, bytes executionCalldata) payable returns(bytes[] returnData)
func (referenceAccount *ReferenceAccount) PackExecuteFromExecutor(mode [32]byte, executionCalldata []byte) []byte {
	enc, err := referenceAccount.abi.Pack("executeFromExecutor", mode, executionCalldata)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackExecuteFromExecutor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd691c964.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function executeFromExecutor(bytes32 mode, bytes executionCalldata) payable returns(bytes[] returnData)
func (referenceAccount *ReferenceAccount) TryPackExecuteFromExecutor(mode [32]byte, executionCalldata []byte) ([]byte, error) {
	return referenceAccount.abi.Pack("executeFromExecutor", mode, executionCalldata)
}

// UnpackExecuteFromExecutor is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd691c964.
//
// Solidity: function executeFromExecutor(bytes32 mode, bytes executionCalldata) payable returns(bytes[] returnData)
func (referenceAccount *ReferenceAccount) UnpackExecuteFromExecutor(data []byte) ([][]byte, error) {
	out, err := referenceAccount.abi.Unpack("executeFromExecutor", data)
	if err != nil {
		return *new([][]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([][]byte)).(*[][]byte)
	return out0, nil
}

// PackGetNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3e1b0812.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getNonce(uint192 key) view returns(uint256)
func (referenceAccount *ReferenceAccount) PackGetNonce(key *big.Int) []byte {
	enc, err := referenceAccount.abi.Pack("getNonce", key)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetNonce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3e1b0812.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getNonce(uint192 key) view returns(uint256)
func (referenceAccount *ReferenceAccount) TryPackGetNonce(key *big.Int) ([]byte, error) {
	return referenceAccount.abi.Pack("getNonce", key)
}

// UnpackGetNonce is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3e1b0812.
//
// Solidity: function getNonce(uint192 key) view returns(uint256)
func (referenceAccount *ReferenceAccount) UnpackGetNonce(data []byte) (*big.Int, error) {
	out, err := referenceAccount.abi.Unpack("getNonce", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetNonce0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd087d288.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getNonce() view returns(uint256)
func (referenceAccount *ReferenceAccount) PackGetNonce0() []byte {
	enc, err := referenceAccount.abi.Pack("getNonce0")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetNonce0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd087d288.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getNonce() view returns(uint256)
func (referenceAccount *ReferenceAccount) TryPackGetNonce0() ([]byte, error) {
	return referenceAccount.abi.Pack("getNonce0")
}

// UnpackGetNonce0 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd087d288.
//
// Solidity: function getNonce() view returns(uint256)
func (referenceAccount *ReferenceAccount) UnpackGetNonce0(data []byte) (*big.Int, error) {
	out, err := referenceAccount.abi.Unpack("getNonce0", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackInstallModule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9517e29f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function installModule(uint256 moduleTypeId, address module, bytes initData) returns()
func (referenceAccount *ReferenceAccount) PackInstallModule(moduleTypeId *big.Int, module common.Address, initData []byte) []byte {
	enc, err := referenceAccount.abi.Pack("installModule", moduleTypeId, module, initData)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackInstallModule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9517e29f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function installModule(uint256 moduleTypeId, address module, bytes initData) returns()
func (referenceAccount *ReferenceAccount) TryPackInstallModule(moduleTypeId *big.Int, module common.Address, initData []byte) ([]byte, error) {
	return referenceAccount.abi.Pack("installModule", moduleTypeId, module, initData)
}

// PackIsModuleInstalled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x112d3a7d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isModuleInstalled(uint256 moduleTypeId, address module, bytes additionalContext) view returns(bool)
func (referenceAccount *ReferenceAccount) PackIsModuleInstalled(moduleTypeId *big.Int, module common.Address, additionalContext []byte) []byte {
	enc, err := referenceAccount.abi.Pack("isModuleInstalled", moduleTypeId, module, additionalContext)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsModuleInstalled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x112d3a7d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isModuleInstalled(uint256 moduleTypeId, address module, bytes additionalContext) view returns(bool)
func (referenceAccount *ReferenceAccount) TryPackIsModuleInstalled(moduleTypeId *big.Int, module common.Address, additionalContext []byte) ([]byte, error) {
	return referenceAccount.abi.Pack("isModuleInstalled", moduleTypeId, module, additionalContext)
}

// UnpackIsModuleInstalled is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x112d3a7d.
//
// Solidity: function isModuleInstalled(uint256 moduleTypeId, address module, bytes additionalContext) view returns(bool)
func (referenceAccount *ReferenceAccount) UnpackIsModuleInstalled(data []byte) (bool, error) {
	out, err := referenceAccount.abi.Unpack("isModuleInstalled", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIsValidSignature is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1626ba7e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isValidSignature(bytes32 hash, bytes signature) view returns(bytes4)
func (referenceAccount *ReferenceAccount) PackIsValidSignature(hash [32]byte, signature []byte) []byte {
	enc, err := referenceAccount.abi.Pack("isValidSignature", hash, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsValidSignature is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1626ba7e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isValidSignature(bytes32 hash, bytes signature) view returns(bytes4)
func (referenceAccount *ReferenceAccount) TryPackIsValidSignature(hash [32]byte, signature []byte) ([]byte, error) {
	return referenceAccount.abi.Pack("isValidSignature", hash, signature)
}

// UnpackIsValidSignature is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1626ba7e.
//
// Solidity: function isValidSignature(bytes32 hash, bytes signature) view returns(bytes4)
func (referenceAccount *ReferenceAccount) UnpackIsValidSignature(data []byte) ([4]byte, error) {
	out, err := referenceAccount.abi.Unpack("isValidSignature", data)
	if err != nil {
		return *new([4]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([4]byte)).(*[4]byte)
	return out0, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (referenceAccount *ReferenceAccount) PackOwner() []byte {
	enc, err := referenceAccount.abi.Pack("owner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function owner() view returns(address)
func (referenceAccount *ReferenceAccount) TryPackOwner() ([]byte, error) {
	return referenceAccount.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (referenceAccount *ReferenceAccount) UnpackOwner(data []byte) (common.Address, error) {
	out, err := referenceAccount.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackSupportsExecutionMode is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd03c7914.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function supportsExecutionMode(bytes32 encodedMode) view returns(bool)
func (referenceAccount *ReferenceAccount) PackSupportsExecutionMode(encodedMode [32]byte) []byte {
	enc, err := referenceAccount.abi.Pack("supportsExecutionMode", encodedMode)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSupportsExecutionMode is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd03c7914.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function supportsExecutionMode(bytes32 encodedMode) view returns(bool)
func (referenceAccount *ReferenceAccount) TryPackSupportsExecutionMode(encodedMode [32]byte) ([]byte, error) {
	return referenceAccount.abi.Pack("supportsExecutionMode", encodedMode)
}

// UnpackSupportsExecutionMode is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd03c7914.
//
// Solidity: function supportsExecutionMode(bytes32 encodedMode) view returns(bool)
func (referenceAccount *ReferenceAccount) UnpackSupportsExecutionMode(data []byte) (bool, error) {
	out, err := referenceAccount.abi.Unpack("supportsExecutionMode", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackSupportsModule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2dc691d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function supportsModule(uint256 moduleTypeId) view returns(bool)
func (referenceAccount *ReferenceAccount) PackSupportsModule(moduleTypeId *big.Int) []byte {
	enc, err := referenceAccount.abi.Pack("supportsModule", moduleTypeId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSupportsModule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2dc691d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function supportsModule(uint256 moduleTypeId) view returns(bool)
func (referenceAccount *ReferenceAccount) TryPackSupportsModule(moduleTypeId *big.Int) ([]byte, error) {
	return referenceAccount.abi.Pack("supportsModule", moduleTypeId)
}

// UnpackSupportsModule is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf2dc691d.
//
// Solidity: function supportsModule(uint256 moduleTypeId) view returns(bool)
func (referenceAccount *ReferenceAccount) UnpackSupportsModule(data []byte) (bool, error) {
	out, err := referenceAccount.abi.Unpack("supportsModule", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackUninstallModule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa71763a8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function uninstallModule(uint256 moduleTypeId, address module, bytes deInitData) returns()
func (referenceAccount *ReferenceAccount) PackUninstallModule(moduleTypeId *big.Int, module common.Address, deInitData []byte) []byte {
	enc, err := referenceAccount.abi.Pack("uninstallModule", moduleTypeId, module, deInitData)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUninstallModule is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa71763a8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function uninstallModule(uint256 moduleTypeId, address module, bytes deInitData) returns()
func (referenceAccount *ReferenceAccount) TryPackUninstallModule(moduleTypeId *big.Int, module common.Address, deInitData []byte) ([]byte, error) {
	return referenceAccount.abi.Pack("uninstallModule", moduleTypeId, module, deInitData)
}

// PackValidateUserOp is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x19822f7c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function validateUserOp((address,uint256,bytes,bytes,bytes32,uint256,bytes32,bytes,bytes) userOp, bytes32 userOpHash, uint256 missingAccountFunds) returns(uint256)
func (referenceAccount *ReferenceAccount) PackValidateUserOp(userOp PackedUserOperation, userOpHash [32]byte, missingAccountFunds *big.Int) []byte {
	enc, err := referenceAccount.abi.Pack("validateUserOp", userOp, userOpHash, missingAccountFunds)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackValidateUserOp is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x19822f7c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function validateUserOp((address,uint256,bytes,bytes,bytes32,uint256,bytes32,bytes,bytes) userOp, bytes32 userOpHash, uint256 missingAccountFunds) returns(uint256)
func (referenceAccount *ReferenceAccount) TryPackValidateUserOp(userOp PackedUserOperation, userOpHash [32]byte, missingAccountFunds *big.Int) ([]byte, error) {
	return referenceAccount.abi.Pack("validateUserOp", userOp, userOpHash, missingAccountFunds)
}

// UnpackValidateUserOp is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x19822f7c.
//
// Solidity: function validateUserOp((address,uint256,bytes,bytes,bytes32,uint256,bytes32,bytes,bytes) userOp, bytes32 userOpHash, uint256 missingAccountFunds) returns(uint256)
func (referenceAccount *ReferenceAccount) UnpackValidateUserOp(data []byte) (*big.Int, error) {
	out, err := referenceAccount.abi.Unpack("validateUserOp", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// ReferenceAccountERC7579TryExecuteFail represents a ERC7579TryExecuteFail event raised by the ReferenceAccount contract.
type ReferenceAccountERC7579TryExecuteFail struct {
	BatchExecutionIndex *big.Int
	Returndata          []byte
	Raw                 *types.Log // Blockchain specific contextual infos
}

const ReferenceAccountERC7579TryExecuteFailEventName = "ERC7579TryExecuteFail"

// ContractEventName returns the user-defined event name.
func (ReferenceAccountERC7579TryExecuteFail) ContractEventName() string {
	return ReferenceAccountERC7579TryExecuteFailEventName
}

// UnpackERC7579TryExecuteFailEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ERC7579TryExecuteFail(uint256 batchExecutionIndex, bytes returndata)
func (referenceAccount *ReferenceAccount) UnpackERC7579TryExecuteFailEvent(log *types.Log) (*ReferenceAccountERC7579TryExecuteFail, error) {
	event := "ERC7579TryExecuteFail"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != referenceAccount.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ReferenceAccountERC7579TryExecuteFail)
	if len(log.Data) > 0 {
		if err := referenceAccount.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range referenceAccount.abi.Events[event].Inputs {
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

// ReferenceAccountModuleInstalled represents a ModuleInstalled event raised by the ReferenceAccount contract.
type ReferenceAccountModuleInstalled struct {
	ModuleTypeId *big.Int
	Module       common.Address
	Raw          *types.Log // Blockchain specific contextual infos
}

const ReferenceAccountModuleInstalledEventName = "ModuleInstalled"

// ContractEventName returns the user-defined event name.
func (ReferenceAccountModuleInstalled) ContractEventName() string {
	return ReferenceAccountModuleInstalledEventName
}

// UnpackModuleInstalledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ModuleInstalled(uint256 moduleTypeId, address module)
func (referenceAccount *ReferenceAccount) UnpackModuleInstalledEvent(log *types.Log) (*ReferenceAccountModuleInstalled, error) {
	event := "ModuleInstalled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != referenceAccount.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ReferenceAccountModuleInstalled)
	if len(log.Data) > 0 {
		if err := referenceAccount.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range referenceAccount.abi.Events[event].Inputs {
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

// ReferenceAccountModuleUninstalled represents a ModuleUninstalled event raised by the ReferenceAccount contract.
type ReferenceAccountModuleUninstalled struct {
	ModuleTypeId *big.Int
	Module       common.Address
	Raw          *types.Log // Blockchain specific contextual infos
}

const ReferenceAccountModuleUninstalledEventName = "ModuleUninstalled"

// ContractEventName returns the user-defined event name.
func (ReferenceAccountModuleUninstalled) ContractEventName() string {
	return ReferenceAccountModuleUninstalledEventName
}

// UnpackModuleUninstalledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ModuleUninstalled(uint256 moduleTypeId, address module)
func (referenceAccount *ReferenceAccount) UnpackModuleUninstalledEvent(log *types.Log) (*ReferenceAccountModuleUninstalled, error) {
	event := "ModuleUninstalled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != referenceAccount.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ReferenceAccountModuleUninstalled)
	if len(log.Data) > 0 {
		if err := referenceAccount.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range referenceAccount.abi.Events[event].Inputs {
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
func (referenceAccount *ReferenceAccount) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], referenceAccount.abi.Errors["AccountUnauthorized"].ID.Bytes()[:4]) {
		return referenceAccount.UnpackAccountUnauthorizedError(raw[4:])
	}
	if bytes.Equal(raw[:4], referenceAccount.abi.Errors["ERC7579AlreadyInstalledModule"].ID.Bytes()[:4]) {
		return referenceAccount.UnpackERC7579AlreadyInstalledModuleError(raw[4:])
	}
	if bytes.Equal(raw[:4], referenceAccount.abi.Errors["ERC7579CannotDecodeFallbackData"].ID.Bytes()[:4]) {
		return referenceAccount.UnpackERC7579CannotDecodeFallbackDataError(raw[4:])
	}
	if bytes.Equal(raw[:4], referenceAccount.abi.Errors["ERC7579DecodingError"].ID.Bytes()[:4]) {
		return referenceAccount.UnpackERC7579DecodingErrorError(raw[4:])
	}
	if bytes.Equal(raw[:4], referenceAccount.abi.Errors["ERC7579MismatchedModuleTypeId"].ID.Bytes()[:4]) {
		return referenceAccount.UnpackERC7579MismatchedModuleTypeIdError(raw[4:])
	}
	if bytes.Equal(raw[:4], referenceAccount.abi.Errors["ERC7579MissingFallbackHandler"].ID.Bytes()[:4]) {
		return referenceAccount.UnpackERC7579MissingFallbackHandlerError(raw[4:])
	}
	if bytes.Equal(raw[:4], referenceAccount.abi.Errors["ERC7579UninstalledModule"].ID.Bytes()[:4]) {
		return referenceAccount.UnpackERC7579UninstalledModuleError(raw[4:])
	}
	if bytes.Equal(raw[:4], referenceAccount.abi.Errors["ERC7579UnsupportedCallType"].ID.Bytes()[:4]) {
		return referenceAccount.UnpackERC7579UnsupportedCallTypeError(raw[4:])
	}
	if bytes.Equal(raw[:4], referenceAccount.abi.Errors["ERC7579UnsupportedExecType"].ID.Bytes()[:4]) {
		return referenceAccount.UnpackERC7579UnsupportedExecTypeError(raw[4:])
	}
	if bytes.Equal(raw[:4], referenceAccount.abi.Errors["ERC7579UnsupportedModuleType"].ID.Bytes()[:4]) {
		return referenceAccount.UnpackERC7579UnsupportedModuleTypeError(raw[4:])
	}
	if bytes.Equal(raw[:4], referenceAccount.abi.Errors["FailedCall"].ID.Bytes()[:4]) {
		return referenceAccount.UnpackFailedCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], referenceAccount.abi.Errors["OutOfRangeAccess"].ID.Bytes()[:4]) {
		return referenceAccount.UnpackOutOfRangeAccessError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// ReferenceAccountAccountUnauthorized represents a AccountUnauthorized error raised by the ReferenceAccount contract.
type ReferenceAccountAccountUnauthorized struct {
	Sender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AccountUnauthorized(address sender)
func ReferenceAccountAccountUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x7cf8632bdafeb52a87b2064a67d087446ede75307d351e7f4cc98e94d5bcddb7")
}

// UnpackAccountUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AccountUnauthorized(address sender)
func (referenceAccount *ReferenceAccount) UnpackAccountUnauthorizedError(raw []byte) (*ReferenceAccountAccountUnauthorized, error) {
	out := new(ReferenceAccountAccountUnauthorized)
	if err := referenceAccount.abi.UnpackIntoInterface(out, "AccountUnauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ReferenceAccountERC7579AlreadyInstalledModule represents a ERC7579AlreadyInstalledModule error raised by the ReferenceAccount contract.
type ReferenceAccountERC7579AlreadyInstalledModule struct {
	ModuleTypeId *big.Int
	Module       common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC7579AlreadyInstalledModule(uint256 moduleTypeId, address module)
func ReferenceAccountERC7579AlreadyInstalledModuleErrorID() common.Hash {
	return common.HexToHash("0x95d48a5b47d78c3ea3f3d695653483704d39cd94d1466eaf60ef896e86939326")
}

// UnpackERC7579AlreadyInstalledModuleError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC7579AlreadyInstalledModule(uint256 moduleTypeId, address module)
func (referenceAccount *ReferenceAccount) UnpackERC7579AlreadyInstalledModuleError(raw []byte) (*ReferenceAccountERC7579AlreadyInstalledModule, error) {
	out := new(ReferenceAccountERC7579AlreadyInstalledModule)
	if err := referenceAccount.abi.UnpackIntoInterface(out, "ERC7579AlreadyInstalledModule", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ReferenceAccountERC7579CannotDecodeFallbackData represents a ERC7579CannotDecodeFallbackData error raised by the ReferenceAccount contract.
type ReferenceAccountERC7579CannotDecodeFallbackData struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC7579CannotDecodeFallbackData()
func ReferenceAccountERC7579CannotDecodeFallbackDataErrorID() common.Hash {
	return common.HexToHash("0xfa298711b39672a00cdefcfa6d2b6d9b7341ab8541b0f4a5209d5fe68c9141bb")
}

// UnpackERC7579CannotDecodeFallbackDataError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC7579CannotDecodeFallbackData()
func (referenceAccount *ReferenceAccount) UnpackERC7579CannotDecodeFallbackDataError(raw []byte) (*ReferenceAccountERC7579CannotDecodeFallbackData, error) {
	out := new(ReferenceAccountERC7579CannotDecodeFallbackData)
	if err := referenceAccount.abi.UnpackIntoInterface(out, "ERC7579CannotDecodeFallbackData", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ReferenceAccountERC7579DecodingError represents a ERC7579DecodingError error raised by the ReferenceAccount contract.
type ReferenceAccountERC7579DecodingError struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC7579DecodingError()
func ReferenceAccountERC7579DecodingErrorErrorID() common.Hash {
	return common.HexToHash("0xeb0bcc5d3556dbf6680223b1b7dab8d29827b7341fe6228e8a9a173b32720db3")
}

// UnpackERC7579DecodingErrorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC7579DecodingError()
func (referenceAccount *ReferenceAccount) UnpackERC7579DecodingErrorError(raw []byte) (*ReferenceAccountERC7579DecodingError, error) {
	out := new(ReferenceAccountERC7579DecodingError)
	if err := referenceAccount.abi.UnpackIntoInterface(out, "ERC7579DecodingError", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ReferenceAccountERC7579MismatchedModuleTypeId represents a ERC7579MismatchedModuleTypeId error raised by the ReferenceAccount contract.
type ReferenceAccountERC7579MismatchedModuleTypeId struct {
	ModuleTypeId *big.Int
	Module       common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC7579MismatchedModuleTypeId(uint256 moduleTypeId, address module)
func ReferenceAccountERC7579MismatchedModuleTypeIdErrorID() common.Hash {
	return common.HexToHash("0x8f89476f1a1b1cf4648275f56930ae6c84e2a0d0964eb831d46133dbb9eacb41")
}

// UnpackERC7579MismatchedModuleTypeIdError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC7579MismatchedModuleTypeId(uint256 moduleTypeId, address module)
func (referenceAccount *ReferenceAccount) UnpackERC7579MismatchedModuleTypeIdError(raw []byte) (*ReferenceAccountERC7579MismatchedModuleTypeId, error) {
	out := new(ReferenceAccountERC7579MismatchedModuleTypeId)
	if err := referenceAccount.abi.UnpackIntoInterface(out, "ERC7579MismatchedModuleTypeId", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ReferenceAccountERC7579MissingFallbackHandler represents a ERC7579MissingFallbackHandler error raised by the ReferenceAccount contract.
type ReferenceAccountERC7579MissingFallbackHandler struct {
	Selector [4]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC7579MissingFallbackHandler(bytes4 selector)
func ReferenceAccountERC7579MissingFallbackHandlerErrorID() common.Hash {
	return common.HexToHash("0xaf5a720383dc3ef8405a70718cf67ff4a6813ed47387a5e8db5530a495ebc45b")
}

// UnpackERC7579MissingFallbackHandlerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC7579MissingFallbackHandler(bytes4 selector)
func (referenceAccount *ReferenceAccount) UnpackERC7579MissingFallbackHandlerError(raw []byte) (*ReferenceAccountERC7579MissingFallbackHandler, error) {
	out := new(ReferenceAccountERC7579MissingFallbackHandler)
	if err := referenceAccount.abi.UnpackIntoInterface(out, "ERC7579MissingFallbackHandler", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ReferenceAccountERC7579UninstalledModule represents a ERC7579UninstalledModule error raised by the ReferenceAccount contract.
type ReferenceAccountERC7579UninstalledModule struct {
	ModuleTypeId *big.Int
	Module       common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC7579UninstalledModule(uint256 moduleTypeId, address module)
func ReferenceAccountERC7579UninstalledModuleErrorID() common.Hash {
	return common.HexToHash("0x1343d68dadfa4c5f0948ad9ab2bec20c24870fbb669cad71934dc848bfa3df76")
}

// UnpackERC7579UninstalledModuleError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC7579UninstalledModule(uint256 moduleTypeId, address module)
func (referenceAccount *ReferenceAccount) UnpackERC7579UninstalledModuleError(raw []byte) (*ReferenceAccountERC7579UninstalledModule, error) {
	out := new(ReferenceAccountERC7579UninstalledModule)
	if err := referenceAccount.abi.UnpackIntoInterface(out, "ERC7579UninstalledModule", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ReferenceAccountERC7579UnsupportedCallType represents a ERC7579UnsupportedCallType error raised by the ReferenceAccount contract.
type ReferenceAccountERC7579UnsupportedCallType struct {
	CallType [1]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC7579UnsupportedCallType(bytes1 callType)
func ReferenceAccountERC7579UnsupportedCallTypeErrorID() common.Hash {
	return common.HexToHash("0xb1be6a9698497350360743b1706ce2536931c722089f66b04730dd6786b691de")
}

// UnpackERC7579UnsupportedCallTypeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC7579UnsupportedCallType(bytes1 callType)
func (referenceAccount *ReferenceAccount) UnpackERC7579UnsupportedCallTypeError(raw []byte) (*ReferenceAccountERC7579UnsupportedCallType, error) {
	out := new(ReferenceAccountERC7579UnsupportedCallType)
	if err := referenceAccount.abi.UnpackIntoInterface(out, "ERC7579UnsupportedCallType", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ReferenceAccountERC7579UnsupportedExecType represents a ERC7579UnsupportedExecType error raised by the ReferenceAccount contract.
type ReferenceAccountERC7579UnsupportedExecType struct {
	ExecType [1]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC7579UnsupportedExecType(bytes1 execType)
func ReferenceAccountERC7579UnsupportedExecTypeErrorID() common.Hash {
	return common.HexToHash("0x23a24085143f03ee0ecd75d166a5af26bf462221242f9004df94b92d1651a5ea")
}

// UnpackERC7579UnsupportedExecTypeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC7579UnsupportedExecType(bytes1 execType)
func (referenceAccount *ReferenceAccount) UnpackERC7579UnsupportedExecTypeError(raw []byte) (*ReferenceAccountERC7579UnsupportedExecType, error) {
	out := new(ReferenceAccountERC7579UnsupportedExecType)
	if err := referenceAccount.abi.UnpackIntoInterface(out, "ERC7579UnsupportedExecType", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ReferenceAccountERC7579UnsupportedModuleType represents a ERC7579UnsupportedModuleType error raised by the ReferenceAccount contract.
type ReferenceAccountERC7579UnsupportedModuleType struct {
	ModuleTypeId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC7579UnsupportedModuleType(uint256 moduleTypeId)
func ReferenceAccountERC7579UnsupportedModuleTypeErrorID() common.Hash {
	return common.HexToHash("0x60fa2b2381c860c88f7eb5655b4cb701c53c7d9da04e3af8b93218697acef803")
}

// UnpackERC7579UnsupportedModuleTypeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC7579UnsupportedModuleType(uint256 moduleTypeId)
func (referenceAccount *ReferenceAccount) UnpackERC7579UnsupportedModuleTypeError(raw []byte) (*ReferenceAccountERC7579UnsupportedModuleType, error) {
	out := new(ReferenceAccountERC7579UnsupportedModuleType)
	if err := referenceAccount.abi.UnpackIntoInterface(out, "ERC7579UnsupportedModuleType", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ReferenceAccountFailedCall represents a FailedCall error raised by the ReferenceAccount contract.
type ReferenceAccountFailedCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FailedCall()
func ReferenceAccountFailedCallErrorID() common.Hash {
	return common.HexToHash("0xd6bda27508c0fb6d8a39b4b122878dab26f731a7d4e4abe711dd3731899052a4")
}

// UnpackFailedCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FailedCall()
func (referenceAccount *ReferenceAccount) UnpackFailedCallError(raw []byte) (*ReferenceAccountFailedCall, error) {
	out := new(ReferenceAccountFailedCall)
	if err := referenceAccount.abi.UnpackIntoInterface(out, "FailedCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ReferenceAccountOutOfRangeAccess represents a OutOfRangeAccess error raised by the ReferenceAccount contract.
type ReferenceAccountOutOfRangeAccess struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OutOfRangeAccess()
func ReferenceAccountOutOfRangeAccessErrorID() common.Hash {
	return common.HexToHash("0x3ba976361d2eef05dd9ff8054bdb36e70108dc4e0dd831fe2b3ff12929376c51")
}

// UnpackOutOfRangeAccessError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OutOfRangeAccess()
func (referenceAccount *ReferenceAccount) UnpackOutOfRangeAccessError(raw []byte) (*ReferenceAccountOutOfRangeAccess, error) {
	out := new(ReferenceAccountOutOfRangeAccess)
	if err := referenceAccount.abi.UnpackIntoInterface(out, "OutOfRangeAccess", raw); err != nil {
		return nil, err
	}
	return out, nil
}
