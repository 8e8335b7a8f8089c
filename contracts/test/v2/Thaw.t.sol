// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Mandates} from "../../src/v2/Mandates.sol";
import {Rolls} from "../../src/v2/Rolls.sol";
import {SessionKeys} from "../../src/v2/SessionKeys.sol";
import {Terms} from "../../src/v2/Types.sol";
import {FixtureV2} from "./utils/Fixture.sol";

contract ThawV2Test is FixtureV2 {
    function test_thaw_letsNewKeysPayAndVoidsOldOnes() public {
        pay(KEY, AMOUNT);
        freeze();
        thaw(terms());
        pay(OTHER_KEY, AMOUNT);
        assertEq(outflow(), 2 * AMOUNT);
        expect(SessionKeys.KeyVoid.selector, vm.addr(KEY));
        pay(KEY, AMOUNT);
    }

    function test_thaw_shutsOutTheOldIssuer() public {
        freeze();
        Terms memory t = terms();
        t.issuer = STRANGER;
        thaw(t);
        expect(SessionKeys.GrantNotFromIssuer.selector);
        pay(KEY, AMOUNT);
        expect(Rolls.StockNotFromIssuer.selector);
        stock(window(0, 1));
    }

    function test_thaw_revert_notFrozen() public {
        expect(Mandates.MandateNotFrozen.selector);
        vm.prank(address(account));
        module.thaw(id, terms(), payees(), SALT);
    }

    function test_thaw_revert_calledByTheGuardian() public {
        freeze();
        expect(Mandates.MandateNotFrozen.selector);
        vm.prank(GUARDIAN);
        module.thaw(id, terms(), payees(), SALT);
    }
}
