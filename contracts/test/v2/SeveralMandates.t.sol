// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {Rolls} from "../../src/v2/Rolls.sol";
import {SessionKeys} from "../../src/v2/SessionKeys.sol";
import {Grant, Kind, Order, Signature, SlotGrant, Terms, Voucher, Window} from "../../src/v2/Types.sol";
import {OddToken} from "../mocks/OddToken.sol";
import {IUsdc} from "../utils/Externals.sol";
import {FixtureV2} from "./utils/Fixture.sol";

/// @notice Two mandates of one account, alike in their terms, their issuer and even their epoch. The helpers face the first.
contract SeveralMandatesV2Test is FixtureV2 {
    function setUp() public override {
        super.setUp();
        bytes32 first = epoch;
        useNewMandate(OTHER_ID);
        require(epoch == first, "the epochs differ");
        use(ID);
    }

    function test_eachHasItsOwnTokenTargetIssuerAndCeiling() public {
        IUsdc usdc = token;
        useOddToken(OddToken.Quirk.None);
        useCheckout("less");
        Terms memory t = terms();
        (t.issuer, t.ceiling) = (vm.addr(THIRD_KEY), 2 * CEILING);
        setMandate(t);
        Order memory o = order(KEY, PAYEE, 100);
        expect(SessionKeys.GrantNotFromIssuer.selector);
        pay(o);
        signGrant(THIRD_KEY, o.key, o.grant[0]);
        pay(o);
        assertEq(ceilingLeft(), 2 * CEILING - 100);

        use(ID);
        pay(KEY, 7);
        assertEq(ceilingLeft(), CEILING - 7);
        assertEq(token.balanceOf(PAYEE), 90);
        assertEq(usdc.balanceOf(PAYEE), 7);
    }

    function test_nothingDoneToOneChangesTheOther() public {
        bytes memory before = abi.encode(module.mandateOf(address(account), OTHER_ID));
        grantsAreOpen = true;
        pay(order(KEY, STRANGER, AMOUNT));
        handleOps(bundleOf(KEY, operation(KEY, PAYEE, AMOUNT)));
        stock(window(Kind.OpenEip3009, AMOUNT, 0, 2));
        updatePayees(only(RELAYER), only(PAYEE));
        freeze();
        thaw(allowanceTerms());
        endMandate();
        assertEq(abi.encode(module.mandateOf(address(account), OTHER_ID)), before);
    }

    function test_keysAndRevocationsStayWithTheirMandate() public {
        pay(KEY, CAP);
        revoke(OTHER_KEY);
        use(OTHER_ID);
        Order memory o = order(KEY, PAYEE, AMOUNT);
        o.grant = noGrant();
        expect(SessionKeys.KeyNotMinted.selector, o.key);
        pay(o);
        pay(OTHER_KEY, AMOUNT);
    }

    function test_payeesStayWithTheirMandate() public {
        updatePayees(only(STRANGER), only(PAYEE));
        use(OTHER_ID);
        pay(KEY, AMOUNT);
        expect(SessionKeys.PayeeNotAllowed.selector, STRANGER);
        pay(order(KEY, STRANGER, AMOUNT));
    }

    function test_rollsStayWithTheirMandateAndShareNoNonce() public {
        Window memory slots = stock(window(0, 1));
        redeem(voucher(KEY, slots, 0));
        use(OTHER_ID);
        assertRefused(voucher(KEY, slots, 0));
        stock(slots);
        redeem(voucher(KEY, slots, 0));
        assertEq(outflow(), 2 * AMOUNT);
    }

    function test_theIssuersSignaturesNameTheirMandate() public {
        Grant memory g = grant(KEY);
        Signature memory revocation = signRevocation(ISSUER, only(vm.addr(KEY)));
        Signature memory stocking = signStock(ISSUER, only(window(0, 1)), START);
        SlotGrant memory slots = slotGrant(KEY, window(0, 1));
        use(OTHER_ID);

        expect(SessionKeys.GrantNotFromIssuer.selector);
        mint(KEY, g);
        expect(SessionKeys.NotAllowedToRevoke.selector, address(this));
        module.revoke(address(account), id, only(vm.addr(KEY)), revocation);
        expect(Rolls.StockNotFromIssuer.selector);
        vm.prank(RELAYER);
        module.stock(address(account), id, only(window(0, 1)), START, stocking);
        stock(window(0, 1));
        assertRefused(voucher(KEY, slots, 0, PAYEE));
    }

    function test_aKeysSignaturesNameTheirMandate() public {
        Order memory o = order(KEY, PAYEE, AMOUNT);
        Op memory inner = operation(KEY, PAYEE, AMOUNT);
        signOperation(KEY, inner.operation, SALT);
        Signature memory signature = voucher(OTHER_KEY, window(0, 1), 0).signature;
        use(OTHER_ID);
        mint(KEY, grant(KEY));

        expect(SessionKeys.InvalidKeySignature.selector, o.key);
        pay(o);
        PackedUserOperation memory op = userOp(inner);
        inner.operation.mandate = OTHER_ID;
        op.signature = encode(inner);
        assertEq(validate(op) & type(uint160).max, 1);
        Voucher memory v = voucher(OTHER_KEY, stock(window(0, 1)), 0);
        v.signature = signature;
        assertRefused(v);
    }

    function test_anotherAccountWithTheSameIdSharesNothing() public {
        pay(KEY, CAP);
        revoke(OTHER_KEY);
        Voucher memory v = voucher(THIRD_KEY, stock(window(0, 1)), 0);
        useNewAccount("v07");
        assertEq(ceilingLeft(), CEILING);
        pay(KEY, AMOUNT);
        pay(OTHER_KEY, AMOUNT);
        assertRefused(voucher(THIRD_KEY, window(0, 1), 0));
        stock(window(0, 1));
        assertRefused(signVoucher(THIRD_KEY, v));
    }
}
