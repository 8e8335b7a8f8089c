// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SessionKeyValidator} from "../../src/SessionKeyValidator.sol";
import {KeyView, MandateView, Terms} from "../../src/Types.sol";
import {OddToken} from "../mocks/OddToken.sol";
import {Signer} from "./Signer.sol";

/// @notice A reference account on EntryPoint 0.7 that holds real USDC and has a mandate with ten payees.
abstract contract Mandated is Signer {
    function setUp() public virtual {
        vm.warp(START);
        module = SessionKeyValidator(deployModule());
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
        (t.validUntil, t.gasBudget) = (time() + 3650 days, GAS_BUDGET);
        t.target = currentTarget();
    }

    function asOwner(bytes memory moduleCall) internal {
        vm.prank(OWNER);
        account.execute(0, abi.encodePacked(module, uint256(0), moduleCall));
    }

    function setMandate(Terms memory t) internal {
        asOwner(abi.encodeCall(module.setMandate, (t, payees(), SALT)));
        epoch = mandate().epoch;
    }

    function thaw() internal {
        asOwner(abi.encodeCall(module.thaw, (terms(), payees(), SALT)));
        epoch = mandate().epoch;
    }

    function updatePayees(address[] memory add, address[] memory remove) internal {
        asOwner(abi.encodeCall(module.updatePayees, (add, remove)));
    }

    function endMandate() internal {
        asOwner(abi.encodeCall(module.endMandate, ()));
    }

    function freeze() internal {
        vm.prank(GUARDIAN);
        module.freeze(address(account));
    }

    function revoke(uint256 key) internal {
        vm.prank(vm.addr(ISSUER));
        module.revoke(address(account), only(vm.addr(key)), "");
    }

    function useCheckout(bytes32 memo_) internal {
        (target, memo) = (deploy("Checkout", ""), memo_);
        setMandate(terms());
    }

    function useOddToken(OddToken.Quirk quirk) internal {
        deployOddToken(quirk);
        setMandate(terms());
    }

    // Reading.

    function mandate() internal view returns (MandateView memory) {
        return module.mandateOf(address(account));
    }

    function keyOf(uint256 key) internal view returns (KeyView memory) {
        return module.keyOf(address(account), vm.addr(key));
    }

    function remaining(uint256 key) internal view returns (uint256) {
        return keyOf(key).remaining;
    }

    function ceilingLeft() internal view returns (uint256) {
        return mandate().ceilingLeft;
    }
}
