// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice A Chainlink-style feed for any pair, with one price that is always fresh.
contract NamedFeed {
    string public description;
    int256 private immutable ANSWER;

    constructor(string memory pair, int256 answer) {
        (description, ANSWER) = (pair, answer);
    }

    function decimals() external pure returns (uint8) {
        return 8;
    }

    function latestRoundData() external view returns (uint80, int256, uint256, uint256, uint80) {
        return (1, ANSWER, block.timestamp, block.timestamp, 1);
    }
}
