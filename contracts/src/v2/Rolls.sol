// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Ceilings} from "./libraries/Ceilings.sol";
import {Kinds} from "./libraries/Kinds.sol";
import {Messages} from "./libraries/Messages.sol";
import {Payments} from "./Payments.sol";
import {Mandate, MAX_ROLLS, Roll} from "./State.sol";
import {Ceiling, Kind, Route, Signature, Window} from "./Types.sol";

/// @notice Prepaid slots for vouchers.
/// @dev ERC-1271 is a view call and cannot count spending. So a slot is debited in full when it is stocked, and has one
/// nonce, which its registry accepts once. Slot numbers only rise within an epoch, and nothing is ever refunded.
abstract contract Rolls is Payments {
    using Ceilings for Ceiling;
    using Kinds for Kind;

    event Stocked(address indexed account, uint8 mandate, uint24 epochNumber, Window[] windows, uint40 serial);

    error StockNotFromIssuer();
    error InvalidRoll(uint8 roll);
    error SlotsMustRise(uint8 roll, uint32 first, uint32 end);
    error NoSpender();

    /// @notice Gives rolls new windows. Slots below `first` die, and new ones are debited. A roll whose unit or kind
    /// changes must start past its old window. The caller must be the relayer that the issuer named.
    /// @dev A call that only drops slots works however full the ceiling is, and in a frozen or ended mandate.
    function stock(address account, uint8 id, Window[] calldata windows, uint40 deadline, Signature calldata signature)
        external
    {
        Mandate storage m = _mandates[id][account];
        require(block.timestamp <= deadline, DeadlinePassed(deadline));
        bytes32 message = Messages.stock(account, id, m.epoch, msg.sender, deadline, windows);
        require(_signedBy(m.issuer, message, signature), StockNotFromIssuer());
        for (uint256 i; i < windows.length; ++i) {
            _moveWindow(m, windows[i]);
        }
        emit Stocked(account, id, m.epochNumber, windows, _nextSerial(m));
    }

    /// @dev A roll of an earlier epoch reads as one that was never stocked.
    function _roll(Mandate storage m, uint8 number) internal view returns (Roll memory roll) {
        if (m.rolls[number].epochNumber == m.epochNumber) roll = m.rolls[number];
    }

    function _moveWindow(Mandate storage m, Window memory w) private {
        require(w.roll < MAX_ROLLS, InvalidRoll(w.roll));
        Roll memory old = _roll(m, w.roll);
        uint32 lowest = w.unit == old.unit && w.kind == old.kind ? old.first : old.end;
        require(w.first >= lowest && w.end >= w.first && w.end >= old.end, SlotsMustRise(w.roll, old.first, old.end));

        _release(m, old.kind, SafeCast.toUint96(old.unit * (Math.min(w.first, old.end) - old.first)));
        uint96 added = SafeCast.toUint96(w.unit * (w.end - Math.max(w.first, old.end)));
        if (added != 0) _hold(m, w.kind, added);
        m.rolls[w.roll] = Roll({unit: w.unit, first: w.first, end: w.end, kind: w.kind, epochNumber: m.epochNumber});
    }

    /// @dev Dead slots stay in use. They only stop holding back the refill, from now on.
    function _release(Mandate storage m, Kind kind, uint96 dropped) private {
        m.ceiling.refill(uint40(block.timestamp));
        m.ceiling.held -= dropped;
        if (!kind.isOpen()) return;
        m.open.refill(uint40(block.timestamp));
        m.open.held -= dropped;
    }

    function _hold(Mandate storage m, Kind kind, uint96 added) private {
        _requireActive(m);
        require(block.timestamp <= m.validUntil, MandateExpired(m.validUntil));
        require(m.route == Route.Transfer, NotForThisTarget());
        require(!kind.isPermit2() || m.spender != address(0), NoSpender());
        _debitCeilings(m, added, kind.isOpen(), uint40(block.timestamp));
        m.ceiling.held += added;
        if (kind.isOpen()) m.open.held += added;
    }
}
