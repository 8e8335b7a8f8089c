// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Mandates} from "../../src/v2/Mandates.sol";
import {SessionKeys} from "../../src/v2/SessionKeys.sol";
import {FixtureV2} from "./utils/Fixture.sol";

contract UpdatePayeesV2Test is FixtureV2 {
    function test_updatePayees_keepsLiveKeys() public {
        pay(KEY, AMOUNT);
        vm.expectEmit();
        emit Mandates.PayeeAdded(address(account), STRANGER, ID);
        vm.expectEmit();
        emit Mandates.PayeeRemoved(address(account), PAYEE, ID);
        updatePayees(only(STRANGER), only(PAYEE));

        pay(order(KEY, STRANGER, AMOUNT));
        assertEq(token.balanceOf(STRANGER), AMOUNT);
        expect(SessionKeys.PayeeNotAllowed.selector, PAYEE);
        pay(KEY, AMOUNT);
    }

    function test_updatePayees_ignoresRepeatsAndStrangers() public {
        updatePayees(only(PAYEE), only(STRANGER));
        assertEq(mandate().payees, payees());
    }

    function test_updatePayees_removesAnAddressThatIsInBothLists() public {
        updatePayees(only(STRANGER), only(STRANGER));
        assertEq(mandate().payees, payees());
    }

    function test_updatePayees_listMatchesWhoCanBePaid(uint8[24] memory toggles) public {
        bool[PAYEES] memory removed;
        for (uint256 i; i < toggles.length; ++i) {
            uint256 n = toggles[i] % PAYEES;
            removed[n] = !removed[n];
            if (removed[n]) updatePayees(nobody(), only(payee(n)));
            else updatePayees(only(payee(n)), nobody());
        }

        payBatch(only(order(KEY, manyPayments(PAYEES))));
        address[] memory listed = mandate().payees;
        assertEq(outflow(), listed.length * AMOUNT);
        for (uint256 n; n < PAYEES; ++n) {
            assertEq(token.balanceOf(payee(n)), removed[n] ? 0 : AMOUNT);
            if (!removed[n]) assertContains(listed, payee(n));
        }
    }

    function test_updatePayees_revert_payeeThatWouldLoseTheMoney() public {
        address[4] memory sinks = [address(0), address(account), address(module), address(token)];
        for (uint256 i; i < sinks.length; ++i) {
            expect(Mandates.InvalidPayee.selector, sinks[i]);
            updatePayees(only(sinks[i]), nobody());
        }
    }

    function test_updatePayees_revert_calledByTheIssuer() public {
        expect(Mandates.NoMandate.selector);
        vm.prank(vm.addr(ISSUER));
        module.updatePayees(id, only(STRANGER), nobody());
    }
}
