// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SessionKeys} from "../src/SessionKeys.sol";
import {Book} from "../src/Types.sol";
import {VoucherEntrance} from "../src/VoucherEntrance.sol";
import {Fixture} from "./utils/Fixture.sol";

contract OpenBookTest is Fixture {
    function submit(Book memory b, uint40 deadline, bytes memory signature) private {
        vm.prank(RELAYER);
        module.openBook(address(account), b, deadline, signature, grant(KEY));
    }

    function test_openBook_debitsEverySlotAndMovesNothing() public {
        Book memory b = book(KEY, 100, 512);
        vm.expectEmit();
        emit VoucherEntrance.BookOpened(address(account), idOf(b), b, 1);
        open(KEY, b);
        assertEq(module.bookOpenedAt(idOf(b), address(account)), START);
        assertEq(remaining(KEY), CAP - 51_200);
        assertEq(ceilingLeft(), CEILING - 51_200);
        assertEq(outflow(), 0);
    }

    function test_openBook_revert_reopenedAfterClosing() public {
        Book memory b = open(KEY, book(KEY, AMOUNT, 1));
        close(KEY, b);
        expect(SessionKeys.SequenceUsed.selector, b.sequence, b.sequence);
        open(KEY, b);
    }

    function test_openBook_revert_anotherRelayer() public {
        Book memory b = book(KEY, AMOUNT, 1);
        expect(SessionKeys.InvalidKeySignature.selector, b.key);
        module.openBook(address(account), b, START, signOpenBook(KEY, b, START), grant(KEY));
    }

    function test_openBook_revert_bookOrDeadlineAltered() public {
        Book memory b = book(KEY, AMOUNT, 1);
        bytes memory signature = signOpenBook(KEY, b, START);
        expect(SessionKeys.InvalidKeySignature.selector, b.key);
        submit(b, START + 1, signature);
        b.count = 2;
        expect(SessionKeys.InvalidKeySignature.selector, b.key);
        submit(b, START, signature);
    }

    function test_openBook_revert_oneSecondLate() public {
        Book memory b = book(KEY, AMOUNT, 1);
        expect(SessionKeys.DeadlinePassed.selector, START - 1);
        submit(b, START - 1, signOpenBook(KEY, b, START - 1));
    }

    function test_openBook_revert_livesOneSecondOverAnHour() public {
        Book memory b = book(KEY, AMOUNT, 1);
        b.validUntil += 1;
        expect(VoucherEntrance.BookLifetimeInvalid.selector, b.validUntil);
        open(KEY, b);
    }

    function test_openBook_revert_alreadyOver() public {
        Book memory b = book(KEY, AMOUNT, 1);
        b.validUntil = START;
        expect(VoucherEntrance.BookLifetimeInvalid.selector, START);
        open(KEY, b);
    }

    function test_openBook_revert_outlivesTheKey() public {
        mint(KEY, grant(KEY, CAP, START, START + 1 hours - 1));
        expect(SessionKeys.KeyExpired.selector, START + 1 hours - 1);
        open(KEY, book(KEY, AMOUNT, 1));
    }

    function test_openBook_revert_oneSlotTooMany() public {
        expect(VoucherEntrance.BookTooLarge.selector, 513);
        open(KEY, book(KEY, 1, 513));
    }

    function test_openBook_revert_totalWouldWrapAround() public {
        vm.expectRevert(abi.encodeWithSignature("Panic(uint256)", 0x11));
        open(KEY, book(KEY, 2 ** 95 + 1, 2));
    }

    function test_openBook_revert_targetIsAPaymentContract() public {
        useCheckout("memo");
        expect(VoucherEntrance.VouchersNeedTransferTarget.selector);
        open(KEY, book(KEY, AMOUNT, 1));
    }
}
