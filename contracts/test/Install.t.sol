// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Mandates} from "../src/Mandates.sol";
import {SessionKeyValidator} from "../src/SessionKeyValidator.sol";
import {MandateStatus} from "../src/Types.sol";
import {Fixture} from "./utils/Fixture.sol";

contract InstallTest is Fixture {
    function test_isModuleType_validatorAndExecutorOnly() public {
        for (uint256 kind; kind < 10; ++kind) {
            assertEq(module.isModuleType(kind), kind == 1 || kind == 2);
        }
    }

    function test_isInitialized_followsTheMandate() public {
        assertTrue(module.isInitialized(address(account)));
        freeze();
        assertTrue(module.isInitialized(address(account)));
        endMandate();
        assertFalse(module.isInitialized(address(account)));
    }

    function test_onUninstall_asValidatorEndsTheMandate() public {
        vm.prank(OWNER);
        account.uninstallModule(1, address(module), "any data");
        expect(Mandates.NoMandate.selector);
        pay(KEY, AMOUNT);
    }

    function test_onUninstall_asExecutorEndsTheMandate() public {
        vm.prank(OWNER);
        account.uninstallModule(2, address(module), "");
        assertTrue(mandate().status == MandateStatus.None);
    }

    function test_onInstall_endsAMandateThatWasLeftBehind() public {
        vm.prank(address(account));
        module.onInstall("");
        assertTrue(mandate().status == MandateStatus.None);
    }

    function test_onInstall_revert_withData() public {
        expect(SessionKeyValidator.UnexpectedInstallData.selector);
        module.onInstall(hex"00");
    }
}
