// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Kind, Voucher, Window} from "../../src/v2/Types.sol";
import {VoucherVerifier} from "../../src/v2/VoucherVerifier.sol";
import {FixtureV2} from "./utils/Fixture.sol";

/// @notice What readers use. IsValidSignature.t.sol tests `verify` through the module.
contract VoucherVerifierV2Test is FixtureV2 {
    function test_nonceOf_showsTheEpochTheRollAndTheSlot() public {
        bytes32 nonce = module.VERIFIER().nonceOf(address(account), ID, 0x010203, 0x04, 0x05060708);
        assertEq(uint256(nonce) & type(uint64).max, 0x0102030405060708);
        assertEq(nonce >> 64, keccak256(abi.encode(block.chainid, module, account, ID)) >> 64);
    }

    function test_nonceOf_differsBetweenChains() public {
        bytes32 here = module.VERIFIER().nonceOf(address(account), ID, 1, 0, 0);
        vm.chainId(8453);
        assertNotEq(module.VERIFIER().nonceOf(address(account), ID, 1, 0, 0), here);
    }

    function test_spent_readsEitherRegistryAcrossAWordOfNonces() public {
        usePermit2();
        VoucherVerifier verifier = module.VERIFIER();
        for (uint8 i; i < 4; ++i) {
            useNewMandate(4 + i);
            Window memory slots = stock(window(Kind(i), 1, 250, 506));
            redeem(voucher(KEY, slots, 251));
            redeem(voucher(KEY, slots, 256));
            redeem(voucher(KEY, slots, 505));

            bytes32 first = nonceOf(voucher(KEY, slots, 250));
            assertEq(verifier.spent(address(token), address(account), Kind(i), first, 256), 2 ** 255 + 2 ** 6 + 2);
            assertEq(verifier.spent(address(token), address(account), Kind(i), first, 6), 2);
            assertEq(verifier.spent(address(token), address(account), Kind(i ^ 2), first, 8), 0);
        }
    }

    function test_verifier_onlyReadsAndFitsTheCodeLimit() public {
        Voucher memory v = voucher(KEY, stock(window(0, 1)), 0);
        address verifier = address(module.VERIFIER());
        vm.record();
        redeem(v);
        (bytes32[] memory reads,) = vm.accesses(verifier);
        assertEq(reads.length, 0);
        assertLte(verifier.code.length, 24_576);
    }
}
