// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SessionKeyValidatorV2} from "../../../src/v2/SessionKeyValidatorV2.sol";
import {KeyView, MandateStatus, MandateView, Terms} from "../../../src/v2/Types.sol";
import {OddToken} from "../../mocks/OddToken.sol";
import {SignerV2} from "./Signer.sol";

/// @notice A reference account on EntryPoint 0.7 that holds real USDC. Its mandate has ten payees and an open allowance.
abstract contract MandatedV2 is SignerV2 {
    /// @dev Not zero, so that an id that is dropped somewhere shows.
    uint8 internal constant ID = 3;
    uint8 internal constant OTHER_ID = 15;
    uint96 internal constant OPEN_REFILL_PER_SECOND = REFILL_PER_SECOND / 10;
    uint96 internal constant OPEN_ALLOWANCE = CEILING / 10;
    uint48 internal constant GAS_BUDGET_GWEI = 1e9;

    address internal spender;

    function setUp() public virtual {
        vm.warp(START);
        (module, id) = (SessionKeyValidatorV2(deployModule("SessionKeyValidatorV2")), ID);
        token = deployUsdc();
        tokenDomain = token.DOMAIN_SEPARATOR();
        useNewAccount("v07");
    }

    // The owner's side.

    function useNewAccount(string memory entryPointVersion) internal {
        deployAccount(entryPointVersion);
        install();
        setMandate(terms());
    }

    function install() internal {
        vm.startPrank(OWNER);
        account.installModule(1, address(module), "");
        account.installModule(2, address(module), "");
        vm.stopPrank();
    }

    function terms() internal view returns (Terms memory t) {
        (t.issuer, t.guardian, t.token) = (vm.addr(ISSUER), GUARDIAN, address(token));
        (t.maxKeyCap, t.maxKeyLifetime, t.ceiling, t.period) = (CAP, 7 days, CEILING, 1 days);
        (t.openAllowance, t.validUntil, t.gasBudgetGwei) = (OPEN_ALLOWANCE, START + 3650 days, GAS_BUDGET_GWEI);
        (t.target, t.spender) = (currentTarget(), spender);
    }

    function allowanceTerms() internal view returns (Terms memory t) {
        t = terms();
        t.target.selector = IERC20.transferFrom.selector;
    }

    /// @notice Makes one call, in the account's name.
    function trySet(Terms memory t) internal {
        vm.prank(address(account));
        module.setMandate(id, t, payees(), SALT);
    }

    function setMandate(Terms memory t) internal {
        trySet(t);
        use(id);
    }

    /// @notice Turns the helpers to a mandate's current epoch.
    function use(uint8 id_) internal {
        id = id_;
        MandateView memory m = mandate();
        (epoch, epochNumber) = (m.epoch, m.epochNumber);
    }

    /// @notice Sets another mandate on the same terms, and turns the helpers to it.
    function useNewMandate(uint8 id_) internal {
        id = id_;
        setMandate(terms());
    }

    function thaw(Terms memory t) internal {
        vm.prank(address(account));
        module.thaw(id, t, payees(), SALT);
        use(id);
    }

    function updatePayees(address[] memory add, address[] memory remove) internal {
        vm.prank(address(account));
        module.updatePayees(id, add, remove);
    }

    function endMandate() internal {
        vm.prank(address(account));
        module.endMandate(id);
    }

    function freeze() internal {
        vm.prank(GUARDIAN);
        module.freeze(address(account), id);
    }

    function revoke(uint256 key) internal {
        vm.prank(vm.addr(ISSUER));
        module.revoke(address(account), id, only(vm.addr(key)), noSignature());
    }

    function useCheckout(bytes32 memo_) internal {
        (target, memo) = (deploy("Checkout", ""), memo_);
        setMandate(terms());
    }

    function useAllowance() internal {
        vm.prank(address(account));
        token.approve(address(module), FUNDS);
        setMandate(allowanceTerms());
    }

    /// @notice Puts the real Permit2 and a stand-in for x402's proxy at their addresses, and lets the mandate use them.
    function usePermit2() internal {
        string memory source =
            vm.readFile("node_modules/@uniswap/v4-periphery/lib/permit2/test/utils/DeployPermit2.sol");
        vm.etch(PERMIT2, vm.parseBytes(NEWER_VM.split(NEWER_VM.split(source, 'hex"')[1], '"')[0]));
        // That code has a domain separator for another address cached for forge's chain, and for no other.
        vm.chainId(8453);
        tokenDomain = token.DOMAIN_SEPARATOR();
        vm.etch(SPENDER, deploy("UptoProxy", "").code);
        vm.prank(address(account));
        token.approve(PERMIT2, type(uint256).max);
        spender = SPENDER;
        setMandate(terms());
    }

    /// @dev Another token needs another id.
    function useOddToken(OddToken.Quirk quirk) internal {
        deployOddToken(quirk);
        useNewMandate(id + 1);
    }

    // Reading.

    function mandate() internal view returns (MandateView memory) {
        return module.mandateOf(address(account), id);
    }

    function statusOf(uint8 id_) internal view returns (MandateStatus) {
        return module.mandateOf(address(account), id_).status;
    }

    function keyOf(uint256 key) internal view returns (KeyView memory) {
        return module.keyOf(address(account), id, vm.addr(key));
    }

    function remaining(uint256 key) internal view returns (uint256) {
        return keyOf(key).remaining;
    }

    function ceilingLeft() internal view returns (uint256) {
        return mandate().ceilingLeft;
    }

    function openLeft() internal view returns (uint256) {
        return mandate().openLeft;
    }
}
