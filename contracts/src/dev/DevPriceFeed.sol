// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice A Chainlink-style feed that anyone can set. It starts at 1.00 and always fresh. For dev chains only.
contract DevPriceFeed {
    int256 private _answer = 1e8;
    uint256 private _updatedAt;

    /// @param updatedAt Zero keeps the answer always fresh.
    function set(int256 answer, uint256 updatedAt) external {
        (_answer, _updatedAt) = (answer, updatedAt);
    }

    function decimals() external pure returns (uint8) {
        return 8;
    }

    function description() external pure returns (string memory) {
        return "USDC / USD";
    }

    function latestRoundData()
        external
        view
        returns (uint80 roundId, int256 answer, uint256 startedAt, uint256 updatedAt, uint80 answeredInRound)
    {
        uint256 time = _updatedAt == 0 ? block.timestamp : _updatedAt;
        return (1, _answer, time, time, 1);
    }
}
