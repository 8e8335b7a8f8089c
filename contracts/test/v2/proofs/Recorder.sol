// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC7579Execution} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";

/// @notice Stands in for the account and for the token, and notes every call that the module makes to either.
contract Recorder {
    /// @dev The proofs read these slots directly: the number of calls, and then the hash of each one's data.
    uint256 private count;
    bytes32[4] private calls;
    bool private refuses;

    /// @dev A refusal is the answer `false` and not a revert, so that the module must undo the payment itself.
    fallback(bytes calldata data) external returns (bytes memory) {
        calls[count++] = keccak256(data);
        uint256 answer = refuses ? 0 : 1;
        if (msg.sig != IERC7579Execution.executeFromExecutor.selector) return abi.encode(answer);
        // A list of one answer.
        return abi.encode(32, 1, 32, 32, answer);
    }

    function refuse(bool refusing) external {
        refuses = refusing;
    }

    function eip712Domain()
        external
        view
        returns (bytes1, string memory, string memory, uint256, address, bytes32, uint256[] memory)
    {
        return (0x0f, "Kernel", "0.3.1", block.chainid, address(this), 0, new uint256[](0));
    }
}
