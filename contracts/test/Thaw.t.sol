// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Mandates} from "../src/Mandates.sol";
import {SessionKeys} from "../src/SessionKeys.sol";
import {Terms} from "../src/Types.sol";
import {Fixture} from "./utils/Fixture.sol";

contract ThawTest is Fixture {
    function test_thaw_letsNewKeysPayAndVoidsOldOnes() public {
        pay(KEY, AMOUNT);
        freeze();
        thaw();
        pay(OTHER_KEY, AMOUNT);
        assertEq(outflow(), 2 * AMOUNT);
        expect(SessionKeys.KeyVoid.selector, vm.addr(KEY));
        pay(KEY, AMOUNT);
    }

    function test_thaw_shutsOutTheOldIssuer() public {
        freeze();
        Terms memory t = terms();
        t.issuer = STRANGER;
        asOwner(abi.encodeCall(module.thaw, (t, payees(), SALT)));
        epoch = mandate().epoch;
        expect(SessionKeys.GrantNotFromIssuer.selector);
        pay(KEY, AMOUNT);
    }

    function test_thaw_revert_notFrozen() public {
        expect(Mandates.MandateNotFrozen.selector);
        asOwner(abi.encodeCall(module.thaw, (terms(), payees(), SALT)));
    }

    function test_thaw_revert_calledByTheGuardian() public {
        freeze();
        expect(Mandates.MandateNotFrozen.selector);
        vm.prank(GUARDIAN);
        module.thaw(terms(), payees(), SALT);
    }
}
