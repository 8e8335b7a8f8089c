// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {DirectEntrance} from "../../src/v2/DirectEntrance.sol";
import {Payments} from "../../src/v2/Payments.sol";
import {SessionKeys} from "../../src/v2/SessionKeys.sol";
import {Order, Terms, Voucher, Window} from "../../src/v2/Types.sol";
import {OddToken} from "../mocks/OddToken.sol";
import {IAccount, IUsdc} from "../utils/Externals.sol";
import {FixtureV2} from "./utils/Fixture.sol";

/// @notice The account is a plain key, which has approved the module and installed nothing.
contract PayByAllowanceV2Test is FixtureV2 {
    address private constant WALLET = address(0xA11E7);
    address private constant OTHER_USER = address(0x07E4);

    function setUp() public override {
        super.setUp();
        account = IAccount(WALLET);
        token.mint(WALLET, FUNDS);
        useAllowance();
    }

    function approve(uint256 amount) private {
        vm.prank(address(account));
        token.approve(address(module), amount);
    }

    function test_pay_takesFromTheAllowance() public {
        vm.expectCall(address(token), abi.encodeCall(IERC20.transferFrom, (WALLET, PAYEE, AMOUNT)));
        pay(KEY, AMOUNT);
        assertEq(token.balanceOf(PAYEE), AMOUNT);
        assertEq(outflow(), AMOUNT);
        assertEq(token.allowance(WALLET, address(module)), FUNDS - AMOUNT);
    }

    function test_payBatch_stopsWhereTheAllowanceEnds() public {
        approve(2 * AMOUNT);
        payBatch(only(order(KEY, manyPayments(3))));
        assertEq(outflow(), 2 * AMOUNT);
        assertEq(remaining(KEY), CAP - 2 * AMOUNT);
    }

    function test_pay_anAllowanceOfZeroProvesNoOrderDead() public {
        Order memory o = order(KEY, PAYEE, AMOUNT);
        approve(0);
        vm.expectRevert(bytes("ERC20: transfer amount exceeds allowance"));
        pay(o);
        approve(AMOUNT);
        pay(o);
        assertEq(outflow(), AMOUNT);
    }

    function test_pay_acceptsNoAnswerButNotFalse() public {
        useOddToken(OddToken.Quirk.ReturnsNothing);
        OddToken(address(token)).setQuirk(OddToken.Quirk.None);
        useAllowance();
        OddToken(address(token)).setQuirk(OddToken.Quirk.ReturnsNothing);
        pay(KEY, AMOUNT);
        assertEq(outflow(), AMOUNT);

        OddToken(address(token)).setQuirk(OddToken.Quirk.ReturnsFalse);
        vm.expectRevert(abi.encodeWithSelector(DirectEntrance.TokenRefused.selector, abi.encode(false)));
        pay(KEY, AMOUNT);
    }

    function test_pay_revert_anotherUsersMandateHasOnlyItsOwnAllowance() public {
        account = IAccount(OTHER_USER);
        setMandate(allowanceTerms());
        vm.expectRevert(bytes("ERC20: transfer amount exceeds allowance"));
        pay(KEY, AMOUNT);
    }

    function test_pay_revert_anotherUsersOrderSentForThisAccount() public {
        account = IAccount(OTHER_USER);
        setMandate(allowanceTerms());
        Order memory o = order(KEY, PAYEE, AMOUNT);
        account = IAccount(WALLET);
        expect(SessionKeys.InvalidKeySignature.selector, o.key);
        pay(o);
    }

    /// @dev The mandate's "payment contract" is USDC's `transferFrom`, with the wallet as its first word. The call must
    /// come from the other user's own account, which the wallet has not approved.
    function test_pay_revert_paymentContractThatNamesAnotherUser() public {
        IUsdc usdc = token;
        deployAccount("v07");
        install();
        deployOddToken(OddToken.Quirk.None);
        Terms memory t = terms();
        (t.target.to, t.target.selector) = (address(usdc), IERC20.transferFrom.selector);
        (t.target.payeeWord, t.target.amountWord, t.target.words) = (1, 2, new bytes32[](3));
        t.target.words[0] = bytes32(uint256(uint160(WALLET)));
        setMandate(t);
        vm.expectRevert(bytes("ERC20: transfer amount exceeds allowance"));
        pay(KEY, AMOUNT);

        // Nor does the module make the call for an account that cannot.
        account = IAccount(OTHER_USER);
        setMandate(t);
        vm.expectRevert(bytes(""));
        pay(KEY, AMOUNT);
        assertEq(usdc.balanceOf(WALLET), FUNDS);
    }

    /// @dev A mandate that named the module as its token would have it call itself, which it trusts.
    function test_pay_revert_theModuleAsAToken() public {
        (account, token) = (IAccount(OTHER_USER), IUsdc(address(module)));
        setMandate(allowanceTerms());
        vm.expectRevert(bytes(""));
        pay(KEY, AMOUNT);
    }

    function test_stock_revert_noRolls() public {
        expect(Payments.NotForThisTarget.selector);
        stock(window(0, 1));
    }

    function test_validateUserOp_revert_noOperations() public {
        Op memory o = operation(KEY, PAYEE, AMOUNT);
        PackedUserOperation memory op = userOp(o);
        expect(Payments.NotForThisTarget.selector);
        validate(KEY, o, op);
        op.callData = single(0, address(token), 0, abi.encodeCall(IERC20.transferFrom, (WALLET, PAYEE, AMOUNT)));
        expect(Payments.NotForThisTarget.selector);
        validate(KEY, o, op);
    }

    function test_voucher_refused_slotsOfTheEpochBefore() public {
        setMandate(terms());
        Window memory slots = stock(window(0, 1));
        setMandate(allowanceTerms());
        Voucher memory v = voucher(KEY, slots, 0);
        assertEq(ask(authorizationOf(v), abi.encode(v)), REFUSED);
    }
}
