// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Mandates} from "../../src/v2/Mandates.sol";
import {KeyStatus, MandateStatus} from "../../src/v2/Types.sol";
import {FixtureV2} from "./utils/Fixture.sol";

contract EndMandateV2Test is FixtureV2 {
    function test_endMandate_voidsKeysAndKeepsWhatIsInUse() public {
        pay(KEY, AMOUNT);
        vm.expectEmit();
        emit Mandates.MandateEnded(address(account), ID);
        endMandate();
        assertTrue(statusOf(ID) == MandateStatus.None);
        assertTrue(keyOf(KEY).status == KeyStatus.Void);
        assertEq(mandate().ceiling.used, AMOUNT);
        assertEq(mandate().ceiling.debitCount, 1);
    }

    function test_endMandate_worksWhileFrozen() public {
        freeze();
        endMandate();
        assertTrue(statusOf(ID) == MandateStatus.None);
    }

    function test_endMandate_withoutOneDoesNothing(uint8 anyId) public {
        vm.recordLogs();
        module.endMandate(anyId);
        module.endAll();
        assertEq(vm.getRecordedLogs().length, 0);
        assertTrue(statusOf(ID) == MandateStatus.Active);
    }

    function test_endAll_endsAllSixteenFrozenOrNot() public {
        for (uint8 i; i < 16; ++i) {
            useNewMandate(i);
            if (i % 2 == 0) freeze();
        }
        vm.prank(OWNER);
        account.execute(0, abi.encodePacked(module, uint256(0), abi.encodeCall(module.endAll, ())));
        for (uint8 i; i < 16; ++i) {
            assertTrue(statusOf(i) == MandateStatus.None);
        }
    }

    function test_endAll_worksWithoutTheModuleInstalled() public {
        deployAccount("v07");
        useAllowance();
        pay(KEY, AMOUNT);
        vm.prank(OWNER);
        account.execute(0, abi.encodePacked(module, uint256(0), abi.encodeCall(module.endAll, ())));
        expect(Mandates.NoMandate.selector);
        pay(KEY, AMOUNT);
    }
}
