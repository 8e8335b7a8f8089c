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
	Bin: "0x60c060405234801561000f575f5ffd5b5060405161299338038061299383398101604081905261002e9161005c565b6001600160a01b039182166080521660a052610094565b6001600160a01b0381168114610059575f5ffd5b50565b5f5f6040838503121561006d575f5ffd5b825161007881610045565b602084015190925061008981610045565b809150509250929050565b60805160a0516128c26100d15f395f81816102bb0152818161071701528181610a8e01526114d301525f81816101dd0152610bff01526128c25ff3fe6080604052600436106100e0575f3560e01c8063a71763a81161007e578063d087d28811610058578063d087d288146102fe578063d691c96414610312578063e9ae5c5314610332578063f2dc691d14610345576100e7565b8063a71763a81461028e578063b0d691fe146102ad578063d03c7914146102df576100e7565b80633e1b0812116100ba5780633e1b0812146101b05780638da5cb5b146101cf5780639517e29f146102225780639cfd7cff14610243576100e7565b8063112d3a7d146100ff5780631626ba7e1461013357806319822f7c14610183576100e7565b366100e757005b5f3660606100f3610364565b80519350602001915050f35b34801561010a575f5ffd5b5061011e61011936600461207f565b6104c2565b60405190151581526020015b60405180910390f35b34801561013e575f5ffd5b5061015261014d3660046120d5565b6105cb565b6040517fffffffff00000000000000000000000000000000000000000000000000000000909116815260200161012a565b34801561018e575f5ffd5b506101a261019d36600461211d565b6106e7565b60405190815260200161012a565b3480156101bb575f5ffd5b506101a26101ca36600461216c565b610714565b3480156101da575f5ffd5b507f00000000000000000000000000000000000000000000000000000000000000005b60405173ffffffffffffffffffffffffffffffffffffffff909116815260200161012a565b34801561022d575f5ffd5b5061024161023c36600461207f565b6107ea565b005b34801561024e575f5ffd5b50604080518082018252601681527f7075727365722e7265666572656e63652e312e302e30000000000000000000006020820152905161012a91906121ef565b348015610299575f5ffd5b506102416102a836600461207f565b610838565b3480156102b8575f5ffd5b507f00000000000000000000000000000000000000000000000000000000000000006101fd565b3480156102ea575f5ffd5b5061011e6102f9366004612201565b610880565b348015610309575f5ffd5b506101a26109aa565b6103256103203660046120d5565b6109b9565b60405161012a9190612218565b6102416103403660046120d5565b6109e3565b348015610350575f5ffd5b5061011e61035f366004612201565b6109f6565b60605f6103d75f357fffffffff00000000000000000000000000000000000000000000000000000000167fffffffff00000000000000000000000000000000000000000000000000000000165f9081526004602052604090205473ffffffffffffffffffffffffffffffffffffffff1690565b90507fffffffff000000000000000000000000000000000000000000000000000000005f351673ffffffffffffffffffffffffffffffffffffffff8216610474576040517faf5a72030000000000000000000000000000000000000000000000000000000081527fffffffff0000000000000000000000000000000000000000000000000000000090911660048201526024015b60405180910390fd5b506104a381345f363360405160200161048f93929190612299565b604051602081830303815290604052610a13565b156104b6576104b0610a28565b91505090565b6104be610a41565b5090565b5f600185036104fa5773ffffffffffffffffffffffffffffffffffffffff84165f9081526001602052604090205415155b90506105c3565b6002850361052e5773ffffffffffffffffffffffffffffffffffffffff84165f9081526003602052604090205415156104f3565b600385036105c0576003821180156104f3575073ffffffffffffffffffffffffffffffffffffffff841660045f610567828287896122d2565b610570916122f9565b7fffffffff0000000000000000000000000000000000000000000000000000000016815260208101919091526040015f205473ffffffffffffffffffffffffffffffffffffffff161490506105c3565b505f5b949350505050565b5f601482106106bd575f365f6105e18686610a4c565b919450925090506105f56001845f806104c2565b156106b9576040517ff551e2ee00000000000000000000000000000000000000000000000000000000815273ffffffffffffffffffffffffffffffffffffffff84169063f551e2ee906106529033908b90879087906004016123a5565b602060405180830381865afa9250505080156106a9575060408051601f3d9081017fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe01682019092526106a6918101906123da565b60015b156106b95793506106e092505050565b5050505b507fffffffff000000000000000000000000000000000000000000000000000000005b9392505050565b5f6106f0610a76565b5f6107098585610704610100830183612419565b610b01565b90506105c383610bc4565b5f7f00000000000000000000000000000000000000000000000000000000000000006040517f35567e1a00000000000000000000000000000000000000000000000000000000815230600482015277ffffffffffffffffffffffffffffffffffffffffffffffff8416602482015273ffffffffffffffffffffffffffffffffffffffff91909116906335567e1a90604401602060405180830381865afa1580156107c0573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906107e4919061247a565b92915050565b6107f2610be7565b610832848484848080601f0160208091040260200160405190810160405280939291908181526020018383808284375f92019190915250610c2e92505050565b50505050565b610840610be7565b610832848484848080601f0160208091040260200160405190810160405280939291908181526020018383808284375f92019190915250610fdd92505050565b5f5f5f61088c846112d5565b509193509150507fff000000000000000000000000000000000000000000000000000000000000008216158061090357507fff0000000000000000000000000000000000000000000000000000000000000082167f0100000000000000000000000000000000000000000000000000000000000000145b8061092f57507fff00000000000000000000000000000000000000000000000000000000000000808316145b80156105c357507fff00000000000000000000000000000000000000000000000000000000000000811615806105c357507fff0000000000000000000000000000000000000000000000000000000000000081167f0100000000000000000000000000000000000000000000000000000000000000146105c3565b5f6109b45f610714565b905090565b606060025f806109cb83338484611313565b6109d6878787611380565b93505b5050509392505050565b6109eb610be7565b610832838383611380565b5f6001821480610a065750600282145b806107e457505060031490565b5f5f5f83516020850186885af1949350505050565b6040513d81523d5f602083013e3d602001810160405290565b6040513d5f823e3d81fd5b5f3681610a598486612491565b60601c610a6985601481896122d2565b9250925092509250925092565b3373ffffffffffffffffffffffffffffffffffffffff7f0000000000000000000000000000000000000000000000000000000000000000168114610afe576040517f7cf8632b00000000000000000000000000000000000000000000000000000000815273ffffffffffffffffffffffffffffffffffffffff8216600482015260240161046b565b50565b5f5f610b0c866114ad565b9050610b1b6001825f806104c2565b610b26576001610bba565b6040517f9700320300000000000000000000000000000000000000000000000000000000815273ffffffffffffffffffffffffffffffffffffffff821690639700320390610b7a9089908990600401612556565b6020604051808303815f875af1158015610b96573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610bba919061247a565b9695505050505050565b8015610afe57610be3338260405180602001604052805f815250610a13565b5050565b3373ffffffffffffffffffffffffffffffffffffffff7f00000000000000000000000000000000000000000000000000000000000000001614610c2c57610c2c6114c5565b565b610c37836109f6565b8390610c72576040517f60fa2b2300000000000000000000000000000000000000000000000000000000815260040161046b91815260200190565b506040517fecd059610000000000000000000000000000000000000000000000000000000081526004810184905273ffffffffffffffffffffffffffffffffffffffff83169063ecd0596190602401602060405180830381865afa158015610cdc573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610d0091906126c0565b83839091610d59576040517f8f89476f000000000000000000000000000000000000000000000000000000008152600481019290925273ffffffffffffffffffffffffffffffffffffffff16602482015260440161046b565b505060018303610dcd57610d6d5f83611571565b83839091610dc6576040517f95d48a5b000000000000000000000000000000000000000000000000000000008152600481019290925273ffffffffffffffffffffffffffffffffffffffff16602482015260440161046b565b5050610f09565b60028303610de057610d6d600283611571565b60038303610f09575f610df282611592565b7fffffffff0000000000000000000000000000000000000000000000000000000082165f908152600460205260409020549093509091508490849073ffffffffffffffffffffffffffffffffffffffff1615610e99576040517f95d48a5b000000000000000000000000000000000000000000000000000000008152600481019290925273ffffffffffffffffffffffffffffffffffffffff16602482015260440161046b565b50507fffffffff00000000000000000000000000000000000000000000000000000000165f90815260046020526040902080547fffffffffffffffffffffffff00000000000000000000000000000000000000001673ffffffffffffffffffffffffffffffffffffffff84161790555b6040517f6d61fe7000000000000000000000000000000000000000000000000000000000815273ffffffffffffffffffffffffffffffffffffffff831690636d61fe7090610f5b9084906004016121ef565b5f604051808303815f87803b158015610f72575f5ffd5b505af1158015610f84573d5f5f3e3d5ffd5b50506040805186815273ffffffffffffffffffffffffffffffffffffffff861660208201527fd21d0b289f126c4b473ea641963e766833c2f13866e4ff480abd787c100ef12393500190505b60405180910390a1505050565b610fe6836109f6565b8390611021576040517f60fa2b2300000000000000000000000000000000000000000000000000000000815260040161046b91815260200190565b5060018303611094576110345f836115ed565b8383909161108d576040517f1343d68d000000000000000000000000000000000000000000000000000000008152600481019290925273ffffffffffffffffffffffffffffffffffffffff16602482015260440161046b565b505061120a565b600283036110a7576110346002836115ed565b6003830361120a575f6110b982611592565b9250905073ffffffffffffffffffffffffffffffffffffffff8316611121827fffffffff00000000000000000000000000000000000000000000000000000000165f9081526004602052604090205473ffffffffffffffffffffffffffffffffffffffff1690565b73ffffffffffffffffffffffffffffffffffffffff16148015611159575073ffffffffffffffffffffffffffffffffffffffff831615155b848490916111b2576040517f1343d68d000000000000000000000000000000000000000000000000000000008152600481019290925273ffffffffffffffffffffffffffffffffffffffff16602482015260440161046b565b50507fffffffff00000000000000000000000000000000000000000000000000000000165f90815260046020526040902080547fffffffffffffffffffffffff00000000000000000000000000000000000000001690555b6040517f8a91b0e300000000000000000000000000000000000000000000000000000000815273ffffffffffffffffffffffffffffffffffffffff831690638a91b0e39061125c9084906004016121ef565b5f604051808303815f87803b158015611273575f5ffd5b505af1158015611285573d5f5f3e3d5ffd5b50506040805186815273ffffffffffffffffffffffffffffffffffffffff861660208201527f341347516a9de374859dfda710fa4828b2d48cb57d4fbe4c1149612b8e02276e9350019050610fd0565b5f5f5f5f6112e3855f61160e565b6112ee86600161160e565b6112f9876006611677565b61130488600a6116e0565b93509350935093509193509193565b61131f848484846104c2565b84849091611378576040517f1343d68d000000000000000000000000000000000000000000000000000000008152600481019290925273ffffffffffffffffffffffffffffffffffffffff16602482015260440161046b565b505050505050565b60605f5f61138d866112d5565b509193509150507fff0000000000000000000000000000000000000000000000000000000000000082166113cf576113c6858583611749565b925050506106e0565b7fff0000000000000000000000000000000000000000000000000000000000000082167f010000000000000000000000000000000000000000000000000000000000000003611423576113c68585836117c5565b7fff0000000000000000000000000000000000000000000000000000000000000080831603611457576113c68585836118ec565b6040517fb1be6a960000000000000000000000000000000000000000000000000000000081527fff000000000000000000000000000000000000000000000000000000000000008316600482015260240161046b565b5f6114bc602083013582611962565b60601c92915050565b3330811480159061152257507f000000000000000000000000000000000000000000000000000000000000000073ffffffffffffffffffffffffffffffffffffffff168173ffffffffffffffffffffffffffffffffffffffff1614155b15610afe576040517f7cf8632b00000000000000000000000000000000000000000000000000000000815273ffffffffffffffffffffffffffffffffffffffff8216600482015260240161046b565b5f6106e08373ffffffffffffffffffffffffffffffffffffffff84166119cb565b5f606060038351116115d0576040517ffa29871100000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b6115d9836126df565b6115e4846004611a17565b91509150915091565b5f6106e08373ffffffffffffffffffffffffffffffffffffffff8416611a25565b5f601f8260ff16111561164d576040517f3ba9763600000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b506008021b7fff000000000000000000000000000000000000000000000000000000000000001690565b5f601c8260ff1611156116b6576040517f3ba9763600000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b506008021b7fffffffff000000000000000000000000000000000000000000000000000000001690565b5f600a8260ff16111561171f576040517f3ba9763600000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b506008021b7fffffffffffffffffffffffffffffffffffffffffffff000000000000000000001690565b60605f5f365f6117598888611b0f565b6040805160018082528183019092529498509296509094509250816020015b606081526020019060019003908161177857905050945061179d5f8786868686611b53565b855f815181106117af576117af612778565b6020026020010181905250505050509392505050565b6060365f6117d38686611bff565b90925090508067ffffffffffffffff8111156117f1576117f161274b565b60405190808252806020026020018201604052801561182457816020015b606081526020019060019003908161180f5790505b5092505f5b818110156109d9576118c7818685858581811061184857611848612778565b905060200281019061185a91906127a5565b6118689060208101906127e1565b86868681811061187a5761187a612778565b905060200281019061188c91906127a5565b602001358787878181106118a2576118a2612778565b90506020028101906118b491906127a5565b6118c2906040810190612419565b611b53565b8482815181106118d9576118d9612778565b6020908102919091010152600101611829565b60605f365f6118fb8787611d2e565b6040805160018082528183019092529396509194509250816020015b606081526020019060019003908161191757905050935061193b5f86858585611d58565b845f8151811061194d5761194d612778565b60200260200101819052505050509392505050565b5f600c8260ff1611156119a1576040517f3ba9763600000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b506008021b7fffffffffffffffffffffffffffffffffffffffff0000000000000000000000001690565b5f818152600183016020526040812054611a1057508154600181810184555f8481526020808220909301849055845484825282860190935260409020919091556107e4565b505f6107e4565b60606106e083838551611e00565b5f8181526001830160205260408120548015611aff575f611a476001836127fa565b85549091505f90611a5a906001906127fa565b9050808214611ab9575f865f018281548110611a7857611a78612778565b905f5260205f200154905080875f018481548110611a9857611a98612778565b5f918252602080832090910192909255918252600188019052604090208390555b8554869080611aca57611aca612832565b600190038181905f5260205f20015f90559055856001015f8681526020019081526020015f205f9055600193505050506107e4565b5f9150506107e4565b5092915050565b5f803681611b1d8587612491565b60601c9350611b306034601487896122d2565b611b399161285f565b9250611b4885603481896122d2565b949793965094505050565b60605f8073ffffffffffffffffffffffffffffffffffffffff871615611b795786611b7b565b305b73ffffffffffffffffffffffffffffffffffffffff16868686604051611ba292919061289b565b5f6040518083038185875af1925050503d805f8114611bdc576040519150601f19603f3d011682016040523d82523d5f602084013e611be1565b606091505b5091509150611bf289898484611e81565b9998505050505050505050565b365f826020811015611c3d576040517feb0bcc5d00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b5f611c4b60208287896122d2565b611c549161285f565b90507fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe08201811115611cb2576040517feb0bcc5d00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b5f611cc26020830183888a6122d2565b611ccb9161285f565b905067ffffffffffffffff811180611cea575080602002602083850303105b15611d21576040517feb0bcc5d00000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b9501602001959350505050565b5f3681611d3b8486612491565b60601c9250611d4d84601481886122d2565b915091509250925092565b60605f8073ffffffffffffffffffffffffffffffffffffffff861615611d7e5785611d80565b305b73ffffffffffffffffffffffffffffffffffffffff168585604051611da692919061289b565b5f60405180830381855af49150503d805f8114611dde576040519150601f19603f3d011682016040523d82523d5f602084013e611de3565b606091505b5091509150611df488888484611e81565b98975050505050505050565b6060611e0d828551611fa5565b9150611e198383611fa5565b92505f611e2684846127fa565b67ffffffffffffffff811115611e3e57611e3e61274b565b6040519080825280601f01601f191660200182016040528015611e68576020820181803683370190505b509050838303846020870101602083015e949350505050565b60607fff000000000000000000000000000000000000000000000000000000000000008416611eba57611eb48383611fb4565b50611f9d565b7fff0000000000000000000000000000000000000000000000000000000000000084167f010000000000000000000000000000000000000000000000000000000000000003611f475782611f42577f2eea2f51f83910481f4b5ba28b7003a6e045d4b59f67dfff8d4c9011940500898583604051611f399291906128aa565b60405180910390a15b611f9d565b6040517f23a240850000000000000000000000000000000000000000000000000000000081527fff000000000000000000000000000000000000000000000000000000000000008516600482015260240161046b565b509392505050565b5f8282188284100282186106e0565b60608215611fc35750806107e4565b815115611fd857611fd38261200a565b6107e4565b6040517fd6bda27500000000000000000000000000000000000000000000000000000000815260040160405180910390fd5b805160208201fd5b803573ffffffffffffffffffffffffffffffffffffffff81168114612035575f5ffd5b919050565b5f5f83601f84011261204a575f5ffd5b50813567ffffffffffffffff811115612061575f5ffd5b602083019150836020828501011115612078575f5ffd5b9250929050565b5f5f5f5f60608587031215612092575f5ffd5b843593506120a260208601612012565b9250604085013567ffffffffffffffff8111156120bd575f5ffd5b6120c98782880161203a565b95989497509550505050565b5f5f5f604084860312156120e7575f5ffd5b83359250602084013567ffffffffffffffff811115612104575f5ffd5b6121108682870161203a565b9497909650939450505050565b5f5f5f6060848603121561212f575f5ffd5b833567ffffffffffffffff811115612145575f5ffd5b84016101208187031215612157575f5ffd5b95602085013595506040909401359392505050565b5f6020828403121561217c575f5ffd5b813577ffffffffffffffffffffffffffffffffffffffffffffffff811681146106e0575f5ffd5b5f81518084528060208401602086015e5f6020828601015260207fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f83011685010191505092915050565b602081525f6106e060208301846121a3565b5f60208284031215612211575f5ffd5b5035919050565b5f602082016020835280845180835260408501915060408160051b8601019250602086015f5b8281101561228d577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc08786030184526122788583516121a3565b9450602093840193919091019060010161223e565b50929695505050505050565b8284823760609190911b7fffffffffffffffffffffffffffffffffffffffff000000000000000000000000169101908152601401919050565b5f5f858511156122e0575f5ffd5b838611156122ec575f5ffd5b5050820193919092039150565b80357fffffffff000000000000000000000000000000000000000000000000000000008116906004841015611b08577fffffffff00000000000000000000000000000000000000000000000000000000808560040360031b1b82161691505092915050565b81835281816020850137505f602082840101525f60207fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0601f840116840101905092915050565b73ffffffffffffffffffffffffffffffffffffffff85168152836020820152606060408201525f610bba60608301848661235e565b5f602082840312156123ea575f5ffd5b81517fffffffff00000000000000000000000000000000000000000000000000000000811681146106e0575f5ffd5b5f5f83357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe184360301811261244c575f5ffd5b83018035915067ffffffffffffffff821115612466575f5ffd5b602001915036819003821315612078575f5ffd5b5f6020828403121561248a575f5ffd5b5051919050565b80357fffffffffffffffffffffffffffffffffffffffff0000000000000000000000008116906014841015611b08577fffffffffffffffffffffffffffffffffffffffff000000000000000000000000808560140360031b1b82161691505092915050565b5f5f83357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe1843603018112612529575f5ffd5b830160208101925035905067ffffffffffffffff811115612548575f5ffd5b803603821315612078575f5ffd5b604081526125846040820161256a85612012565b73ffffffffffffffffffffffffffffffffffffffff169052565b602083013560608201525f61259c60408501856124f6565b61012060808501526125b36101608501828461235e565b9150506125c360608601866124f6565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc08584030160a08601526125f883828461235e565b608088013560c08781019190915260a089013560e08089019190915290890135610100880152909350612630925087019050866124f6565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc08584030161012086015261266683828461235e565b925050506126786101008601866124f6565b7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffc0858403016101408601526126ae83828461235e565b93505050508260208301529392505050565b5f602082840312156126d0575f5ffd5b815180151581146106e0575f5ffd5b805160208201517fffffffff00000000000000000000000000000000000000000000000000000000811691906004821015612744577fffffffff00000000000000000000000000000000000000000000000000000000808360040360031b1b82161692505b5050919050565b7f4e487b71000000000000000000000000000000000000000000000000000000005f52604160045260245ffd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603260045260245ffd5b5f82357fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa18336030181126127d7575f5ffd5b9190910192915050565b5f602082840312156127f1575f5ffd5b6106e082612012565b818103818111156107e4577f4e487b71000000000000000000000000000000000000000000000000000000005f52601160045260245ffd5b7f4e487b71000000000000000000000000000000000000000000000000000000005f52603160045260245ffd5b803560208310156107e4577fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff602084900360031b1b1692915050565b818382375f9101908152919050565b828152604060208201525f6105c360408301846121a356",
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
