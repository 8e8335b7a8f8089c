// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Mandates} from "../src/Mandates.sol";
import {SessionKeys} from "../src/SessionKeys.sol";
import {Grant, KeyStatus, MandateStatus, MandateView, Terms} from "../src/Types.sol";
import {Fixture} from "./utils/Fixture.sol";

contract SetMandateTest is Fixture {
    function set(Terms memory t) private {
        vm.prank(address(account));
        module.setMandate(t, payees(), SALT);
    }

    function contractTerms() private returns (Terms memory) {
        (target, memo) = (deploy("Checkout", ""), "memo");
        return terms();
    }

    function expectInvalidTarget(Terms memory t) private {
        vm.expectRevert(abi.encodeWithSelector(Mandates.InvalidTarget.selector, t.target.to, t.target.selector));
    }

    function test_setMandate_storesEveryTermAndAnnouncesThem() public {
        Terms memory t = contractTerms();
        (t.issuer, t.guardian, t.paymaster, t.token) = (address(1), address(2), address(3), address(entryPoint));
        (t.maxKeyCap, t.maxKeyLifetime, t.ceiling, t.period, t.gasBudget) = (4, 5, 6, 7, 8);
        t.validUntil = START + 9;
        bytes32 next = keccak256(abi.encode(epoch, SALT));

        vm.expectEmit();
        emit Mandates.MandateSet(address(account), t.guardian, next, t);
        set(t);

        MandateView memory m = mandate();
        assertEq(abi.encode(m.terms), abi.encode(t));
        assertEq(m.payees, payees());
        assertEq(m.epoch, next);
        assertTrue(m.status == MandateStatus.Active);
    }

    function test_setMandate_startsWithAFullCeiling() public {
        pay(KEY, CAP);
        skip(5);
        set(terms());
        assertEq(ceilingLeft(), CEILING);
        assertEq(mandate().ceilingClock, START + 5);
    }

    function test_setMandate_voidsMintedKeys() public {
        pay(KEY, AMOUNT);
        setMandate(terms());
        assertTrue(keyOf(KEY).status == KeyStatus.Void);
        expect(SessionKeys.KeyVoid.selector, vm.addr(KEY));
        pay(KEY, AMOUNT);
    }

    function test_setMandate_voidsUnusedGrantsEvenWithTheSameSalt() public {
        Grant memory old = grant(KEY);
        setMandate(terms());
        expect(SessionKeys.GrantNotFromIssuer.selector);
        mint(KEY, old);
    }

    function test_setMandate_forgetsEarlierPayees() public {
        asOwner(abi.encodeCall(module.setMandate, (terms(), only(STRANGER), SALT)));
        epoch = mandate().epoch;
        assertEq(mandate().payees, only(STRANGER));
        expect(SessionKeys.PayeeNotAllowed.selector, PAYEE);
        pay(KEY, AMOUNT);
    }

    function test_setMandate_touchesOnlyTheCaller() public {
        bytes memory before = abi.encode(mandate());
        vm.prank(STRANGER);
        module.setMandate(terms(), only(RELAYER), SALT);
        assertEq(abi.encode(mandate()), before);
    }

    function test_setMandate_revert_frozen() public {
        freeze();
        expect(Mandates.MandateFrozen.selector);
        set(terms());
    }

    function test_setMandate_revert_zeroSalt() public {
        expect(Mandates.ZeroSalt.selector);
        module.setMandate(terms(), payees(), 0);
    }

    function test_setMandate_revert_zeroIssuer() public {
        Terms memory t = terms();
        t.issuer = address(0);
        expect(Mandates.ZeroIssuer.selector);
        set(t);
    }

    function test_setMandate_revert_zeroPeriod() public {
        Terms memory t = terms();
        t.period = 0;
        expect(Mandates.ZeroPeriod.selector);
        set(t);
    }

    function test_setMandate_revert_expiresNow() public {
        Terms memory t = terms();
        t.validUntil = START;
        expect(Mandates.MandateExpired.selector, START);
        set(t);
    }

    function test_setMandate_revert_keyCapEqualsCeiling() public {
        Terms memory t = terms();
        t.maxKeyCap = CEILING;
        expect(Mandates.KeyCapNotBelowCeiling.selector, CEILING, CEILING);
        set(t);
    }

    function test_setMandate_revert_tokenHasNoCode() public {
        Terms memory t = terms();
        (t.token, t.target.to) = (STRANGER, STRANGER);
        expect(Mandates.NotAContract.selector, STRANGER);
        set(t);
    }

    function test_setMandate_revert_tokenFunctionIsNotTransfer() public {
        Terms memory t = terms();
        t.target.selector = IERC20.approve.selector;
        expectInvalidTarget(t);
        set(t);
    }

    function test_setMandate_revert_transferWithWords() public {
        Terms memory t = terms();
        t.target.words = new bytes32[](2);
        expect(Mandates.InvalidTargetWords.selector);
        set(t);
    }

    function test_setMandate_revert_targetIsTheAccountOrTheModule() public {
        Terms memory t = contractTerms();
        t.target.to = address(account);
        expectInvalidTarget(t);
        set(t);
        t.target.to = address(module);
        expectInvalidTarget(t);
        set(t);
    }

    function test_setMandate_revert_targetHasNoCode() public {
        Terms memory t = contractTerms();
        t.target.to = STRANGER;
        expect(Mandates.NotAContract.selector, STRANGER);
        set(t);
    }

    function test_setMandate_revert_seventeenWords() public {
        Terms memory t = contractTerms();
        t.target.words = new bytes32[](16);
        set(t);
        t.target.words = new bytes32[](17);
        expect(Mandates.InvalidTargetWords.selector);
        set(t);
    }

    function test_setMandate_revert_payeeOrAmountWordMisplaced() public {
        Terms memory t = contractTerms();
        uint8[2][3] memory places = [[4, 2], [1, 4], [2, 2]];
        for (uint256 i; i < places.length; ++i) {
            (t.target.payeeWord, t.target.amountWord) = (places[i][0], places[i][1]);
            expect(Mandates.InvalidTargetWords.selector);
            set(t);
        }
    }
}
