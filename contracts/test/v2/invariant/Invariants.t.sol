// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PRBTest} from "@prb/test/PRBTest.sol";
import {HandlerV2} from "./Handler.sol";
import {WitnessV2} from "./Witness.sol";

/// forge-config: default.invariant.runs = 3
/// forge-config: default.invariant.depth = 150
contract InvariantV2Test is PRBTest {
    struct FuzzSelector {
        address addr;
        bytes4[] selectors;
    }

    HandlerV2 private handler;

    function setUp() public {
        handler = new HandlerV2();
    }

    function targetContracts() external view returns (address[] memory targets) {
        targets = new address[](1);
        targets[0] = address(handler);
    }

    function targetSelectors() external view returns (FuzzSelector[] memory targets) {
        bytes4[] memory moves = new bytes4[](12);
        (moves[0], moves[1], moves[2]) = (HandlerV2.spend.selector, HandlerV2.spend.selector, HandlerV2.spend.selector);
        (moves[3], moves[4]) = (HandlerV2.restock.selector, HandlerV2.restock.selector);
        (moves[5], moves[6]) = (HandlerV2.raid.selector, HandlerV2.stockpile.selector);
        (moves[7], moves[8]) = (HandlerV2.changeTerms.selector, HandlerV2.intervene.selector);
        (moves[9], moves[10], moves[11]) = (HandlerV2.wait.selector, HandlerV2.wait.selector, HandlerV2.wait.selector);
        targets = new FuzzSelector[](1);
        targets[0] = FuzzSelector({addr: address(handler), selectors: moves});
    }

    /// @dev One function, so that forge checks every promise on the same runs.
    function invariant_everyPromiseHolds() public {
        handler.checkBooks();
        string memory broken = handler.broken();
        require(bytes(broken).length == 0, broken);
    }

    /// @dev A run that moved no money through an entrance, or never came near a bound, proved nothing.
    function afterInvariant() public {
        handler.raidEveryWay();
        invariant_everyPromiseHolds();
        for (uint8 i; i <= uint8(type(WitnessV2.Entrance).max); ++i) {
            require(
                handler.moved(WitnessV2.Entrance(i)) != 0, string.concat("no money through entrance ", vm.toString(i))
            );
        }
        require(handler.epochsRaided() != 0, "the terms never changed");
        require(handler.nearestToCeilingBound() >= 990, "the ceiling's bound was not approached");
        require(handler.nearestToOpenBound() >= 990, "the open allowance's bound was not approached");
        require(handler.endAllAndRaid() == 0, "the owner could not end it");
    }
}
