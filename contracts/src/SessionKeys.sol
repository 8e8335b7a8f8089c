// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {Ceiling} from "./libraries/Ceiling.sol";
import {Messages} from "./libraries/Messages.sol";
import {Mandates} from "./Mandates.sol";
import {Grant, KeyStatus, KeyView, MandateStatus} from "./Types.sol";

/// @notice Minting and revoking session keys, and the one spend check that every entrance goes through.
abstract contract SessionKeys is Mandates, EIP712("Purser", "1") {
    /// @dev One slot, never cleared: a key is minted at most once, so no grant can refill it and no epoch revive it.
    struct Key {
        uint96 remaining;
        uint40 validAfter;
        uint40 validUntil;
        uint40 sequence;
        uint32 epochNumber;
        bool revoked;
    }

    mapping(address key => mapping(address account => Key)) internal _keys;

    event KeyMinted(address indexed account, address indexed key, uint96 cap, uint40 validUntil, bytes32 taskHash);
    event Revoked(address indexed account, address indexed key);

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

    /// @notice Mints `key` ahead of its first payment. Anyone may submit the issuer's grant.
    function mint(address account, address key, Grant calldata grant) external {
        require(_keys[key][account].epochNumber == 0, KeyAlreadyMinted(key));
        _mint(account, key, grant);
    }

    /// @notice Revokes `keys` for good, minted or not.
    /// @param signature The issuer's. The account, the issuer and the guardian need none when they call.
    function revoke(address account, address[] calldata keys, bytes calldata signature) external {
        Mandate storage m = _mandates[account];
        require(
            msg.sender == account || msg.sender == m.issuer || msg.sender == m.guardian
                || _signedBy(m.issuer, Messages.revocation(account, keys), signature),
            NotAllowedToRevoke(msg.sender)
        );
        for (uint256 i; i < keys.length; ++i) {
            _keys[keys[i]][account].revoked = true;
            emit Revoked(account, keys[i]);
        }
    }

    /// @notice The state of `key`. `Live` says nothing of its validity window or of a freeze.
    function keyOf(address account, address key) external view returns (KeyView memory) {
        Key storage k = _keys[key][account];
        return KeyView({
            status: _keyStatus(_mandates[account], k),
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

    /// @dev Checks a relayed `message` of `key`, and makes sure that it works only once.
    function _admit(
        address account,
        address key,
        uint40 sequence,
        uint40 deadline,
        bytes32 message,
        bytes calldata signature,
        Grant calldata grant
    ) internal {
        require(block.timestamp <= deadline, DeadlinePassed(deadline));
        require(_signedBy(key, message, signature), InvalidKeySignature(key));
        _useSequence(account, key, sequence, grant);
    }

    /// @dev Mints `key` if it is new, and uses up `sequence` with every number below it.
    function _useSequence(address account, address key, uint40 sequence, Grant calldata grant) internal {
        Key storage k = _keys[key][account];
        if (k.epochNumber == 0) _mint(account, key, grant);
        require(sequence > k.sequence, SequenceUsed(sequence, k.sequence));
        k.sequence = sequence;
    }

    /// @dev The spend check. The caller vouches that the present lies within [from, until]. It takes these in place
    /// of the block's time, which ERC-7562 forbids validation to read.
    /// @return serial The number of this debit among all of the account's.
    function _debit(address account, address key, address payee, uint96 amount, uint40 from, uint40 until)
        internal
        returns (uint40 serial)
    {
        Mandate storage m = _mandates[account];
        _requireActive(m);
        uint32 epochNumber = m.epochNumber;
        require(amount != 0, ZeroAmount());
        require(_isListed(account, payee, epochNumber), PayeeNotAllowed(payee));

        Key storage k = _keys[key][account];
        if (k.revoked) revert KeyRevoked(key);
        require(k.epochNumber == epochNumber, KeyVoid(key));
        require(from >= k.validAfter, KeyNotYetValid(k.validAfter));
        require(until <= k.validUntil, KeyExpired(k.validUntil));
        require(amount <= k.remaining, CapExceeded(amount, k.remaining));
        unchecked {
            k.remaining -= amount;
        }
        return _debitCeiling(m, amount, from);
    }

    function _signedBy(address signer, bytes32 message, bytes calldata signature) internal view returns (bool) {
        if (signature.length != 65) return false;
        return _signedBy(signer, message, uint8(signature[64]), bytes32(signature[:32]), bytes32(signature[32:64]));
    }

    /// @dev False for a malleable or malformed signature, and so for the zero address.
    function _signedBy(address signer, bytes32 message, uint8 v, bytes32 r, bytes32 s) internal view returns (bool) {
        (address recovered, ECDSA.RecoverError failure,) = ECDSA.tryRecover(_hashTypedDataV4(message), v, r, s);
        return failure == ECDSA.RecoverError.NoError && recovered == signer;
    }

    function _debitCeiling(Mandate storage m, uint96 amount, uint40 time) private returns (uint40 serial) {
        (uint96 ceiling, uint40 clock) = (m.ceiling, m.ceilingClock);
        uint96 used = Ceiling.usedAt(m.ceilingUsed, clock, time, ceiling, m.period);
        // What is used never exceeds the ceiling, and no account makes 2^40 debits.
        unchecked {
            require(amount <= ceiling - used, CeilingExceeded(amount, ceiling - used));
            serial = m.debitCount + 1;
            m.ceilingUsed = used + amount;
        }
        m.debitCount = serial;
        // A clock that could run backwards would hand out the same refill twice.
        if (time > clock) m.ceilingClock = time;
    }

    function _mint(address account, address key, Grant calldata grant) private {
        Mandate storage m = _mandates[account];
        _requireActive(m);
        require(!_keys[key][account].revoked, KeyRevoked(key));
        require(grant.signature.length != 0, KeyNotMinted(key));
        require(
            _signedBy(m.issuer, Messages.grant(account, m.epoch, key, grant), grant.signature), GrantNotFromIssuer()
        );
        require(grant.cap <= m.maxKeyCap, GrantCapTooLarge(grant.cap, m.maxKeyCap));
        require(
            grant.validAfter < grant.validUntil && grant.validUntil - grant.validAfter <= m.maxKeyLifetime,
            GrantLifetimeInvalid(grant.validAfter, grant.validUntil, m.maxKeyLifetime)
        );
        // No key outlives the mandate, so payments need to check only the key's expiry.
        require(grant.validUntil <= m.validUntil, GrantOutlivesMandate(grant.validUntil, m.validUntil));

        _keys[key][account] = Key({
            remaining: grant.cap,
            validAfter: grant.validAfter,
            validUntil: grant.validUntil,
            sequence: 0,
            epochNumber: m.epochNumber,
            revoked: false
        });
        emit KeyMinted(account, key, grant.cap, grant.validUntil, grant.taskHash);
    }
}
