// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Vm} from "@prb/test/Vm.sol";
import {SessionKeyValidatorV2} from "../../../src/v2/SessionKeyValidatorV2.sol";
import {Key, Listing, Mandate, Roll} from "../../../src/v2/State.sol";
import {Kind, MandateStatus, Route} from "../../../src/v2/Types.sol";
import {both, times} from "./Logic.sol";
import {Recorder} from "./Recorder.sol";

interface Svm {
    function enableSymbolicStorage(address) external;
}

/// @notice Names one place of each sort in the module's storage, in any mandate of any account. It is arbitrary, so
/// what is proved of it is true of all of them.
struct Witness {
    address account;
    uint8 id;
    /// @dev One of the words of the `Mandate` itself.
    uint8 word;
    /// @dev A key, and a payee.
    address who;
    uint8 roll;
    /// @dev An epoch's list of payees, and a place in it.
    uint24 list;
    uint32 index;
}

/// @notice A copy of the mandate under proof, of one of its keys, and of the places that a witness names.
struct Snapshot {
    Mandate m;
    Key key;
    uint256 word;
    Key otherKey;
    Listing listing;
    Roll roll;
    uint256 listLength;
    uint256 listEntry;
}

/// @notice Deploys the module's production bytecode, reads and writes its storage by the layout of its own structs, and
/// lets the same assumptions and claims serve halmos and forge.
abstract contract Bench {
    Vm internal constant VM = Vm(0x7109709ECfa91a80626fF3989D68f67F5b1DD12D);
    address private constant SVM = 0xF3993A62377BCd56AE39D773740A5390411E8BC9;
    string internal constant ARTIFACT = "build/forge/out/SessionKeyValidatorV2.sol/SessionKeyValidatorV2.json";

    /// @dev Only names functions, for `abi.encodeCall`.
    SessionKeyValidatorV2 internal constant M = SessionKeyValidatorV2(address(0));
    address internal constant ACCOUNT = address(0xACC0);
    address internal constant TOKEN = address(0x70CE);
    address internal constant CHECKOUT = address(0xC4EC);
    uint8 internal constant ID = 7;

    /// @dev Only halmos has code at this address.
    bool internal immutable SYMBOLIC = SVM.code.length != 0;
    /// @dev The only property to prove, or zero for all. It shows which property a planted bug breaks.
    uint256 private immutable ONLY = VM.envOr("PROVE_PROPERTY", uint256(0));
    /// @dev Whether halmos keeps to some combinations of a function's cases, as docs/proofs.md lists them.
    bool internal immutable NARROW = SYMBOLIC && !VM.envOr("PROVE_FULL", false);

    address internal module;
    Snapshot internal pre;
    Snapshot internal post;
    bool private claimsHold = true;

    function setUp() public virtual {
        bytes memory code = VM.getCode(ARTIFACT);
        address deployed;
        assembly {
            deployed := create(0, add(code, 32), mload(code))
        }
        require(deployed != address(0), "deployment failed");
        module = deployed;
        VM.etch(ACCOUNT, type(Recorder).runtimeCode);
        VM.etch(TOKEN, type(Recorder).runtimeCode);
        VM.etch(CHECKOUT, hex"fe");
        if (SYMBOLIC) Svm(SVM).enableSymbolicStorage(deployed);
    }

    /// @dev Forge fails where halmos would assume, so each fuzz run shows that the assumptions can all be met.
    function given(bool condition, bytes32 name) internal view {
        if (SYMBOLIC) VM.assume(condition);
        else require(condition, string(abi.encodePacked("not given: ", name)));
    }

    /// @param property Its number in docs/proofs.md.
    function claim(uint256 property, bool holds, bytes32 name) internal {
        if (ONLY != 0 && ONLY != property) return;
        if (SYMBOLIC) claimsHold = both(claimsHold, holds);
        else require(holds, string(abi.encodePacked("property ", VM.toString(property), ": ", name)));
    }

    /// @dev One question to the solver for each path.
    function conclude() internal view returns (bool) {
        assert(claimsHold);
        return true;
    }

    /// @dev A call that reverts changes nothing, so halmos drops its path, and fails a proof that has no other. This is
    /// external because halmos copies the caller's whole history each time that a call returns.
    function relay(address caller, bytes calldata data) external returns (bool taken, bytes memory answer) {
        address to = module;
        VM.prank(caller);
        (taken, answer) = to.call(data);
        if (SYMBOLIC) VM.assume(taken);
    }

    /// @dev Halmos knows nothing of the product of two unknowns, and the compiler may swap the factors.
    function product(uint256 a, uint256 b) internal view returns (uint256 p) {
        // In this order it is the very term that the module's code computes, which saves the solver much time.
        p = times(b, a);
        given(p == times(a, b), "products commute");
    }

    function typed(bytes32 domain, bytes32 message) internal pure returns (bytes32) {
        return keccak256(abi.encodePacked(hex"1901", domain, message));
    }

    function snapshot(Snapshot storage s, address key, Witness calldata w) internal {
        readMandate(s.m);
        put(slotOf(s.key), peek(slotOf(mandate().keys[key][ACCOUNT])));
        Mandate storage m = mandateAt(w.account, w.id);
        unchecked {
            s.word = peek(slotOf(m) + w.word);
            put(slotOf(s.otherKey), peek(slotOf(m.keys[w.who][w.account])));
            put(slotOf(s.listing), peek(slotOf(m.listings[w.who][w.account])));
            put(slotOf(s.roll), peek(slotOf(m.rolls[w.roll])));
            uint256 list = slotOf(m.payees[w.list]);
            s.listLength = peek(list);
            s.listEntry = peek(uint256(keccak256(abi.encode(list))) + w.index);
        }
    }

    /// @dev Copies the fields that come before `words`.
    function readMandate(Mandate storage copy) internal {
        (uint256 from, uint256 to, uint256 count) = (slotOf(mandate()), slotOf(copy), fieldWords());
        unchecked {
            for (uint256 i; i < count; ++i) {
                put(to + i, peek(from + i));
            }
        }
    }

    function writeMandate(Mandate storage copy, address account, uint8 id) internal {
        (uint256 from, uint256 to, uint256 count) = (slotOf(copy), slotOf(mandateAt(account, id)), fieldWords());
        for (uint256 i; i < count; ++i) {
            poke(to + i, get(from + i));
        }
    }

    function fieldWords() internal view returns (uint256) {
        bytes32[16] storage words = pre.m.words;
        uint256 slot;
        assembly {
            slot := words.slot
        }
        return slot - slotOf(pre.m);
    }

    /// @dev These point into the module's storage, so they serve only to work out slots.
    function mandate() internal pure returns (Mandate storage) {
        return mandateAt(ACCOUNT, ID);
    }

    function mandateAt(address account, uint8 id) internal pure returns (Mandate storage m) {
        bytes32 slot = keccak256(abi.encode(account, keccak256(abi.encode(id, 0))));
        assembly {
            m.slot := slot
        }
    }

    function peek(uint256 slot) internal view returns (uint256) {
        return uint256(VM.load(module, bytes32(slot)));
    }

    function poke(uint256 slot, uint256 value) internal {
        VM.store(module, bytes32(slot), bytes32(value));
    }

    function get(uint256 slot) internal view returns (uint256 value) {
        assembly {
            value := sload(slot)
        }
    }

    function put(uint256 slot, uint256 value) internal {
        assembly {
            sstore(slot, value)
        }
    }

    function slotOf(Mandate storage s) internal pure returns (uint256 slot) {
        assembly {
            slot := s.slot
        }
    }

    function slotOf(Key storage s) internal pure returns (uint256 slot) {
        assembly {
            slot := s.slot
        }
    }

    function slotOf(Listing storage s) internal pure returns (uint256 slot) {
        assembly {
            slot := s.slot
        }
    }

    function slotOf(Roll storage s) internal pure returns (uint256 slot) {
        assembly {
            slot := s.slot
        }
    }

    function slotOf(address[] storage s) internal pure returns (uint256 slot) {
        assembly {
            slot := s.slot
        }
    }

    /// @dev A cast would panic on a value that is out of range, which the invariant must be able to speak of.
    function number(MandateStatus e) internal pure returns (uint256 n) {
        assembly {
            n := e
        }
    }

    function number(Route e) internal pure returns (uint256 n) {
        assembly {
            n := e
        }
    }

    function number(Kind e) internal pure returns (uint256 n) {
        assembly {
            n := e
        }
    }
}
