// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {MODULE_TYPE_EXECUTOR, MODULE_TYPE_VALIDATOR} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {DirectEntrance} from "./DirectEntrance.sol";
import {MandateStatus} from "./Types.sol";
import {UserOpEntrance} from "./UserOpEntrance.sol";
import {VoucherEntrance} from "./VoucherEntrance.sol";

/// @title SessionKeyValidator
/// @notice An ERC-7579 validator and executor that lets session keys pay one token to listed payees, each key within
/// its cap and lifetime and all of them within one ceiling. It has no admin and cannot be upgraded.
/// @dev Funds are safe if the token moves no more than it is asked to, and uses each EIP-3009 nonce once. A payment
/// contract is trusted to pass on what it is approved for. Payments go through only if the token is neither paused
/// nor blocking the account or the payee.
contract SessionKeyValidator is DirectEntrance, UserOpEntrance, VoucherEntrance {
    error UnexpectedInstallData();

    /// @notice Install as both types, then call `setMandate`.
    /// @dev Accounts may skip `onUninstall`, so installing also ends whatever mandate was left behind.
    function onInstall(bytes calldata data) external {
        require(data.length == 0, UnexpectedInstallData());
        endMandate();
    }

    /// @notice Removing the module as either type ends the mandate.
    function onUninstall(bytes calldata) external {
        endMandate();
    }

    /// @notice Whether `account` has a mandate, frozen or not.
    /// @dev Not part of ERC-7579, but Nexus asks every validator before it lets another one be removed.
    function isInitialized(address account) external view returns (bool) {
        return _mandates[account].status != MandateStatus.None;
    }

    function isModuleType(uint256 moduleTypeId) external pure returns (bool) {
        return moduleTypeId == MODULE_TYPE_VALIDATOR || moduleTypeId == MODULE_TYPE_EXECUTOR;
    }
}
