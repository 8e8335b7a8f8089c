// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {DirectEntrance} from "../../src/v2/DirectEntrance.sol";
import {Checkout} from "../mocks/Checkout.sol";
import {OddToken} from "../mocks/OddToken.sol";
import {FixtureV2} from "./utils/Fixture.sol";

/// @notice A payment contract through the direct entrance. EntryPoint.t.sol has the other one.
contract PaymentContractV2Test is FixtureV2 {
    function expectTokenRefused() private {
        vm.expectRevert(abi.encodeWithSelector(DirectEntrance.TokenRefused.selector, abi.encode(false)));
    }

    function test_pay_hasTheAccountCallItWithTheOwnersWords() public {
        useCheckout("invoice");
        vm.expectEmit();
        emit Checkout.Paid(address(account), PAYEE, AMOUNT, "invoice");
        pay(KEY, AMOUNT);
        assertEq(token.balanceOf(PAYEE), AMOUNT);
    }

    function test_pay_debitsInFullAndLeavesNoAllowanceWhateverItTakes() public {
        bytes32[4] memory memos;
        (memos[0], memos[1], memos[2], memos[3]) = ("less", "fee", "change", "nothing");
        uint8[4] memory taken = [90, 100, 90, 0];
        for (uint256 i; i < memos.length; ++i) {
            useCheckout(memos[i]);
            uint256 before = outflow();
            pay(KEY + i, 100);
            assertEq(outflow() - before, taken[i]);
            assertEq(remaining(KEY + i), CAP - 100);
            assertEq(token.allowance(address(account), target), 0);
        }
    }

    function test_pay_acceptsATokenThatReturnsNothing() public {
        useOddToken(OddToken.Quirk.ReturnsNothing);
        useCheckout("invoice");
        pay(KEY, AMOUNT);
        assertEq(token.balanceOf(PAYEE), AMOUNT);
    }

    function test_pay_callsTheTokenAgainOnceTheOwnerDropsIt() public {
        useCheckout("revert");
        target = address(0);
        setMandate(terms());
        pay(KEY, AMOUNT);
        assertEq(token.balanceOf(PAYEE), AMOUNT);
    }

    function test_pay_revert_itTakesOneUnitMore() public {
        useCheckout("more");
        vm.expectRevert(bytes("ERC20: transfer amount exceeds allowance"));
        pay(KEY, AMOUNT);
    }

    function test_pay_revert_itDeclines() public {
        useCheckout("revert");
        expect(Checkout.Declined.selector);
        pay(KEY, AMOUNT);
    }

    function test_pay_revert_tokenRefusesTheApproval() public {
        useOddToken(OddToken.Quirk.RefusesApproval);
        useCheckout("nothing");
        expectTokenRefused();
        pay(KEY, AMOUNT);
    }

    function test_pay_revert_tokenRefusesToClearTheApproval() public {
        useOddToken(OddToken.Quirk.KeepsApproval);
        useCheckout("less");
        expectTokenRefused();
        pay(KEY, AMOUNT);
    }
}
