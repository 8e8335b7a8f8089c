// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SessionKeys} from "../src/SessionKeys.sol";
import {KeyStatus} from "../src/Types.sol";
import {Fixture} from "./utils/Fixture.sol";

contract RevokeTest is Fixture {
    function test_revoke_byTheAccountTheIssuerOrTheGuardian() public {
        address[3] memory callers = [address(account), vm.addr(ISSUER), GUARDIAN];
        for (uint256 i; i < callers.length; ++i) {
            vm.expectEmit();
            emit SessionKeys.Revoked(address(account), vm.addr(KEY + i));
            vm.prank(callers[i]);
            module.revoke(address(account), only(vm.addr(KEY + i)), "");
            assertTrue(keyOf(KEY + i).status == KeyStatus.Revoked);
        }
    }

    function test_revoke_byAnyoneWithTheIssuersSignature() public {
        address[] memory keys = new address[](2);
        (keys[0], keys[1]) = (vm.addr(KEY), vm.addr(OTHER_KEY));
        module.revoke(address(account), keys, signRevocation(ISSUER, keys));
        assertTrue(keyOf(KEY).status == KeyStatus.Revoked);
        assertTrue(keyOf(OTHER_KEY).status == KeyStatus.Revoked);
        pay(THIRD_KEY, AMOUNT);
    }

    function test_revoke_worksWhileFrozenAndOutlastsTheEpoch() public {
        freeze();
        revoke(KEY);
        thaw();
        expect(SessionKeys.KeyRevoked.selector, vm.addr(KEY));
        pay(KEY, AMOUNT);
    }

    function test_revoke_revert_noSignature() public {
        expect(SessionKeys.NotAllowedToRevoke.selector, address(this));
        module.revoke(address(account), only(vm.addr(KEY)), "");
    }

    function test_revoke_revert_signatureForOtherKeys() public {
        expect(SessionKeys.NotAllowedToRevoke.selector, address(this));
        module.revoke(address(account), only(vm.addr(KEY)), signRevocation(ISSUER, only(vm.addr(OTHER_KEY))));
    }
}
