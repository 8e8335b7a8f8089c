// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Mandates} from "../../src/v2/Mandates.sol";
import {SessionKeys} from "../../src/v2/SessionKeys.sol";
import {Grant, KeyStatus, MandateStatus, MandateView, Terms} from "../../src/v2/Types.sol";
import {OddToken} from "../mocks/OddToken.sol";
import {FixtureV2} from "./utils/Fixture.sol";

/// @notice Refill.t.sol has what a new epoch does to the ceilings.
contract SetMandateV2Test is FixtureV2 {
    function contractTerms() private returns (Terms memory) {
        (target, memo) = (deploy("Checkout", ""), "memo");
        return terms();
    }

    function expectInvalidTarget(Terms memory t) private {
        vm.expectRevert(abi.encodeWithSelector(Mandates.InvalidTarget.selector, t.target.to, t.target.selector));
    }

    function test_setMandate_storesEveryTermAndAnnouncesTheEpoch() public {
        Terms memory t = contractTerms();
        (t.issuer, t.guardian, t.paymaster, t.spender) = (address(1), address(2), address(3), address(entryPoint));
        (t.maxKeyCap, t.maxKeyLifetime, t.openAllowance, t.ceiling) = (4, 5, 6, 7);
        (t.period, t.gasBudgetGwei, t.validUntil) = (8, 9, START + 10);
        bytes32 next = keccak256(abi.encode(epoch, SALT));

        vm.expectEmit();
        emit Mandates.MandateSet(address(account), t.guardian, ID, next);
        trySet(t);

        MandateView memory m = mandate();
        assertEq(abi.encode(m.terms), abi.encode(t));
        assertEq(m.payees, payees());
        assertEq(abi.encode(m.status, m.epoch, m.epochNumber), abi.encode(MandateStatus.Active, next, 2));
        assertEq(abi.encode(m.ceilingLeft, m.openLeft, m.open.period), abi.encode(7, 6, 8));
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
        vm.prank(address(account));
        module.setMandate(id, terms(), only(STRANGER), SALT);
        use(id);
        assertEq(mandate().payees, only(STRANGER));
        expect(SessionKeys.PayeeNotAllowed.selector, PAYEE);
        pay(KEY, AMOUNT);
    }

    function test_setMandate_touchesOnlyTheCaller() public {
        bytes memory before = abi.encode(mandate());
        address[4] memory callers = [STRANGER, OWNER, GUARDIAN, vm.addr(ISSUER)];
        for (uint256 i; i < callers.length; ++i) {
            vm.prank(callers[i]);
            module.setMandate(id, terms(), only(RELAYER), SALT);
        }
        assertEq(abi.encode(mandate()), before);
    }

    function test_setMandate_revert_seventeenthId() public {
        useNewMandate(15);
        id = 16;
        expect(Mandates.InvalidMandateId.selector, 16);
        trySet(terms());
    }

    function test_setMandate_revert_anotherTokenEvenAfterTheEnd() public {
        address first = address(token);
        deployOddToken(OddToken.Quirk.None);
        expect(Mandates.IdKeepsItsToken.selector, first);
        trySet(terms());
        endMandate();
        expect(Mandates.IdKeepsItsToken.selector, first);
        trySet(terms());
    }

    function test_setMandate_revert_frozen() public {
        freeze();
        expect(Mandates.MandateFrozen.selector);
        trySet(terms());
    }

    function test_setMandate_revert_zeroSalt() public {
        expect(Mandates.ZeroSalt.selector);
        module.setMandate(id, terms(), payees(), 0);
    }

    function test_setMandate_revert_zeroIssuer() public {
        Terms memory t = terms();
        t.issuer = address(0);
        expect(Mandates.ZeroIssuer.selector);
        trySet(t);
    }

    function test_setMandate_revert_zeroPeriod() public {
        Terms memory t = terms();
        t.period = 0;
        expect(Mandates.ZeroPeriod.selector);
        trySet(t);
    }

    function test_setMandate_revert_expiresNow() public {
        Terms memory t = terms();
        t.validUntil = START;
        expect(Mandates.MandateExpired.selector, START);
        trySet(t);
    }

    function test_setMandate_revert_keyCapEqualsCeiling() public {
        Terms memory t = terms();
        t.maxKeyCap = CEILING;
        expect(Mandates.KeyCapNotBelowCeiling.selector, CEILING, CEILING);
        trySet(t);
    }

    function test_setMandate_revert_openAllowanceOneOverTheCeiling() public {
        Terms memory t = terms();
        t.openAllowance = CEILING;
        trySet(t);
        t.openAllowance += 1;
        expect(Mandates.OpenAllowanceAboveCeiling.selector, CEILING + 1, CEILING);
        trySet(t);
    }

    function test_setMandate_revert_spenderHasNoCode() public {
        spender = STRANGER;
        expect(Mandates.NotAContract.selector, STRANGER);
        trySet(terms());
    }

    function test_setMandate_revert_tokenFunctionIsNoTransfer() public {
        Terms memory t = terms();
        t.target.selector = IERC20.approve.selector;
        expectInvalidTarget(t);
        trySet(t);
    }

    function test_setMandate_revert_tokenFunctionWithWords() public {
        Terms[2] memory both = [terms(), allowanceTerms()];
        for (uint256 i; i < both.length; ++i) {
            both[i].target.words = new bytes32[](3);
            expect(Mandates.InvalidTargetWords.selector);
            trySet(both[i]);
        }
    }

    function test_setMandate_revert_targetIsTheAccountOrTheModule() public {
        Terms memory t = contractTerms();
        t.target.to = address(account);
        expectInvalidTarget(t);
        trySet(t);
        t.target.to = address(module);
        expectInvalidTarget(t);
        trySet(t);
    }

    function test_setMandate_revert_targetHasNoCode() public {
        Terms memory t = contractTerms();
        t.target.to = STRANGER;
        expect(Mandates.NotAContract.selector, STRANGER);
        trySet(t);
    }

    function test_setMandate_revert_seventeenWords() public {
        Terms memory t = contractTerms();
        t.target.words = new bytes32[](16);
        trySet(t);
        t.target.words = new bytes32[](17);
        expect(Mandates.InvalidTargetWords.selector);
        trySet(t);
    }

    function test_setMandate_revert_payeeOrAmountWordMisplaced() public {
        Terms memory t = contractTerms();
        uint8[2][3] memory places = [[4, 2], [1, 4], [2, 2]];
        for (uint256 i; i < places.length; ++i) {
            (t.target.payeeWord, t.target.amountWord) = (places[i][0], places[i][1]);
            expect(Mandates.InvalidTargetWords.selector);
            trySet(t);
        }
    }
}
