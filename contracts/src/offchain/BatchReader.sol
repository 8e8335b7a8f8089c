// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice Reads many things from one block in one `eth_call`. It is never deployed: the call runs its constructor.
/// @dev The answers come back in a revert, because what a constructor returns is code, with a limit on size and a price.
contract BatchReader {
    /// @dev With empty `data`, nothing is called.
    struct Question {
        address to;
        bytes data;
    }

    struct Answer {
        bool hasCode;
        uint256 balance;
        bool succeeded;
        bytes data;
    }

    error Answers(Answer[] answers);

    constructor(Question[] memory questions) {
        Answer[] memory answers = new Answer[](questions.length);
        for (uint256 i; i < questions.length; ++i) {
            (Question memory q, Answer memory a) = (questions[i], answers[i]);
            (a.hasCode, a.balance) = (q.to.code.length != 0, q.to.balance);
            if (q.data.length != 0) (a.succeeded, a.data) = q.to.staticcall(q.data);
        }
        revert Answers(answers);
    }
}
