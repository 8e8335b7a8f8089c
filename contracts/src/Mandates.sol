// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Ceiling} from "./libraries/Ceiling.sol";
import {MandateStatus, MandateView, Target, Terms} from "./Types.sol";

/// @notice What the owner and the guardian control: the mandate's terms, its payees, and whether it is in force.
/// @dev The owner acts through the account, so `msg.sender` is the account. ERC-7562 lets validation touch only slots
/// near keccak(account, ...), so the account is always the last mapping key and validation reads no dynamic array.
abstract contract Mandates {
    uint256 internal constant MAX_TARGET_WORDS = 16;

    /// @dev Ordered so that a payment reads two slots and writes one.
    struct Mandate {
        uint96 ceilingUsed;
        uint40 ceilingClock;
        uint40 debitCount;
        uint32 period;
        uint32 epochNumber;
        MandateStatus status;
        bool paysContract;

        address token;
        uint96 ceiling;

        address issuer;
        uint96 maxKeyCap;

        address guardian;
        uint32 maxKeyLifetime;
        uint40 validUntil;

        bytes32 epoch;

        address paymaster;
        uint96 gasLeft;

        Ceiling.Held held;

        address target;
        bytes4 selector;
        uint8 payeeWord;
        uint8 amountWord;
        uint8 wordCount;
        bytes32[MAX_TARGET_WORDS] words;

        mapping(uint32 epochNumber => address[]) payees;
    }

    /// @dev A payee is listed while `epochNumber` is the mandate's, so a new epoch clears the list at no cost.
    struct Listing {
        uint32 epochNumber;
        uint32 index;
    }

    mapping(address account => Mandate) internal _mandates;
    mapping(address payee => mapping(address account => Listing)) private _listings;

    event MandateSet(address indexed account, address indexed guardian, bytes32 epoch, Terms terms);
    event MandateEnded(address indexed account);
    event Frozen(address indexed account, address by);
    event PayeeAdded(address indexed account, address indexed payee);
    event PayeeRemoved(address indexed account, address indexed payee);

    error NoMandate();
    error MandateFrozen();
    error MandateNotFrozen();
    error NotGuardian(address caller);
    error ZeroSalt();
    error ZeroIssuer();
    error ZeroPeriod();
    error MandateExpired(uint40 validUntil);
    error KeyCapNotBelowCeiling(uint96 maxKeyCap, uint96 ceiling);
    error NotAContract(address wanted);
    error InvalidTarget(address to, bytes4 selector);
    error InvalidTargetWords();
    error InvalidPayee(address payee);

    /// @notice Sets or replaces the caller's mandate, voiding every earlier grant.
    /// @dev Refused while frozen, so that a renewal queued in a multisig cannot undo a later freeze by accident.
    /// @param salt Random, so that nobody can sign for the new epoch in advance.
    function setMandate(Terms calldata terms, address[] calldata payees, bytes32 salt) external {
        require(_mandates[msg.sender].status != MandateStatus.Frozen, MandateFrozen());
        _startEpoch(terms, payees, salt);
    }

    /// @notice Replaces the caller's frozen mandate, usually with a new issuer.
    function thaw(Terms calldata terms, address[] calldata payees, bytes32 salt) external {
        require(_mandates[msg.sender].status == MandateStatus.Frozen, MandateNotFrozen());
        _startEpoch(terms, payees, salt);
    }

    /// @notice Edits the caller's payees and leaves live keys alone. An address in both lists ends up removed.
    function updatePayees(address[] calldata add, address[] calldata remove) external {
        Mandate storage m = _mandates[msg.sender];
        require(m.status != MandateStatus.None, NoMandate());
        _addPayees(m, add);
        for (uint256 i; i < remove.length; ++i) {
            _removePayee(m, remove[i]);
        }
    }

    /// @notice Ends the caller's mandate, if it has one. It never reverts.
    function endMandate() public {
        Mandate storage m = _mandates[msg.sender];
        if (m.status == MandateStatus.None) return;
        m.status = MandateStatus.None;
        emit MandateEnded(msg.sender);
    }

    /// @notice Stops every key of `account` until its owner thaws. For the guardian, or the account itself.
    function freeze(address account) external {
        Mandate storage m = _mandates[account];
        require(m.status != MandateStatus.None, NoMandate());
        require(msg.sender == m.guardian || msg.sender == account, NotGuardian(msg.sender));
        m.status = MandateStatus.Frozen;
        emit Frozen(account, msg.sender);
    }

    /// @notice The mandate of `account`. Without one, only `debitCount` is set.
    function mandateOf(address account) external view returns (MandateView memory v) {
        Mandate storage m = _mandates[account];
        v.debitCount = m.debitCount;
        if (m.status == MandateStatus.None) return v;

        v.status = m.status;
        v.epoch = m.epoch;
        v.payees = m.payees[m.epochNumber];
        v.ceilingUsed = m.ceilingUsed;
        v.ceilingClock = m.ceilingClock;
        v.ceilingLeft = m.ceiling - _ceilingUsedNow(m);

        Terms memory t = v.terms;
        (t.issuer, t.guardian, t.token) = (m.issuer, m.guardian, m.token);
        (t.maxKeyCap, t.maxKeyLifetime, t.validUntil) = (m.maxKeyCap, m.maxKeyLifetime, m.validUntil);
        (t.ceiling, t.period, t.paymaster, t.gasBudget) = (m.ceiling, m.period, m.paymaster, m.gasLeft);
        t.target = Target({
            to: m.target, selector: m.selector, payeeWord: m.payeeWord, amountWord: m.amountWord, words: _words(m)
        });
    }

    function _requireActive(Mandate storage m) internal view {
        MandateStatus status = m.status;
        if (status == MandateStatus.Active) return;
        if (status == MandateStatus.Frozen) revert MandateFrozen();
        revert NoMandate();
    }

    function _isListed(address account, address payee, uint32 epochNumber) internal view returns (bool) {
        return _listings[payee][account].epochNumber == epochNumber;
    }

    function _ceilingUsedNow(Mandate storage m) internal view returns (uint96) {
        return Ceiling.usedAt(m.ceilingUsed, m.ceilingClock, uint40(block.timestamp), m.ceiling, m.period);
    }

    function _words(Mandate storage m) internal view returns (bytes32[] memory words) {
        words = new bytes32[](m.wordCount);
        for (uint256 i; i < words.length; ++i) {
            words[i] = m.words[i];
        }
    }

    function _startEpoch(Terms calldata terms, address[] calldata payees, bytes32 salt) private {
        require(salt != 0, ZeroSalt());
        require(terms.issuer != address(0), ZeroIssuer());
        require(terms.period != 0, ZeroPeriod());
        require(terms.validUntil > block.timestamp, MandateExpired(terms.validUntil));
        require(terms.maxKeyCap < terms.ceiling, KeyCapNotBelowCeiling(terms.maxKeyCap, terms.ceiling));
        require(terms.token.code.length != 0, NotAContract(terms.token));

        Mandate storage m = _mandates[msg.sender];
        m.status = MandateStatus.Active;
        m.epochNumber += 1;
        m.epoch = keccak256(abi.encode(m.epoch, salt));
        (m.issuer, m.guardian, m.token) = (terms.issuer, terms.guardian, terms.token);
        (m.maxKeyCap, m.maxKeyLifetime, m.validUntil) = (terms.maxKeyCap, terms.maxKeyLifetime, terms.validUntil);
        (m.ceiling, m.period, m.paymaster, m.gasLeft) = (terms.ceiling, terms.period, terms.paymaster, terms.gasBudget);
        (m.ceilingUsed, m.ceilingClock) = (0, uint40(block.timestamp));
        delete m.held;
        _setTarget(m, terms.target);

        emit MandateSet(msg.sender, terms.guardian, m.epoch, terms);
        _addPayees(m, payees);
    }

    function _setTarget(Mandate storage m, Target calldata t) private {
        uint256 count = t.words.length;
        m.paysContract = t.to != m.token;
        if (m.paysContract) {
            require(t.to != msg.sender && t.to != address(this), InvalidTarget(t.to, t.selector));
            require(t.to.code.length != 0, NotAContract(t.to));
            require(count <= MAX_TARGET_WORDS, InvalidTargetWords());
            require(t.payeeWord < count && t.amountWord < count && t.payeeWord != t.amountWord, InvalidTargetWords());
        } else {
            require(t.selector == IERC20.transfer.selector, InvalidTarget(t.to, t.selector));
            require(count == 0, InvalidTargetWords());
        }
        (m.target, m.selector, m.payeeWord, m.amountWord) = (t.to, t.selector, t.payeeWord, t.amountWord);
        m.wordCount = SafeCast.toUint8(count);
        for (uint256 i; i < count; ++i) {
            m.words[i] = t.words[i];
        }
    }

    function _addPayees(Mandate storage m, address[] calldata add) private {
        address[] storage list = m.payees[m.epochNumber];
        for (uint256 i; i < add.length; ++i) {
            address payee = add[i];
            // Tokens sent to any of these are lost, or go nowhere.
            require(
                payee != address(0) && payee != msg.sender && payee != address(this) && payee != m.token,
                InvalidPayee(payee)
            );
            if (_isListed(msg.sender, payee, m.epochNumber)) continue;
            _listings[payee][msg.sender] = Listing({epochNumber: m.epochNumber, index: uint32(list.length)});
            list.push(payee);
            emit PayeeAdded(msg.sender, payee);
        }
    }

    function _removePayee(Mandate storage m, address payee) private {
        if (!_isListed(msg.sender, payee, m.epochNumber)) return;
        address[] storage list = m.payees[m.epochNumber];
        uint32 index = _listings[payee][msg.sender].index;
        address last = list[list.length - 1];
        list[index] = last;
        _listings[last][msg.sender].index = index;
        list.pop();
        delete _listings[payee][msg.sender];
        emit PayeeRemoved(msg.sender, payee);
    }
}
