// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Mandates} from "../../src/v2/Mandates.sol";
import {SessionKeys} from "../../src/v2/SessionKeys.sol";
import {SessionKeyValidatorV2} from "../../src/v2/SessionKeyValidatorV2.sol";
import {Grant, KeyStatus} from "../../src/v2/Types.sol";
import {FixtureV2} from "./utils/Fixture.sol";

contract MintV2Test is FixtureV2 {
    function expectBadLifetime(uint40 from, uint40 until) private {
        vm.expectRevert(abi.encodeWithSelector(SessionKeys.GrantLifetimeInvalid.selector, from, until, 7 days));
    }

    function test_mint_storesTheGrant() public {
        assertTrue(keyOf(KEY).status == KeyStatus.Unminted);
        vm.expectEmit();
        emit SessionKeys.KeyMinted(address(account), vm.addr(KEY), ID, CAP, START + 7 days, false, keccak256("task"));
        mint(KEY, grant(KEY, CAP, START, START + 7 days));
        assertEq(abi.encode(keyOf(KEY)), abi.encode(KeyStatus.Live, CAP, START, START + 7 days, 0));
    }

    function test_mint_revert_twiceEvenInANewEpoch() public {
        mint(KEY, grant(KEY));
        expect(SessionKeys.KeyAlreadyMinted.selector, vm.addr(KEY));
        mint(KEY, grant(KEY));
        setMandate(terms());
        expect(SessionKeys.KeyAlreadyMinted.selector, vm.addr(KEY));
        mint(KEY, grant(KEY));
    }

    function test_mint_revert_frozen() public {
        freeze();
        expect(Mandates.MandateFrozen.selector);
        mint(KEY, grant(KEY));
    }

    function test_mint_revert_revoked() public {
        revoke(KEY);
        expect(SessionKeys.KeyRevoked.selector, vm.addr(KEY));
        mint(KEY, grant(KEY));
    }

    function test_mint_revert_signedByTheKeyItself() public {
        expect(SessionKeys.GrantNotFromIssuer.selector);
        mint(KEY, signGrant(KEY, vm.addr(KEY), grant(KEY)));
    }

    function test_mint_revert_grantOfAnotherKey() public {
        expect(SessionKeys.GrantNotFromIssuer.selector);
        mint(KEY, grant(OTHER_KEY));
    }

    function test_mint_revert_anyFieldAltered() public {
        for (uint256 field; field < 5; ++field) {
            Grant memory g = grant(KEY);
            if (field == 0) g.cap -= 1;
            if (field == 1) g.validAfter -= 1;
            if (field == 2) g.validUntil += 1;
            if (field == 3) g.open = true;
            if (field == 4) g.taskHash = 0;
            expect(SessionKeys.GrantNotFromIssuer.selector);
            mint(KEY, g);
        }
    }

    function test_mint_revert_grantForAnotherChain() public {
        Grant memory g = grant(KEY);
        vm.chainId(8453);
        expect(SessionKeys.GrantNotFromIssuer.selector);
        mint(KEY, g);
    }

    function test_mint_revert_grantForAnotherAccountWithTheSameEpoch() public {
        (Grant memory g, bytes32 first) = (grant(KEY), epoch);
        useNewAccount("v07");
        assertEq(epoch, first);
        expect(SessionKeys.GrantNotFromIssuer.selector);
        mint(KEY, g);
    }

    function test_mint_revert_grantForAnotherModule() public {
        (Grant memory g, bytes32 first) = (grant(KEY), epoch);
        module = SessionKeyValidatorV2(deployModule("SessionKeyValidatorV2"));
        setMandate(terms());
        assertEq(epoch, first);
        expect(SessionKeys.GrantNotFromIssuer.selector);
        mint(KEY, g);
    }

    function test_mint_revert_capOneOverTheLargest() public {
        expect(SessionKeys.GrantCapTooLarge.selector, CAP + 1, CAP);
        mint(KEY, grant(KEY, CAP + 1, START, START + 1));
    }

    function test_mint_revert_lifetimeOneSecondTooLong() public {
        expectBadLifetime(START, START + 7 days + 1);
        mint(KEY, grant(KEY, CAP, START, START + 7 days + 1));
    }

    function test_mint_revert_emptyLifetime() public {
        expectBadLifetime(START, START);
        mint(KEY, grant(KEY, CAP, START, START));
    }

    function test_mint_revert_outlivesTheMandate() public {
        uint40 end = terms().validUntil;
        mint(OTHER_KEY, grant(OTHER_KEY, CAP, end - 1, end));
        expect(SessionKeys.GrantOutlivesMandate.selector, end + 1, end);
        mint(KEY, grant(KEY, CAP, end, end + 1));
    }
}
