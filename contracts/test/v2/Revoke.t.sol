// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SessionKeys} from "../../src/v2/SessionKeys.sol";
import {KeyStatus, Signature} from "../../src/v2/Types.sol";
import {FixtureV2} from "./utils/Fixture.sol";

contract RevokeV2Test is FixtureV2 {
    function assertNotAllowed(Signature memory signature) private {
        expect(SessionKeys.NotAllowedToRevoke.selector, address(this));
        module.revoke(address(account), id, only(vm.addr(KEY)), signature);
    }

    function test_revoke_byTheAccountTheIssuerOrTheGuardian() public {
        address[3] memory callers = [address(account), vm.addr(ISSUER), GUARDIAN];
        for (uint256 i; i < callers.length; ++i) {
            vm.expectEmit();
            emit SessionKeys.Revoked(address(account), vm.addr(KEY + i), ID);
            vm.prank(callers[i]);
            module.revoke(address(account), id, only(vm.addr(KEY + i)), noSignature());
            assertTrue(keyOf(KEY + i).status == KeyStatus.Revoked);
        }
    }

    function test_revoke_byAnyoneWithTheIssuersSignature() public {
        address[] memory keys = new address[](2);
        (keys[0], keys[1]) = (vm.addr(KEY), vm.addr(OTHER_KEY));
        module.revoke(address(account), id, keys, signRevocation(ISSUER, keys));
        assertTrue(keyOf(KEY).status == KeyStatus.Revoked);
        assertTrue(keyOf(OTHER_KEY).status == KeyStatus.Revoked);
        pay(THIRD_KEY, AMOUNT);
    }

    function test_revoke_worksWhileFrozenAndOutlastsTheEpoch() public {
        freeze();
        revoke(KEY);
        thaw(terms());
        expect(SessionKeys.KeyRevoked.selector, vm.addr(KEY));
        pay(KEY, AMOUNT);
    }

    function test_revoke_revert_noSignature() public {
        assertNotAllowed(noSignature());
    }

    function test_revoke_revert_signatureForOtherKeys() public {
        assertNotAllowed(signRevocation(ISSUER, only(vm.addr(OTHER_KEY))));
    }

    function test_revoke_revert_signatureOfAnEarlierEpoch() public {
        Signature memory old = signRevocation(ISSUER, only(vm.addr(KEY)));
        setMandate(terms());
        assertNotAllowed(old);
    }
}
