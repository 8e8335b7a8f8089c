// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PRBTest} from "@prb/test/PRBTest.sol";
import {Handler} from "./Handler.sol";
import {Witness} from "./Witness.sol";

abstract contract InvariantTest is PRBTest {
    struct FuzzSelector {
        address addr;
        bytes4[] selectors;
    }

    Handler internal handler;

    function targetContracts() external view returns (address[] memory targets) {
        targets = new address[](1);
        targets[0] = address(handler);
    }

    function targetSelectors() external view returns (FuzzSelector[] memory targets) {
        bytes4[] memory moves = new bytes4[](10);
        (moves[0], moves[1], moves[2]) = (Handler.spend.selector, Handler.spend.selector, Handler.spend.selector);
        (moves[3], moves[4], moves[5]) = (Handler.raid.selector, Handler.stockpile.selector, Handler.redeemAll.selector);
        (moves[6], moves[7]) = (Handler.closeOne.selector, Handler.intervene.selector);
        (moves[8], moves[9]) = (Handler.wait.selector, Handler.wait.selector);
        targets = new FuzzSelector[](1);
        targets[0] = FuzzSelector({addr: address(handler), selectors: moves});
    }

    /// @dev One function, so that forge checks all of these on the same runs.
    function invariant_everyPromiseHolds() public {
        require(handler.overCap() == 0, "a key exceeded its cap");
        require(handler.peakOverRefill() <= handler.BOUND(), "the outflow of a span exceeded the bound");
        require(handler.toUnlisted() == 0 && handler.unseen() == 0, "money reached an unlisted address");
        require(handler.afterStop() == 0, "a payment or voucher survived a revocation, a freeze or its epoch");
        require(handler.allowanceLeft() == 0, "an allowance outlived its payment");
        // Forge discards what an invariant changes.
        require(handler.uninstallAndRaid() == 0, "the owner could not end it");
    }

    /// @dev A run that moved no money, or never came near the bound, proved nothing.
    function afterInvariant() public view virtual {
        require(handler.moved(Witness.Entrance.Direct) != 0, "no direct payment");
        require(handler.moved(Witness.Entrance.Batch) != 0, "no batched payment");
        require(handler.moved(Witness.Entrance.UserOp) != 0, "no user operation");
        require(handler.peakOverRefill() > handler.BOUND() * 3 / 4, "the bound was not approached");
    }
}

contract TransferInvariantTest is InvariantTest {
    function setUp() public {
        handler = new Handler(false);
    }

    function afterInvariant() public view override {
        super.afterInvariant();
        require(handler.moved(Witness.Entrance.Voucher) != 0, "no voucher");
        require(handler.booksReopened() != 0, "no book was reopened");
    }

    function test_thousandKeysStayWithinTheBound() public {
        for (uint256 round; handler.keysUsed() < handler.KEYS(); ++round) {
            handler.wait(round);
            if (round % 2 == 0) handler.stockpile(round);
            else handler.raid(round);
        }
        afterInvariant();
        assertGt(handler.peakOverRefill(), handler.BOUND() * 99 / 100);
        invariant_everyPromiseHolds();
    }
}

contract PaymentContractInvariantTest is InvariantTest {
    function setUp() public {
        handler = new Handler(true);
    }
}
