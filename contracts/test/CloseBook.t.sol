// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {SessionKeys} from "../src/SessionKeys.sol";
import {Book} from "../src/Types.sol";
import {VoucherEntrance} from "../src/VoucherEntrance.sol";
import {Fixture} from "./utils/Fixture.sol";

contract CloseBookTest is Fixture {
    function test_closeBook_refundsExactlyTheUnusedSlots(uint8 usedSlots) public {
        Book memory b = open(KEY, book(KEY, AMOUNT, 8));
        uint96 spent;
        for (uint16 slot; slot < 8; ++slot) {
            if (usedSlots >> slot & 1 == 0) continue;
            redeem(voucher(KEY, b, slot));
            spent += AMOUNT;
        }
        vm.expectEmit();
        emit VoucherEntrance.BookClosed(address(account), idOf(b), 8 * AMOUNT - spent);
        close(KEY, b);
        assertEq(outflow(), spent);
        assertEq(remaining(KEY), CAP - spent);
        assertEq(ceilingLeft(), CEILING - spent);
    }

    function test_closeBook_forgoesSlotsBeforeTheFirst() public {
        Book memory b = open(KEY, book(KEY, AMOUNT, 8));
        module.closeBook(address(account), b, 3, signCloseBook(KEY, b, 3));
        assertEq(remaining(KEY), CAP - 3 * AMOUNT);
    }

    function test_closeBook_countsTheRefillOnce() public {
        pay(OTHER_KEY, CAP);
        Book memory b = open(KEY, book(KEY, CAP, 1));
        skip(1 hours);
        close(KEY, b);
        assertEq(ceilingLeft(), CAP + 1 hours * REFILL_PER_SECOND);
    }

    function test_closeBook_afterItsHourRefundsTheKeyAlone() public {
        Book memory b = open(KEY, book(KEY, CAP, 1));
        skip(1 hours + 1);
        uint256 before = ceilingLeft();
        close(KEY, b);
        assertEq(remaining(KEY), CAP);
        assertEq(ceilingLeft(), before);
    }

    function test_closeBook_ofAnEarlierEpochRefundsNothing() public {
        Book memory b = open(KEY, book(KEY, CAP, 1));
        setMandate(terms());
        pay(OTHER_KEY, CAP);
        close(KEY, b);
        assertEq(ceilingLeft(), CEILING - CAP);
        assertEq(remaining(KEY), 0);
    }

    function test_closeBook_isNotHeldUpByBooksOfAnEarlierEpoch() public {
        open(KEY, book(KEY, CAP, 1));
        setMandate(terms());
        close(OTHER_KEY, open(OTHER_KEY, book(OTHER_KEY, AMOUNT, 1)));
        assertEq(ceilingLeft(), CEILING);
    }

    function test_closeBook_isNotHeldUpByBooksThatWereAbandonedHoursAgo() public {
        open(KEY, book(KEY, AMOUNT, 1));
        skip(2 hours);
        close(KEY, open(KEY, book(KEY, AMOUNT, 1)));
        assertEq(ceilingLeft(), CEILING);
    }

    function test_closeBook_isNotHeldUpByABookThatAgedOutSinceItOpened() public {
        open(OTHER_KEY, book(OTHER_KEY, AMOUNT, 1));
        skip(1 hours);
        Book memory b = open(KEY, book(KEY, CAP, 1));
        skip(1 hours);
        close(KEY, b);
        assertEq(ceilingLeft(), CEILING);
    }

    function test_closeBook_ofLongAgoStillRefundsTheKey() public {
        Book memory old = open(KEY, book(KEY, AMOUNT, 1));
        skip(2 hours);
        close(KEY, old);
        assertEq(remaining(KEY), CAP);
    }

    /// @param age Thirty minutes or more put the two books in different clock hours.
    function test_closeBook_neverFreesWhatAnotherBookHolds(uint16 age, bool closeTheOlder) public {
        Book memory older = open(KEY, book(KEY, CAP, 1));
        skip(age % 1 hours + 1);
        Book memory newer = open(OTHER_KEY, book(OTHER_KEY, CAP, 1));
        if (closeTheOlder) close(KEY, older);
        else close(OTHER_KEY, newer);
        assertEq(ceilingLeft(), CEILING - CAP);
    }

    function test_closeBook_neverTakesBackRefill() public {
        Book memory small = open(KEY, book(KEY, 1, 1));
        open(OTHER_KEY, book(OTHER_KEY, CAP, 1));
        skip(100);
        uint256 before = ceilingLeft();
        close(KEY, small);
        assertEq(ceilingLeft(), before);
    }

    /// @dev Each hour, the refill goes into a new book, and every old book is closed and reopened as large as fits.
    function test_closeBook_reopeningEveryHourBanksNoRefill() public {
        Book[] memory books = new Book[](14);
        uint256[] memory keys = new uint256[](books.length);
        uint256 key = KEY;
        for (uint256 count = 2; count <= books.length; ++count) {
            if (count > 2) skip(1 hours);
            for (uint256 n; n < count; ++n) {
                uint256 i = count - 1 - n;
                if (books[i].unit != 0) close(keys[i], books[i]);
                keys[i] = ++key;
                books[i] = book(key, SafeCast.toUint96(Math.min(ceilingLeft(), CAP)), 1);
                if (books[i].unit != 0) open(key, books[i]);
            }
        }
        for (uint256 i; i < books.length; ++i) {
            if (books[i].unit != 0) redeem(voucher(keys[i], books[i], 0));
        }
        assertGte(outflow(), CEILING);
        assertLte(outflow() + ceilingLeft(), CEILING + 1 hours * REFILL_PER_SECOND);
    }

    function test_closeBook_revert_twice() public {
        Book memory b = open(KEY, book(KEY, AMOUNT, 1));
        close(KEY, b);
        expect(VoucherEntrance.BookNotOpen.selector, uint256(idOf(b)));
        close(KEY, b);
    }

    function test_closeBook_revert_signedByAnotherKey() public {
        Book memory b = open(KEY, book(KEY, AMOUNT, 1));
        expect(SessionKeys.InvalidKeySignature.selector, b.key);
        close(OTHER_KEY, b);
    }

    function test_closeBook_revert_firstSlotAltered() public {
        Book memory b = open(KEY, book(KEY, AMOUNT, 1));
        expect(SessionKeys.InvalidKeySignature.selector, b.key);
        module.closeBook(address(account), b, 1, signCloseBook(KEY, b, 0));
    }
}
