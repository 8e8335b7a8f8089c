// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Mandates} from "../src/Mandates.sol";
import {KeyStatus, MandateStatus, MandateView} from "../src/Types.sol";
import {Fixture} from "./utils/Fixture.sol";

contract EndMandateTest is Fixture {
    function test_endMandate_leavesOnlyTheDebitCount() public {
        pay(KEY, AMOUNT);
        vm.expectEmit();
        emit Mandates.MandateEnded(address(account));
        endMandate();

        MandateView memory empty;
        empty.debitCount = 1;
        assertEq(abi.encode(mandate()), abi.encode(empty));
        assertTrue(keyOf(KEY).status == KeyStatus.Void);
    }

    function test_endMandate_worksWhileFrozen() public {
        freeze();
        endMandate();
        assertTrue(mandate().status == MandateStatus.None);
    }

    function test_endMandate_withoutOneDoesNothing() public {
        vm.recordLogs();
        module.endMandate();
        assertEq(vm.getRecordedLogs().length, 0);
        assertTrue(mandate().status == MandateStatus.Active);
    }
}
