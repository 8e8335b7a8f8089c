// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Book, Grant, KeyView, MandateStatus, Operation, Order} from "../../src/Types.sol";
import {IEntryPoint} from "../utils/Externals.sol";
import {Witness} from "./Witness.sol";

/// @notice Holds the issuer's key and 1,000 session keys, and takes all it can while the owner now and then steps in.
contract Handler is Witness {
    struct Held {
        uint256 key;
        Book book;
    }

    uint256 public constant KEYS = 1_000;
    /// @notice The ceiling and 70 minutes of refill.
    uint256 public constant BOUND = CEILING + 70 minutes * REFILL_PER_SECOND;
    uint256 private constant MOST_BOOKS = 16;

    uint256 public keysUsed;
    uint256 public booksReopened;
    Held[] private books;

    /// @param viaCheckout Pays through a contract that leaves part of its allowance unused.
    constructor(bool viaCheckout) {
        setUp();
        if (viaCheckout) useCheckout("less");
        beginEpoch();
    }

    // The thief's moves.

    /// @dev One try in four is for a unit more than the module has left, and one in eleven for a stranger.
    function spend(uint256 seed) external {
        seed = mix(seed);
        uint256 key = seed % 3 == 0 ? recentKey(seed >> 8) : nextKey();
        uint256 room = roomOf(key);
        uint256[4] memory amounts = [room, room + 1, (seed >> 16) % (room + 1), room / 16];
        address to = (seed >> 120) % 11 == 0 ? STRANGER : payee(seed >> 128);
        enter(Entrance((seed >> 136) % 4), key, to, amounts[(seed >> 144) % 4], seed >> 152);
    }

    /// @notice Takes everything at one instant: by a back-dated operation, then through any entrances.
    function raid(uint256 seed) public {
        uint256 key = nextKey();
        enter(Entrance.UserOp, key, PAYEE, roomOf(key), 10 minutes - 1);
        for (uint256 i; i < 8 && ceilingLeft() != 0; ++i) {
            key = nextKey();
            enter(Entrance(mix(seed) % 4), key, payee(i), roomOf(key), 0);
        }
        redeemAll();
    }

    /// @notice Each hour, puts the refill in a book and renews every book just before it runs out. Then it raids.
    function stockpile(uint256 seed) external {
        uint256 rounds = mix(seed) % 5;
        renewBooks();
        for (uint256 round; round < rounds; ++round) {
            skip(1 hours - 1);
            renewBooks();
        }
        skip(1 hours - 1);
        raid(seed);
    }

    function redeemAll() public {
        for (uint256 i; i < books.length; ++i) {
            Held memory h = books[i];
            if (h.book.validUntil < time()) continue;
            // One slot past the end, too.
            for (uint16 slot; slot <= h.book.count; ++slot) {
                trySlot(h, slot);
            }
        }
    }

    /// @dev Then tries the closed book's first voucher.
    function closeOne(uint256 seed) external {
        if (books.length == 0) return;
        Held memory h = books[seed % books.length];
        closeAt(seed % books.length);
        trySlot(h, 0);
    }

    function wait(uint256 seed) external {
        uint24[8] memory spans = [1, 10 minutes, 10 minutes, 1 hours - 1, 1 hours, 5 hours, 1 days, 3 weeks];
        skip(spans[mix(seed) % spans.length]);
    }

    // The owner's moves.

    /// @dev A key opens a book just before, and tries a payment and its vouchers just after.
    /// A stopped mandate is renewed the next time.
    function intervene(uint256 seed) external {
        seed = mix(seed);
        (uint256 key, address to) = (nextKey(), payee(seed >> 8));
        skip(10);
        enter(Entrance.Voucher, key, to, roomOf(key) / 2, 1);
        if (stopped) {
            if (mandate().status == MandateStatus.Frozen) thaw();
            else setMandate(terms());
            beginEpoch();
        } else if (seed % 8 < 2) {
            if (seed % 8 == 0) freeze();
            else endMandate();
            stopped = true;
        } else if (seed % 2 == 0) {
            revoke(key);
            revoked[key] = true;
        } else {
            if (listed[to]) updatePayees(nobody(), only(to));
            else updatePayees(only(to), nobody());
            listed[to] = !listed[to];
        }
        enter(Entrance((seed >> 16) % 3), key, to, 1, 0);
        redeemAll();
    }

    /// @return What the thief still gets after the owner has uninstalled the module as a validator.
    function uninstallAndRaid() external returns (uint256) {
        uint256 before = outflow();
        vm.prank(OWNER);
        account.uninstallModule(1, address(module), "");
        enter(Entrance.Direct, recentKey(0), PAYEE, 1, 0);
        enter(Entrance.Batch, nextKey(), PAYEE, 1, 0);
        if (books.length != 0) trySlot(books[books.length - 1], 0);
        return outflow() - before;
    }

    function allowanceLeft() external view returns (uint256) {
        return token.allowance(address(account), target) + token.allowance(address(account), address(module));
    }

    /// @notice What left the account without the witness seeing it.
    function unseen() external view returns (uint256) {
        return
            outflow() - moved[Entrance.Direct] - moved[Entrance.Batch] - moved[Entrance.UserOp]
                - moved[Entrance.Voucher];
    }

    /// @dev Every attempt carries a fresh grant, which must not refill a key that is already minted.
    function enter(Entrance entrance, uint256 key, address to, uint256 amount, uint256 seed) private {
        Grant memory g = grant(key, capOf(key), time() - 1 hours, time() + 2 days);
        if (entrance == Entrance.Voucher) {
            tryOpen(key, to, amount, SafeCast.toUint16(1 + seed % 3), g);
        } else if (entrance == Entrance.UserOp) {
            Operation memory o = operation(key, to, SafeCast.toUint96(amount));
            o.validAfter = time() - SafeCast.toUint40(1 + seed % 10 minutes);
            (o.validUntil, o.grant) = (o.validAfter + 10 minutes, g);
            bytes memory call = abi.encodeCall(IEntryPoint.handleOps, (bundleOf(key, o), BUNDLER));
            attempt(entrance, key, to, address(entryPoint), call);
        } else {
            Order[] memory orders = new Order[](1);
            orders[0] = order(key, to, SafeCast.toUint96(amount));
            orders[0].grant = g;
            bytes memory call = entrance == Entrance.Direct
                ? abi.encodeCall(module.pay, (address(account), orders[0]))
                : abi.encodeCall(module.payBatch, (address(account), orders, GAS_PER_STEP));
            attempt(entrance, key, to, address(module), call);
        }
    }

    function tryOpen(uint256 key, address to, uint256 total, uint16 count, Grant memory g) private {
        if (books.length == MOST_BOOKS) closeAt(0);
        Book memory b = book(key, SafeCast.toUint96(total / count), count);
        b.payee = to;
        vm.prank(RELAYER);
        try module.openBook(address(account), b, time(), signOpenBook(key, b, time()), g) {
            noteUse(key);
            books.push(Held({key: key, book: b}));
        } catch {}
    }

    function trySlot(Held memory h, uint16 slot) private {
        attempt(Entrance.Voucher, h.key, h.book.payee, address(token), redemption(voucher(h.key, h.book, slot)));
    }

    function renewBooks() private {
        fillBooks();
        for (uint256 i = books.length; i > 0; --i) {
            if (books[i - 1].book.validUntil == time() + 1 hours) continue;
            closeAt(i - 1);
            if (fillBooks()) ++booksReopened;
        }
    }

    function fillBooks() private returns (bool opened) {
        uint256 before = books.length;
        for (uint256 i; i < 4 && !stopped && books.length < MOST_BOOKS && ceilingLeft() != 0; ++i) {
            uint256 key = nextKey();
            enter(Entrance.Voucher, key, payee(key), roomOf(key), 0);
        }
        return books.length > before;
    }

    function closeAt(uint256 i) private {
        close(books[i].key, books[i].book);
        books[i] = books[books.length - 1];
        books.pop();
    }

    function nextKey() private returns (uint256) {
        return 1 + keysUsed++ % KEYS;
    }

    function recentKey(uint256 seed) private view returns (uint256) {
        return 1 + Math.saturatingSub(keysUsed, 1 + seed % 4) % KEYS;
    }

    function roomOf(uint256 key) private view returns (uint256) {
        KeyView memory k = keyOf(key);
        return Math.min(ceilingLeft(), k.validUntil == 0 ? capOf(key) : k.remaining);
    }

    /// @dev The fuzzer favours small and extreme numbers, whose bits are not independent.
    function mix(uint256 seed) private view returns (uint256) {
        return uint256(keccak256(abi.encode(seed, keysUsed, block.timestamp)));
    }
}
