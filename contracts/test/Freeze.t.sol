// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Mandates} from "../src/Mandates.sol";
import {MandateStatus} from "../src/Types.sol";
import {Fixture} from "./utils/Fixture.sol";

contract FreezeTest is Fixture {
    function test_freeze_byTheGuardian() public {
        vm.expectEmit();
        emit Mandates.Frozen(address(account), GUARDIAN);
        freeze();
        assertTrue(mandate().status == MandateStatus.Frozen);
    }

    function test_freeze_byTheAccount() public {
        asOwner(abi.encodeCall(module.freeze, (address(account))));
        assertTrue(mandate().status == MandateStatus.Frozen);
    }

    function test_freeze_revert_byTheIssuer() public {
        expect(Mandates.NotGuardian.selector, vm.addr(ISSUER));
        vm.prank(vm.addr(ISSUER));
        module.freeze(address(account));
    }

    function test_freeze_revert_mandateEnded() public {
        endMandate();
        expect(Mandates.NoMandate.selector);
        freeze();
    }
}
