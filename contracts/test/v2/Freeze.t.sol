// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Mandates} from "../../src/v2/Mandates.sol";
import {MandateStatus, Terms} from "../../src/v2/Types.sol";
import {FixtureV2} from "./utils/Fixture.sol";

contract FreezeV2Test is FixtureV2 {
    /// @dev Ids 0, ID and OTHER_ID name the guardian, 1 names another, and 2 has ended.
    function setSeveral() private {
        useNewMandate(0);
        useNewMandate(OTHER_ID);
        useNewMandate(2);
        endMandate();
        Terms memory t = terms();
        (id, t.guardian) = (1, RELAYER);
        setMandate(t);
    }

    function test_freeze_byTheGuardian() public {
        vm.expectEmit();
        emit Mandates.Frozen(address(account), ID, GUARDIAN);
        freeze();
        assertTrue(statusOf(ID) == MandateStatus.Frozen);
    }

    function test_freeze_byTheAccount() public {
        vm.prank(address(account));
        module.freeze(address(account), ID);
        assertTrue(statusOf(ID) == MandateStatus.Frozen);
    }

    function test_freeze_revert_byTheIssuer() public {
        expect(Mandates.NotGuardian.selector, vm.addr(ISSUER));
        vm.prank(vm.addr(ISSUER));
        module.freeze(address(account), ID);
    }

    function test_freeze_revert_byAnotherMandatesGuardian() public {
        setSeveral();
        expect(Mandates.NotGuardian.selector, GUARDIAN);
        freeze();
    }

    function test_freeze_revert_mandateEnded() public {
        endMandate();
        expect(Mandates.NoMandate.selector);
        freeze();
    }

    function test_freezeAll_freezesThoseThatNameTheGuardian() public {
        setSeveral();
        vm.prank(GUARDIAN);
        module.freezeAll(address(account));
        for (uint8 i; i < 16; ++i) {
            assertEq(statusOf(i) == MandateStatus.Frozen, i == 0 || i == ID || i == OTHER_ID);
        }
        pay(KEY, AMOUNT);
    }

    function test_freezeAll_byTheAccountFreezesEveryOne() public {
        setSeveral();
        vm.prank(address(account));
        module.freezeAll(address(account));
        for (uint8 i; i < 16; ++i) {
            assertEq(statusOf(i) == MandateStatus.Frozen, i <= 1 || i == ID || i == OTHER_ID);
        }
    }

    function test_freezeAll_mayBeRepeated() public {
        freeze();
        vm.prank(GUARDIAN);
        module.freezeAll(address(account));
        assertTrue(statusOf(ID) == MandateStatus.Frozen);
    }

    function test_freezeAll_revert_callerGuardsNone() public {
        expect(Mandates.NotGuardian.selector, address(this));
        module.freezeAll(address(account));
    }
}
