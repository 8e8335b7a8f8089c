// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";

/// @notice Sponsors every operation on EntryPoint 0.7 or 0.8, once someone has called `depositTo` for it.
/// @dev It has no storage and returns no context, so ERC-7562 asks no stake of it.
contract Paymaster {
    function validatePaymasterUserOp(PackedUserOperation calldata, bytes32, uint256)
        external
        pure
        returns (bytes memory context, uint256 validationData)
    {
        return ("", 0);
    }
}
