// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Kind, Voucher, Window} from "../../src/v2/Types.sol";
import {IWitnessTransfer, UptoProxy} from "../mocks/UptoProxy.sol";
import {FixtureV2} from "./utils/Fixture.sol";

/// @notice What only x402's `upto` has. IsValidSignature.t.sol has the checks of every kind of voucher.
contract Permit2V2Test is FixtureV2 {
    Window private slots;

    function setUp() public override {
        super.setUp();
        usePermit2();
        slots = stock(window(Kind.ListedPermit2, AMOUNT, 0, 2));
    }

    function trySettle(address caller, Voucher memory v, uint256 charge) private returns (bool paid) {
        (address registry, bytes memory call) = redemption(v, charge);
        vm.prank(caller);
        (paid,) = registry.call(call);
    }

    function test_upto_settlesOnceForAnyAmountUpToTheValue() public {
        Voucher memory v = voucher(KEY, slots, 0);
        assertFalse(trySettle(FACILITATOR, v, AMOUNT + 1));
        assertTrue(trySettle(FACILITATOR, v, 7));
        assertFalse(trySettle(FACILITATOR, v, 7));
        assertEq(token.balanceOf(PAYEE), 7);
        assertEq(outflow(), 7);
    }

    function test_upto_onlyTheNamedFacilitatorSettles() public {
        Voucher memory v = voucher(KEY, slots, 0);
        assertFalse(trySettle(STRANGER, v, AMOUNT));
        v.facilitator = STRANGER;
        assertFalse(trySettle(STRANGER, v, AMOUNT));
    }

    function test_upto_endsAtItsDeadline() public {
        Voucher memory v = voucher(KEY, slots, 0);
        v.expiry = START + 60;
        signVoucher(KEY, v);
        skip(61);
        assertEq(tryRedeem(v), abi.encodeWithSignature("SignatureExpired(uint256)", START + 60));
    }

    /// @dev Permit2 lets the spender choose who is paid, so a key must not be able to name its own.
    function test_upto_refused_anotherSpender() public {
        Voucher memory v = voucher(KEY, slots, 0);
        signVoucher(KEY, v, permitOf(v, address(token), address(this)));
        UptoProxy proxy = UptoProxy(SPENDER);
        bytes32 witness = keccak256(abi.encode(proxy.WITNESS_TYPEHASH(), PAYEE, FACILITATOR, 0));
        string memory witnessType = proxy.WITNESS_TYPE_STRING();
        IWitnessTransfer.Transfer memory transfer = IWitnessTransfer.Transfer({to: STRANGER, amount: AMOUNT});
        bytes memory signature = abi.encodePacked(module, abi.encode(v));
        vm.expectRevert(abi.encodeWithSignature("InvalidContractSignature()"));
        IWitnessTransfer(PERMIT2)
            .permitWitnessTransferFrom(permit(v), transfer, address(account), witness, witnessType, signature);
    }

    function test_upto_refused_permitWithoutTheWitness() public {
        Voucher memory v = voucher(KEY, slots, 0);
        (bool answered, bytes memory domain) = PERMIT2.staticcall(abi.encodeWithSignature("DOMAIN_SEPARATOR()"));
        assertTrue(answered);
        bytes32 permitted =
            keccak256(abi.encode(keccak256("TokenPermissions(address token,uint256 amount)"), token, AMOUNT));
        bytes32 hash = typedHash(
            abi.decode(domain, (bytes32)),
            "PermitTransferFrom(TokenPermissions permitted,address spender,uint256 nonce,uint256 deadline)"
            "TokenPermissions(address token,uint256 amount)",
            abi.encode(permitted, SPENDER, nonceOf(v), v.expiry)
        );
        assertEq(ask(hash, abi.encode(signVoucher(KEY, v, hash))), REFUSED);
    }
}
