// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ceilings} from "./libraries/Ceilings.sol";
import {Messages} from "./libraries/Messages.sol";
import {Mandates} from "./Mandates.sol";
import {Key, Mandate} from "./State.sol";
import {Ceiling, Grant, KeyStatus, KeyView, MandateStatus, Signature} from "./Types.sol";

/// @notice Minting and revoking session keys, and the spend check of orders and operations.
abstract contract SessionKeys is Mandates {
    using Ceilings for Ceiling;

    event KeyMinted(
        address indexed account,
        address indexed key,
        uint8 mandate,
        uint96 cap,
        uint40 validUntil,
        bool open,
        bytes32 taskHash
    );
    event Revoked(address indexed account, address indexed key, uint8 mandate);

    error KeyNotMinted(address key);
    error KeyAlreadyMinted(address key);
    error KeyRevoked(address key);
    error KeyVoid(address key);
    error KeyNotYetValid(uint40 validAfter);
    error KeyExpired(uint40 validUntil);
    error GrantNotFromIssuer();
    error GrantCapTooLarge(uint96 cap, uint96 maxKeyCap);
    error GrantLifetimeInvalid(uint40 validAfter, uint40 validUntil, uint32 maxKeyLifetime);
    error GrantOutlivesMandate(uint40 validUntil, uint40 mandateValidUntil);
    error NotAllowedToRevoke(address caller);
    error InvalidKeySignature(address key);
    error DeadlinePassed(uint40 deadline);
    error SequenceUsed(uint40 sequence, uint40 lastUsed);
    error ZeroAmount();
    error PayeeNotAllowed(address payee);
    error CapExceeded(uint256 wanted, uint256 remaining);
    error CeilingExceeded(uint256 wanted, uint256 remaining);
    error OpenAllowanceExceeded(uint256 wanted, uint256 remaining);

    /// @notice Mints `key` ahead of its first payment. Anyone may submit the issuer's grant.
    function mint(address account, uint8 id, address key, Grant calldata grant) external {
        Mandate storage m = _mandates[id][account];
        require(m.keys[key][account].epochNumber == 0, KeyAlreadyMinted(key));
        _mint(m, account, id, key, grant);
    }

    /// @notice Revokes `keys` of one mandate for good, minted or not. It stops keys that sign vouchers too.
    /// @param signature The issuer's. The account, the issuer and the guardian need none when they call.
    function revoke(address account, uint8 id, address[] calldata keys, Signature calldata signature) external {
        Mandate storage m = _mandates[id][account];
        require(
            msg.sender == account || msg.sender == m.issuer || msg.sender == m.guardian
                || _signedBy(m.issuer, Messages.revocation(account, id, m.epoch, keys), signature),
            NotAllowedToRevoke(msg.sender)
        );
        for (uint256 i; i < keys.length; ++i) {
            m.keys[keys[i]][account].revoked = true;
            emit Revoked(account, keys[i], id);
        }
    }

    /// @notice The state of `key`. `Live` says nothing of its validity window or of a freeze.
    function keyOf(address account, uint8 id, address key) external view returns (KeyView memory) {
        Mandate storage m = _mandates[id][account];
        Key storage k = m.keys[key][account];
        return KeyView({
            status: _keyStatus(m, k),
            remaining: k.remaining,
            validAfter: k.validAfter,
            validUntil: k.validUntil,
            sequence: k.sequence
        });
    }

    function _keyStatus(Mandate storage m, Key storage k) internal view returns (KeyStatus) {
        if (k.revoked) return KeyStatus.Revoked;
        if (k.epochNumber == 0) return KeyStatus.Unminted;
        if (k.epochNumber != m.epochNumber || m.status == MandateStatus.None) return KeyStatus.Void;
        return KeyStatus.Live;
    }

    /// @dev Mints `key` if it is new, and uses up `sequence` with every number below it.
    function _useSequence(address account, uint8 id, address key, uint40 sequence, Grant[] calldata grant) internal {
        Mandate storage m = _mandates[id][account];
        Key storage k = m.keys[key][account];
        uint40 lastUsed = k.sequence;
        if (k.epochNumber == 0) {
            require(grant.length == 1, KeyNotMinted(key));
            _mint(m, account, id, key, grant[0]);
        }
        require(sequence > lastUsed, SequenceUsed(sequence, lastUsed));
        k.sequence = sequence;
    }

    /// @dev The spend check. The caller vouches that the present lies within [from, until]. It takes these in place
    /// of the block's time, which ERC-7562 forbids validation to read.
    function _debit(
        Mandate storage m,
        address account,
        address key,
        address payee,
        uint96 amount,
        uint40 from,
        uint40 until
    ) internal {
        uint24 epochNumber = _requireActive(m);
        require(amount != 0, ZeroAmount());
        Key storage k = m.keys[key][account];
        bool open = m.listings[payee][account].epochNumber != epochNumber;
        require(!open || (k.open && _isPayable(m, account, payee)), PayeeNotAllowed(payee));

        if (k.revoked) revert KeyRevoked(key);
        require(k.epochNumber == epochNumber, KeyVoid(key));
        require(from >= k.validAfter, KeyNotYetValid(k.validAfter));
        require(until <= k.validUntil, KeyExpired(k.validUntil));
        require(amount <= k.remaining, CapExceeded(amount, k.remaining));
        unchecked {
            k.remaining -= amount;
        }
        _debitCeilings(m, amount, open, from);
    }

    /// @dev The only way in which use of the ceiling or of the open allowance rises.
    function _debitCeilings(Mandate storage m, uint96 amount, bool open, uint40 time) internal {
        uint256 free = m.ceiling.debit(amount, time);
        require(amount <= free, CeilingExceeded(amount, free));
        if (!open) return;
        free = m.open.debit(amount, time);
        require(amount <= free, OpenAllowanceExceeded(amount, free));
    }

    /// @dev Numbers a `Spent` or a `Stocked`, so that a reader of logs knows that it missed none.
    function _nextSerial(Mandate storage m) internal returns (uint40) {
        // No mandate makes 2^40 debits.
        unchecked {
            return ++m.ceiling.debitCount;
        }
    }

    function _signedBy(address signer, bytes32 message, Signature calldata signature) internal view returns (bool) {
        return Messages.signedBy(message, address(this), signer, signature);
    }

    function _mint(Mandate storage m, address account, uint8 id, address key, Grant calldata g) private {
        _requireActive(m);
        Key storage k = m.keys[key][account];
        require(!k.revoked, KeyRevoked(key));
        require(_signedBy(m.issuer, Messages.grant(account, id, m.epoch, key, g), g.signature), GrantNotFromIssuer());
        _requireWithinTerms(m, g.cap, g.validAfter, g.validUntil);

        (k.remaining, k.validAfter, k.validUntil, k.epochNumber, k.open) =
        (g.cap, g.validAfter, g.validUntil, m.epochNumber, g.open);
        emit KeyMinted(account, key, id, g.cap, g.validUntil, g.open, g.taskHash);
    }

    function _requireWithinTerms(Mandate storage m, uint96 cap, uint40 from, uint40 until) private view {
        require(cap <= m.maxKeyCap, GrantCapTooLarge(cap, m.maxKeyCap));
        uint32 longest = m.maxKeyLifetime;
        require(from < until && until - from <= longest, GrantLifetimeInvalid(from, until, longest));
        // No key outlives the mandate, so payments need to check only the key's expiry.
        require(until <= m.validUntil, GrantOutlivesMandate(until, m.validUntil));
    }
}
