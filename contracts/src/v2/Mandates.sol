// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Ceilings} from "./libraries/Ceilings.sol";
import {Listing, Mandate, MAX_MANDATES, MAX_TARGET_WORDS} from "./State.sol";
import {Ceiling, MandateStatus, Route, Target, Terms} from "./Types.sol";

/// @notice What the owner and the guardian control: each mandate's terms, its payees, and whether it is in force.
/// @dev The owner acts through the account, so `msg.sender` is the account.
abstract contract Mandates {
    using Ceilings for Ceiling;

    mapping(uint8 id => mapping(address account => Mandate)) internal _mandates;

    event MandateSet(address indexed account, address indexed guardian, uint8 mandate, bytes32 epoch);
    event MandateEnded(address indexed account, uint8 mandate);
    event Frozen(address indexed account, uint8 mandate, address by);
    event PayeeAdded(address indexed account, address indexed payee, uint8 mandate);
    event PayeeRemoved(address indexed account, address indexed payee, uint8 mandate);

    error NoMandate();
    error MandateFrozen();
    error MandateNotFrozen();
    error NotGuardian(address caller);
    error InvalidMandateId(uint8 id);
    error ZeroSalt();
    error ZeroIssuer();
    error ZeroPeriod();
    error MandateExpired(uint40 validUntil);
    error KeyCapNotBelowCeiling(uint96 maxKeyCap, uint96 ceiling);
    error OpenAllowanceAboveCeiling(uint96 openAllowance, uint96 ceiling);
    error IdKeepsItsToken(address token);
    error NotAContract(address wanted);
    error InvalidTarget(address to, bytes4 selector);
    error InvalidTargetWords();
    error InvalidPayee(address payee);

    /// @notice Sets or replaces one of the caller's mandates, voiding its grants and its slots. It refills nothing.
    /// @dev Refused while frozen, so that a renewal queued in a multisig cannot undo a later freeze by accident.
    /// @param salt Random, so that nobody can sign for the new epoch in advance.
    function setMandate(uint8 id, Terms calldata terms, address[] calldata payees, bytes32 salt) external {
        require(_mandates[id][msg.sender].status != MandateStatus.Frozen, MandateFrozen());
        _startEpoch(id, terms, payees, salt);
    }

    /// @notice Replaces a frozen mandate of the caller's, usually with a new issuer.
    function thaw(uint8 id, Terms calldata terms, address[] calldata payees, bytes32 salt) external {
        require(_mandates[id][msg.sender].status == MandateStatus.Frozen, MandateNotFrozen());
        _startEpoch(id, terms, payees, salt);
    }

    /// @notice Edits a mandate's payees and leaves live keys alone. An address in both lists ends up removed.
    function updatePayees(uint8 id, address[] calldata add, address[] calldata remove) external {
        require(_mandates[id][msg.sender].status != MandateStatus.None, NoMandate());
        _addPayees(id, add);
        for (uint256 i; i < remove.length; ++i) {
            _removePayee(id, remove[i]);
        }
    }

    /// @notice Ends one of the caller's mandates, if it has that one. It never reverts.
    function endMandate(uint8 id) public {
        Mandate storage m = _mandates[id][msg.sender];
        if (m.status == MandateStatus.None) return;
        m.status = MandateStatus.None;
        emit MandateEnded(msg.sender, id);
    }

    /// @notice Ends all of the caller's mandates. It never reverts.
    function endAll() public {
        for (uint8 id; id < MAX_MANDATES; ++id) {
            endMandate(id);
        }
    }

    /// @notice Stops every key and voucher of one mandate until the owner thaws it. For its guardian, or the account.
    function freeze(address account, uint8 id) external {
        require(_mandates[id][account].status != MandateStatus.None, NoMandate());
        require(_freeze(account, id), NotGuardian(msg.sender));
    }

    /// @notice Freezes every mandate of `account` that the caller may freeze, and reverts if there is none.
    function freezeAll(address account) external {
        bool any;
        for (uint8 id; id < MAX_MANDATES; ++id) {
            if (_freeze(account, id)) any = true;
        }
        require(any, NotGuardian(msg.sender));
    }

    /// @return epochNumber It shares the status's slot, so a payment need not read that twice.
    function _requireActive(Mandate storage m) internal view returns (uint24 epochNumber) {
        MandateStatus status;
        (status, epochNumber) = (m.status, m.epochNumber);
        if (status == MandateStatus.Active) return epochNumber;
        if (status == MandateStatus.Frozen) revert MandateFrozen();
        revert NoMandate();
    }

    function _isListed(Mandate storage m, address account, address payee) internal view returns (bool) {
        return m.listings[payee][account].epochNumber == m.epochNumber;
    }

    /// @dev Tokens sent to any other address are lost, or go nowhere.
    function _isPayable(Mandate storage m, address account, address payee) internal view returns (bool) {
        return payee != address(0) && payee != account && payee != address(this) && payee != m.token;
    }

    function _words(Mandate storage m) internal view returns (bytes32[] memory words) {
        words = new bytes32[](m.wordCount);
        for (uint256 i; i < words.length; ++i) {
            words[i] = m.words[i];
        }
    }

    function _freeze(address account, uint8 id) private returns (bool) {
        Mandate storage m = _mandates[id][account];
        if (m.status == MandateStatus.None || (msg.sender != m.guardian && msg.sender != account)) return false;
        m.status = MandateStatus.Frozen;
        emit Frozen(account, id, msg.sender);
        return true;
    }

    function _startEpoch(uint8 id, Terms calldata t, address[] calldata payees, bytes32 salt) private {
        Mandate storage m = _mandates[id][msg.sender];
        require(id < MAX_MANDATES, InvalidMandateId(id));
        require(salt != 0, ZeroSalt());
        require(t.issuer != address(0), ZeroIssuer());
        require(t.period != 0, ZeroPeriod());
        require(t.validUntil > block.timestamp, MandateExpired(t.validUntil));
        require(t.maxKeyCap < t.ceiling, KeyCapNotBelowCeiling(t.maxKeyCap, t.ceiling));
        require(t.openAllowance <= t.ceiling, OpenAllowanceAboveCeiling(t.openAllowance, t.ceiling));
        // What is in use is carried over, and means nothing in another token's units.
        require(m.token == address(0) || m.token == t.token, IdKeepsItsToken(m.token));
        _requireContract(t.token);
        if (t.spender != address(0)) _requireContract(t.spender);

        m.status = MandateStatus.Active;
        m.epochNumber += 1;
        m.epoch = keccak256(abi.encode(m.epoch, salt));
        (m.issuer, m.guardian, m.token) = (t.issuer, t.guardian, t.token);
        (m.maxKeyCap, m.maxKeyLifetime, m.validUntil) = (t.maxKeyCap, t.maxKeyLifetime, t.validUntil);
        (m.paymaster, m.spender, m.ceiling.gasLeftGwei) = (t.paymaster, t.spender, t.gasBudgetGwei);
        m.ceiling.renew(t.ceiling, t.period, uint40(block.timestamp));
        m.open.renew(t.openAllowance, t.period, uint40(block.timestamp));
        _setTarget(m, t.target);

        emit MandateSet(msg.sender, t.guardian, id, m.epoch);
        _addPayees(id, payees);
    }

    function _setTarget(Mandate storage m, Target calldata t) private {
        uint256 count = t.words.length;
        if (t.to == m.token) {
            bool byAllowance = t.selector == IERC20.transferFrom.selector;
            require(byAllowance || t.selector == IERC20.transfer.selector, InvalidTarget(t.to, t.selector));
            require(count == 0, InvalidTargetWords());
            m.route = byAllowance ? Route.Allowance : Route.Transfer;
        } else {
            require(t.to != msg.sender && t.to != address(this), InvalidTarget(t.to, t.selector));
            _requireContract(t.to);
            require(count <= MAX_TARGET_WORDS, InvalidTargetWords());
            require(t.payeeWord < count && t.amountWord < count && t.payeeWord != t.amountWord, InvalidTargetWords());
            m.route = Route.PaymentContract;
        }
        (m.target, m.selector, m.payeeWord, m.amountWord) = (t.to, t.selector, t.payeeWord, t.amountWord);
        m.wordCount = SafeCast.toUint8(count);
        for (uint256 i; i < count; ++i) {
            m.words[i] = t.words[i];
        }
    }

    function _requireContract(address wanted) private view {
        require(wanted.code.length != 0, NotAContract(wanted));
    }

    function _addPayees(uint8 id, address[] calldata add) private {
        Mandate storage m = _mandates[id][msg.sender];
        address[] storage list = m.payees[m.epochNumber];
        for (uint256 i; i < add.length; ++i) {
            address payee = add[i];
            require(_isPayable(m, msg.sender, payee), InvalidPayee(payee));
            if (_isListed(m, msg.sender, payee)) continue;
            m.listings[payee][msg.sender] = Listing({epochNumber: m.epochNumber, index: uint32(list.length)});
            list.push(payee);
            emit PayeeAdded(msg.sender, payee, id);
        }
    }

    function _removePayee(uint8 id, address payee) private {
        Mandate storage m = _mandates[id][msg.sender];
        if (!_isListed(m, msg.sender, payee)) return;
        address[] storage list = m.payees[m.epochNumber];
        uint32 index = m.listings[payee][msg.sender].index;
        address last = list[list.length - 1];
        list[index] = last;
        m.listings[last][msg.sender].index = index;
        list.pop();
        delete m.listings[payee][msg.sender];
        emit PayeeRemoved(msg.sender, payee, id);
    }
}
