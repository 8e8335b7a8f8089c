// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {MODULE_TYPE_EXECUTOR, MODULE_TYPE_VALIDATOR} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {DirectEntrance} from "./DirectEntrance.sol";
import {Ceilings} from "./libraries/Ceilings.sol";
import {Mandate, MAX_MANDATES, MAX_ROLLS, Roll} from "./State.sol";
import {Ceiling, MandateStatus, MandateView, Target, Terms, Window} from "./Types.sol";
import {UserOpEntrance} from "./UserOpEntrance.sol";
import {VoucherEntrance} from "./VoucherEntrance.sol";

/// @title SessionKeyValidatorV2
/// @notice An ERC-7579 validator and executor that lets session keys pay under an account's mandates: each in one
/// token, each key within its cap and lifetime, and all of them within one ceiling. It has no admin and no upgrade.
/// @dev Funds are safe if a token moves no more than it is asked to, and it and Permit2 use each nonce once. A payment
/// contract and a Permit2 spender are trusted to pass on what they may take. Payments go through only if the token is
/// neither paused nor blocking the account or the payee.
contract SessionKeyValidatorV2 is DirectEntrance, UserOpEntrance, VoucherEntrance {
    using Ceilings for Ceiling;

    error UnexpectedInstallData();

    /// @notice Install as both types, then call `setMandate`. A mandate that pays by allowance needs no install.
    /// @dev Accounts may skip `onUninstall`, so installing also ends whatever mandates were left behind.
    function onInstall(bytes calldata data) external {
        require(data.length == 0, UnexpectedInstallData());
        endAll();
    }

    /// @notice Removing the module as either type ends every mandate.
    function onUninstall(bytes calldata) external {
        endAll();
    }

    /// @notice Whether `account` has any mandate, frozen or not.
    /// @dev Not part of ERC-7579, but Nexus asks every validator before it lets another one be removed.
    function isInitialized(address account) external view returns (bool) {
        for (uint8 id; id < MAX_MANDATES; ++id) {
            if (_mandates[id][account].status != MandateStatus.None) return true;
        }
        return false;
    }

    function isModuleType(uint256 moduleTypeId) external pure returns (bool) {
        return moduleTypeId == MODULE_TYPE_VALIDATOR || moduleTypeId == MODULE_TYPE_EXECUTOR;
    }

    /// @notice One mandate of `account`. One that has ended shows its last terms, and what is still in use.
    function mandateOf(address account, uint8 id) external view returns (MandateView memory v) {
        Mandate storage m = _mandates[id][account];
        (v.status, v.epoch, v.epochNumber, v.payees) = (m.status, m.epoch, m.epochNumber, m.payees[m.epochNumber]);
        (v.ceiling, v.ceilingLeft) = (m.ceiling, m.ceiling.freeAt(uint40(block.timestamp)));
        (v.open, v.openLeft) = (m.open, m.open.freeAt(uint40(block.timestamp)));
        v.rolls = _windows(m);

        Terms memory t = v.terms;
        (t.issuer, t.guardian, t.token) = (m.issuer, m.guardian, m.token);
        (t.maxKeyCap, t.maxKeyLifetime, t.validUntil) = (m.maxKeyCap, m.maxKeyLifetime, m.validUntil);
        (t.ceiling, t.openAllowance, t.period) = (v.ceiling.limit, v.open.limit, v.ceiling.period);
        (t.paymaster, t.gasBudgetGwei, t.spender) = (m.paymaster, v.ceiling.gasLeftGwei, m.spender);
        t.target = Target({
            to: m.target, selector: m.selector, payeeWord: m.payeeWord, amountWord: m.amountWord, words: _words(m)
        });
    }

    function _windows(Mandate storage m) private view returns (Window[] memory windows) {
        windows = new Window[](MAX_ROLLS);
        uint256 count;
        for (uint8 number; number < MAX_ROLLS; ++number) {
            Roll memory r = _roll(m, number);
            if (r.epochNumber == 0) continue;
            windows[count++] = Window({roll: number, kind: r.kind, unit: r.unit, first: r.first, end: r.end});
        }
        // Shortens the array.
        assembly ("memory-safe") {
            mstore(windows, count)
        }
    }
}
