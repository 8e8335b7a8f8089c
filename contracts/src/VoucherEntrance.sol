// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC7579Validator} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {IERC1271} from "@openzeppelin/contracts/interfaces/IERC1271.sol";
import {IERC5267} from "@openzeppelin/contracts/interfaces/IERC5267.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Ceiling} from "./libraries/Ceiling.sol";
import {Messages} from "./libraries/Messages.sol";
import {SessionKeys} from "./SessionKeys.sol";
import {Book, Grant, KeyStatus, MandateStatus, Voucher} from "./Types.sol";

interface IAuthorizingToken {
    // forge-lint: disable-next-line(mixed-case-function)
    function DOMAIN_SEPARATOR() external view returns (bytes32);
    function authorizationState(address authorizer, bytes32 nonce) external view returns (bool);
}

/// @notice EIP-3009 transfers, as x402 uses them, inside the cap and the ceiling.
/// @dev ERC-1271 is a view call and cannot count spending. So a book is debited in full when it opens, each of its
/// slots has one nonce that the token accepts once, and closing refunds the slots that were not used.
abstract contract VoucherEntrance is SessionKeys, IERC7579Validator {
    using Ceiling for Ceiling.Held;

    /// @notice The longest life of a book, in seconds. Longer-lived ones could be stockpiled beyond the ceiling.
    uint256 public constant MAX_BOOK_LIFETIME = 1 hours;
    /// @notice The most slots in a book, so that closing always fits in a transaction.
    uint256 public constant MAX_BOOK_SLOTS = 512;

    uint256 private constant VOUCHER_LENGTH = 12 * 32;
    bytes4 private constant REFUSED = 0xffffffff;
    bytes32 private constant TRANSFER_WITH_AUTHORIZATION = keccak256(
        "TransferWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce)"
    );
    bytes32 private constant KERNEL_WRAPPER = keccak256("Kernel(bytes32 hash)");
    bytes32 private constant KERNEL_NAME = keccak256("Kernel");
    bytes32 private constant DOMAIN =
        keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");

    /// @notice When a book was opened, or zero if it is not open. Its id is the hash of its ABI encoding.
    mapping(bytes32 bookId => mapping(address account => uint256)) public bookOpenedAt;

    event BookOpened(address indexed account, bytes32 bookId, Book book, uint40 serial);
    event BookClosed(address indexed account, bytes32 bookId, uint96 refund);

    error VouchersNeedTransferTarget();
    error BookLifetimeInvalid(uint40 validUntil);
    error BookTooLarge(uint16 count);
    error BookNotOpen(bytes32 bookId);

    /// @notice Debits `unit × count` and opens the book. The caller must be the relayer that the key named.
    function openBook(
        address account,
        Book calldata book,
        uint40 deadline,
        bytes calldata signature,
        Grant calldata grant
    ) external {
        bytes32 bookId = keccak256(abi.encode(book));
        bytes32 message = Messages.openBook(account, msg.sender, bookId, deadline);
        _admit(account, book.key, book.sequence, deadline, message, signature, grant);
        _open(account, bookId, book);
    }

    /// @notice Closes a book, which kills its unused vouchers, and refunds those from `firstSlot` on.
    /// @param firstSlot Lets the key skip the cost of checking slots that it knows were used.
    function closeBook(address account, Book calldata book, uint16 firstSlot, bytes calldata signature) external {
        bytes32 bookId = keccak256(abi.encode(book));
        uint256 openedAt = bookOpenedAt[bookId][account];
        require(openedAt != 0, BookNotOpen(bookId));
        require(
            _signedBy(book.key, Messages.closeBook(account, bookId, firstSlot), signature),
            InvalidKeySignature(book.key)
        );
        delete bookOpenedAt[bookId][account];

        uint96 refund;
        // A book of an earlier epoch was debited from a ceiling that no longer exists.
        if (_keys[book.key][account].epochNumber == _mandates[account].epochNumber) {
            refund = book.unit * _unusedSlots(account, bookId, firstSlot, book.count);
            _refund(account, book, openedAt, refund);
        }
        emit BookClosed(account, bookId, refund);
    }

    /// @inheritdoc IERC7579Validator
    /// @dev Accepts nothing but the mandate's token's `TransferWithAuthorization` for a slot of an open book. The token
    /// enforces `validBefore`. Who asks does not matter: facilitators ask before they settle.
    function isValidSignatureWithSender(address, bytes32 hash, bytes calldata signature)
        external
        view
        returns (bytes4)
    {
        if (signature.length != VOUCHER_LENGTH) return REFUSED;
        Voucher memory v = abi.decode(signature, (Voucher));
        bytes32 bookId = keccak256(abi.encode(v.book));
        if (!_spendable(msg.sender, bookId, v)) return REFUSED;

        bytes32 authorization = _authorization(msg.sender, bookId, v);
        if (!_signedBy(v.book.key, Messages.voucher(msg.sender, authorization), v.v, v.r, v.s)) return REFUSED;
        if (hash != authorization && !_isKernelWrapping(msg.sender, hash, authorization)) return REFUSED;
        return IERC1271.isValidSignature.selector;
    }

    /// @notice The EIP-3009 nonce of one slot.
    function voucherNonce(bytes32 bookId, uint256 slot) public view returns (bytes32) {
        return keccak256(abi.encode(address(this), bookId, slot));
    }

    function _open(address account, bytes32 bookId, Book calldata book) private {
        Mandate storage m = _mandates[account];
        require(!m.paysContract, VouchersNeedTransferTarget());
        require(book.count <= MAX_BOOK_SLOTS, BookTooLarge(book.count));
        require(
            book.validUntil > block.timestamp && book.validUntil <= block.timestamp + MAX_BOOK_LIFETIME,
            BookLifetimeInvalid(book.validUntil)
        );

        uint96 total = book.unit * book.count;
        uint40 serial = _debit(account, book.key, book.payee, total, uint40(block.timestamp), book.validUntil);
        m.held.hold(total);
        bookOpenedAt[bookId][account] = block.timestamp;
        emit BookOpened(account, bookId, book, serial);
    }

    function _refund(address account, Book calldata book, uint256 openedAt, uint96 refund) private {
        _keys[book.key][account].remaining += refund;

        Mandate storage m = _mandates[account];
        uint256 heldByOthers = m.held.release(book.unit * book.count, openedAt);
        if (block.timestamp > openedAt + MAX_BOOK_LIFETIME) return;

        // A refund never frees what other books still hold. Otherwise closing and reopening every hour would bank
        // each hour's refill in a new book, without end.
        uint256 used = _ceilingUsedNow(m);
        m.ceilingUsed = uint96(Math.max(Math.saturatingSub(used, refund), Math.min(used, heldByOthers)));
        m.ceilingClock = uint40(block.timestamp);
    }

    function _unusedSlots(address account, bytes32 bookId, uint16 firstSlot, uint16 count)
        private
        view
        returns (uint16 unused)
    {
        IAuthorizingToken token = IAuthorizingToken(_mandates[account].token);
        for (uint256 slot = firstSlot; slot < count; ++slot) {
            if (!token.authorizationState(account, voucherNonce(bookId, slot))) ++unused;
        }
    }

    function _spendable(address account, bytes32 bookId, Voucher memory v) private view returns (bool) {
        Mandate storage m = _mandates[account];
        if (m.status != MandateStatus.Active) return false;
        if (_keyStatus(m, _keys[v.book.key][account]) != KeyStatus.Live) return false;
        if (!_isListed(account, v.book.payee, m.epochNumber)) return false;
        if (bookOpenedAt[bookId][account] == 0) return false;
        return v.slot < v.book.count && v.value <= v.book.unit && v.validBefore <= v.book.validUntil;
    }

    /// @dev The domain comes from the mandate's token, so a voucher is no good for any other.
    function _authorization(address account, bytes32 bookId, Voucher memory v) private view returns (bytes32) {
        bytes32 structHash = keccak256(
            abi.encode(
                TRANSFER_WITH_AUTHORIZATION,
                account,
                v.book.payee,
                v.value,
                0,
                v.validBefore,
                voucherNonce(bookId, v.slot)
            )
        );
        return
            MessageHashUtils.toTypedDataHash(IAuthorizingToken(_mandates[account].token).DOMAIN_SEPARATOR(), structHash);
    }

    /// @dev Kernel v3 shows its validators a hash only inside a message of its own. The domain is the account's, and
    /// no part of it comes from the signature, so the result can stand for nothing but `inner` on this account.
    function _isKernelWrapping(address account, bytes32 hash, bytes32 inner) private view returns (bool) {
        try IERC5267(account).eip712Domain() returns (
            bytes1, string memory, string memory version, uint256, address, bytes32, uint256[] memory
        ) {
            bytes32 domain =
                keccak256(abi.encode(DOMAIN, KERNEL_NAME, keccak256(bytes(version)), block.chainid, account));
            return hash == MessageHashUtils.toTypedDataHash(domain, keccak256(abi.encode(KERNEL_WRAPPER, inner)));
        } catch {
            return false;
        }
    }
}
