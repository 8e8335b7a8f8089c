// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Mandates} from "../../src/v2/Mandates.sol";
import {SessionKeyValidatorV2} from "../../src/v2/SessionKeyValidatorV2.sol";
import {FixtureV2} from "./utils/Fixture.sol";

contract InstallV2Test is FixtureV2 {
    function setUp() public override {
        super.setUp();
        useNewMandate(OTHER_ID);
        useAllowance();
        use(ID);
    }

    function test_isModuleType_validatorAndExecutorOnly() public {
        for (uint256 kind; kind < 10; ++kind) {
            assertEq(module.isModuleType(kind), kind == 1 || kind == 2);
        }
    }

    function test_isInitialized_whileAnyMandateIsLeft() public {
        endMandate();
        assertTrue(module.isInitialized(address(account)));
        use(OTHER_ID);
        freeze();
        assertTrue(module.isInitialized(address(account)));
        endMandate();
        assertFalse(module.isInitialized(address(account)));
    }

    function test_onUninstall_asValidatorEndsEveryMandate() public {
        vm.prank(OWNER);
        account.uninstallModule(1, address(module), "any data");
        assertFalse(module.isInitialized(address(account)));
        expect(Mandates.NoMandate.selector);
        pay(KEY, AMOUNT);
    }

    function test_onUninstall_asExecutorEndsEveryMandate() public {
        vm.prank(OWNER);
        account.uninstallModule(2, address(module), "");
        use(OTHER_ID);
        expect(Mandates.NoMandate.selector);
        pay(KEY, AMOUNT);
        assertFalse(module.isInitialized(address(account)));
    }

    function test_onInstall_endsMandatesThatWereLeftBehind() public {
        vm.prank(address(account));
        module.onInstall("");
        assertFalse(module.isInitialized(address(account)));
    }

    function test_onInstall_revert_withData() public {
        expect(SessionKeyValidatorV2.UnexpectedInstallData.selector);
        module.onInstall(hex"00");
    }
}
