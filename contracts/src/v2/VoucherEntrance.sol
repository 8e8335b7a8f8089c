// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC7579Validator} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {IERC1271} from "@openzeppelin/contracts/interfaces/IERC1271.sol";
import {Rolls} from "./Rolls.sol";
import {Mandate} from "./State.sol";
import {KeyStatus, MandateStatus, Voucher} from "./Types.sol";
import {Standing, VoucherVerifier} from "./VoucherVerifier.sol";

/// @notice Transfers that a seller submits, as in x402, inside a key's cap and the ceiling.
abstract contract VoucherEntrance is Rolls, IERC7579Validator {
    uint256 private constant VOUCHER_SIZE = 22 * 32;
    bytes4 private constant REFUSED = 0xffffffff;

    /// @notice Holds the checks of a voucher, for which the module has no room. It stores nothing.
    VoucherVerifier public immutable VERIFIER = new VoucherVerifier();

    /// @inheritdoc IERC7579Validator
    /// @dev Accepts nothing but a transfer of the mandate's token that spends a live slot. Who asks does not matter:
    /// facilitators ask before they settle.
    function isValidSignatureWithSender(address, bytes32 hash, bytes calldata signature)
        external
        view
        returns (bytes4)
    {
        if (signature.length != VOUCHER_SIZE) return REFUSED;
        Voucher calldata v;
        assembly ("memory-safe") {
            v := signature.offset
        }
        Mandate storage m = _mandates[v.mandate][msg.sender];
        if (m.status != MandateStatus.Active) return REFUSED;
        // A key that is minted has a cap already, and must not get a second one.
        if (_keyStatus(m, m.keys[v.grant.key][msg.sender]) != KeyStatus.Unminted) return REFUSED;
        return VERIFIER.verify(_standing(m, v), hash, signature) ? IERC1271.isValidSignature.selector : REFUSED;
    }

    function _standing(Mandate storage m, Voucher calldata v) private view returns (Standing memory s) {
        (s.account, s.token, s.spender) = (msg.sender, m.token, m.spender);
        (s.issuer, s.epoch, s.epochNumber) = (m.issuer, m.epoch, m.epochNumber);
        (s.maxKeyCap, s.maxKeyLifetime, s.validUntil) = (m.maxKeyCap, m.maxKeyLifetime, m.validUntil);
        (s.payeeListed, s.payeePayable) = (_isListed(m, msg.sender, v.payee), _isPayable(m, msg.sender, v.payee));
        s.roll = _roll(m, v.grant.slots.roll);
    }
}
