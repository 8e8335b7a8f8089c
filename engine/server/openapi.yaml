openapi: 3.1.0
info:
  title: Purser
  version: "1"
  description: |
    Agents propose payments, and operators manage tasks and answer holds.

    A refused proposal is a 200 with its decision. Amounts are strings: those named `…Minor` are whole
    numbers of the token's smallest unit, and the others are decimals, in the policy's currency unless they say tokens.
    `x-roles` lists the roles whose tokens an operation accepts. Replies may gain fields.
    A team's token sees and touches only that team: any other task or decision is a 404, and naming another team a 403.
    A query parameter that is unknown, repeated or outside its schema is a 400 that names it.

    The server also speaks MCP at `/mcp`, and Open Agent Passport under `/api/` and `/.well-known/oap/`.
servers:
  - url: http://127.0.0.1:8402
security:
  - bearer: []

paths:
  /v1/proposals:
    post:
      operationId: propose
      summary: Propose a payment
      description: Answers once the decision is final or held, or after the wait, which is 10 seconds by default.
      x-roles: [task]
      parameters: [{$ref: "#/components/parameters/Prefer"}]
      requestBody: {$ref: "#/components/requestBodies/Proposal"}
      responses:
        "200": {$ref: "#/components/responses/Decision"}
        default: {$ref: "#/components/responses/Error"}
    get:
      operationId: searchProposals
      summary: Search decisions, newest first
      description: The cost of a page is bounded, so one that has a `next` can be short or empty. An orchestrator without a team gets those of the tasks that it opened, and an approver those that are or were held.
      x-roles: [operator, approver, orchestrator, reader]
      parameters:
        - {name: q, in: query, schema: {type: string}, description: "Text in an id, team, agent, user, payee, rule, reason, reference or resource."}
        - {name: status, in: query, schema: {$ref: "#/components/schemas/Status"}}
        - {name: taskId, in: query, schema: {type: string, minLength: 1}}
        - {name: team, in: query, schema: {type: string, minLength: 1}}
        - {name: cursor, in: query, schema: {type: string}, description: The `next` of the page before.}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 50}}
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema:
                type: object
                required: [proposals]
                properties:
                  proposals: {type: array, items: {$ref: "#/components/schemas/Review"}}
                  next: {type: string}
        default: {$ref: "#/components/responses/Error"}
  /v1/checks:
    post:
      operationId: check
      summary: Screen a proposal, and reserve nothing
      x-roles: [task]
      requestBody: {$ref: "#/components/requestBodies/Proposal"}
      responses:
        "200": {$ref: "#/components/responses/Decision"}
        default: {$ref: "#/components/responses/Error"}
  /v1/fetch:
    post:
      operationId: fetch
      summary: Make an HTTP request, and pay its 402 by x402
      description: |
        Only the policy's `origins` are reached, on every hop. After the reply it waits for the booking, 10 seconds by
        default. A 502 means that the seller gave no reply and nothing was signed. A 429 may mean that too many fetches
        are in progress, of this token or of all: the seller was not reached.

        Under the scheme `upto`, `amountMinor` is the seller's highest price and `paidMinor` what it charged. A purchase
        that the seller serves for nothing stays `pending`, and reserved, until its voucher expires.
      x-roles: [task]
      parameters: [{$ref: "#/components/parameters/Prefer"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Purchase", unevaluatedProperties: false}}}
      responses:
        "200":
          description: The seller's reply and, unless no payment was asked for, the fields of a decision.
          content: {application/json: {schema: {$ref: "#/components/schemas/Fetched"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/payment-headers:
    post:
      operationId: makePaymentHeader
      summary: Turn a 402 into a payment header
      description: For an agent that makes its own requests. It describes the request that got the 402, and the server reaches no seller.
      x-roles: [task]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/Purchase"}]
              unevaluatedProperties: false
              required: [paymentRequired]
              properties:
                paymentRequired: {type: [string, object], description: "The 402's PAYMENT-REQUIRED header or, if it has none, its JSON body."}
      responses:
        "200":
          description: The decision and, if a voucher was signed, the header to repeat the request with.
          content:
            application/json:
              schema:
                allOf: [{$ref: "#/components/schemas/Decision"}]
                properties:
                  headerName: {enum: [PAYMENT-SIGNATURE, X-PAYMENT]}
                  headerValue: {type: string}
        default: {$ref: "#/components/responses/Error"}
  /v1/budget:
    get:
      operationId: getBudget
      summary: What the token's task may still spend, and on what
      x-roles: [task]
      responses:
        "200":
          description: The budget.
          content: {application/json: {schema: {$ref: "#/components/schemas/Budget"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/sellers:
    get:
      operationId: findSellers
      summary: Search the Bazaar for sellers that the token's task could pay
      description: It is a 404 if config.yaml names no Bazaar, and a 502 if that cannot be read.
      x-roles: [task]
      parameters:
        - {name: q, in: query, description: "Words to seek in each seller's URL, name, description and tags.", schema: {type: string}}
        - {name: maxPrice, in: query, description: In the policy's currency., schema: {type: string, minLength: 1}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 50, default: 10}}
      responses:
        "200":
          description: The sellers, cheapest first.
          content:
            application/json:
              schema:
                type: object
                required: [currency, sellers]
                properties:
                  currency: {type: string}
                  sellers: {type: array, items: {$ref: "#/components/schemas/Seller"}}
                  more: {type: boolean, description: The limit left some out.}
                  incomplete: {type: boolean, description: "Part of the Bazaar, or one purse's chain, could not be read."}
        default: {$ref: "#/components/responses/Error"}
  /v1/proposals/{id}:
    get:
      operationId: getProposal
      summary: The current decision
      description: With `Prefer`, it waits while the proposal is held or pending. One that the token may not see is a 404.
      x-roles: [task, operator, approver, orchestrator, reader]
      parameters: [{$ref: "#/components/parameters/Id"}, {$ref: "#/components/parameters/Prefer"}]
      responses:
        "200": {$ref: "#/components/responses/Decision"}
        default: {$ref: "#/components/responses/Error"}
  /v1/proposals/{id}/withdraw:
    post:
      operationId: withdraw
      summary: End a hold of the token's own task
      description: |
        It is then `denied`, with the rule `withdrawn`. A proposal that no longer waits comes back unchanged, so read its
        status: an approval may have come first. After 20 withdrawals in an hour, a task gets a 409.
      x-roles: [task]
      parameters: [{$ref: "#/components/parameters/Id"}]
      responses:
        "200": {$ref: "#/components/responses/Decision"}
        default: {$ref: "#/components/responses/Error"}
  /v1/proposals/{id}/explanation:
    get:
      operationId: explain
      summary: Who proposed it, why it passed or not, and what ran
      description: A transaction's hash in place of the id explains every payment in that transaction.
      x-roles: [operator, reader]
      parameters: [{$ref: "#/components/parameters/Id"}]
      responses:
        "200":
          description: One explanation for each payment.
          content:
            application/json:
              schema:
                type: object
                required: [explanations]
                properties:
                  explanations: {type: array, items: {$ref: "#/components/schemas/Explanation"}}
        default: {$ref: "#/components/responses/Error"}
  /v1/proposals/{id}/approve:
    post:
      operationId: approve
      summary: Approve a hold
      description: |
        The proposal is screened again, so it can still be denied. It stays held if a second person must approve, or if
        only a passing obstacle is in the way. Approving twice pays once. Above an approver's largest value, it is a 403.
      x-roles: [operator, approver]
      parameters: [{$ref: "#/components/parameters/Id"}, {$ref: "#/components/parameters/Prefer"}]
      requestBody: {$ref: "#/components/requestBodies/Answer"}
      responses:
        "200": {$ref: "#/components/responses/Decision"}
        default: {$ref: "#/components/responses/Error"}
  /v1/proposals/{id}/reject:
    post:
      operationId: reject
      summary: Reject a hold, or take back the approval of a purchase that is not made yet
      x-roles: [operator, approver]
      parameters: [{$ref: "#/components/parameters/Id"}]
      requestBody: {$ref: "#/components/requestBodies/Answer"}
      responses:
        "200": {$ref: "#/components/responses/Decision"}
        default: {$ref: "#/components/responses/Error"}
  /v1/answers:
    post:
      operationId: answerHolds
      summary: Approve or reject several holds
      description: They are answered in order, and one that fails does not stop the rest. It waits for no payment.
      x-roles: [operator, approver]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [answers]
              properties:
                answers:
                  type: array
                  minItems: 1
                  maxItems: 200
                  items:
                    type: object
                    additionalProperties: false
                    required: [id, digest, approve]
                    properties:
                      id: {type: string}
                      digest: {type: string, minLength: 1}
                      approve: {type: boolean, description: "False rejects."}
                      note: {type: string, maxLength: 500}
      responses:
        "200":
          description: A result for each answer, in the same order. It has a `decision`, or else the `error` and `message` that the answer would have got by itself.
          content:
            application/json:
              schema:
                type: object
                required: [results]
                properties:
                  results:
                    type: array
                    items:
                      type: object
                      required: [id]
                      properties:
                        id: {type: string}
                        decision: {$ref: "#/components/schemas/Decision"}
                        error: {type: string}
                        message: {type: string}
        default: {$ref: "#/components/responses/Error"}

  /v1/tasks:
    post:
      operationId: openTask
      summary: Open a task
      description: |
        The reply has the task's `accessToken`. The same request from the same token gets the same task and `accessToken`
        again, as long as that still works, so repeat it after a lost reply. Any other use of the id is a 409.
      x-roles: [operator, orchestrator]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [taskId]
              properties:
                taskId: {type: string}
                agent: {type: string}
                user: {type: string}
                team: {type: string, description: It must be in the policy. A team's token gives every task its own.}
                budget: {type: string, description: "At most maxPerTask, which is its default.", examples: ["2.00"]}
                ttl: {type: string, default: 24h, description: At most the mandate's longest key lifetime.}
                mintNow: {type: boolean, description: Begin to put the key onchain now.}
      responses:
        "200": {$ref: "#/components/responses/Task"}
        default: {$ref: "#/components/responses/Error"}
    get:
      operationId: listTasks
      summary: List tasks, in order of id
      x-roles: [operator, orchestrator, reader]
      parameters:
        - {name: closed, in: query, schema: {type: boolean}, description: Include closed tasks.}
        - {name: team, in: query, schema: {type: string, minLength: 1}}
        - {name: after, in: query, schema: {type: string}, description: The last id of the page before.}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 500, default: 500}}
      responses:
        "200":
          description: A page. An empty one is the last.
          content:
            application/json:
              schema:
                type: object
                required: [tasks]
                properties:
                  tasks: {type: array, items: {$ref: "#/components/schemas/Task"}}
        default: {$ref: "#/components/responses/Error"}
  /v1/tasks/{id}:
    get:
      operationId: getTask
      summary: One task
      x-roles: [operator, orchestrator, reader]
      parameters: [{$ref: "#/components/parameters/Id"}]
      responses:
        "200": {$ref: "#/components/responses/Task"}
        default: {$ref: "#/components/responses/Error"}
  /v1/tasks/{id}/close:
    post:
      operationId: closeTask
      summary: End a task, with its key, its token and its holds
      x-roles: [operator, orchestrator]
      parameters: [{$ref: "#/components/parameters/Id"}]
      responses:
        "200": {$ref: "#/components/responses/Task"}
        default: {$ref: "#/components/responses/Error"}
  /v1/tasks/{id}/raise:
    post:
      operationId: raiseBudget
      summary: Raise a task's budget
      description: |
        The task gets keys that are larger by the increase, and keeps its token, its expiry and its pending payments. It is safe to repeat,
        and after a 503 it must be. A lower budget is a 409. An orchestrator without a team may raise only the tasks that it opened.
      x-roles: [operator, orchestrator]
      parameters: [{$ref: "#/components/parameters/Id"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [budget]
              properties:
                budget: {type: string, description: "The new total, at most maxPerTask.", examples: ["5.00"]}
      responses:
        "200": {$ref: "#/components/responses/Task"}
        default: {$ref: "#/components/responses/Error"}
  /v1/tasks/{id}/rotate:
    post:
      operationId: rotateTask
      summary: Replace a task's key
      x-roles: [operator]
      parameters: [{$ref: "#/components/parameters/Id"}]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                ttl: {type: string}
                newToken: {type: boolean, description: Replace the access token too.}
                mintNow: {type: boolean}
      responses:
        "200": {$ref: "#/components/responses/Task"}
        default: {$ref: "#/components/responses/Error"}

  /v1/reports/payments:
    get:
      operationId: reportPayments
      summary: Each payment and refund, and all other gas, in order of time
      description: |
        Streamed from one snapshot. A failure midway breaks the connection, as do three minutes. A team's token gets
        only that team. A 429 may mean that two reports are in progress.
      x-roles: [operator, reader]
      parameters:
        - {$ref: "#/components/parameters/ReportFrom"}
        - {$ref: "#/components/parameters/ReportTo"}
        - {$ref: "#/components/parameters/ReportZone"}
        - {name: team, in: query, schema: {type: string, minLength: 1}}
        - {name: purse, in: query, schema: {type: string, minLength: 1}}
        - {name: format, in: query, schema: {enum: [json, csv], default: json}}
      responses:
        "200":
          description: The whole report.
          content:
            application/json:
              schema:
                type: object
                required: [rows, total]
                properties:
                  rows: {type: array, items: {$ref: "#/components/schemas/PaymentRow"}}
                  total: {$ref: "#/components/schemas/ReportRow"}
            text/csv: {schema: {type: string}}
        default: {$ref: "#/components/responses/Error"}
  /v1/reports/totals:
    get:
      operationId: reportTotals
      summary: What each group cost
      description: |
        Streamed from one snapshot. A failure midway breaks the connection, as do three minutes. A team's token gets
        only that team. A 429 may mean that two reports are in progress.
      x-roles: [operator, reader]
      parameters:
        - {name: by, in: query, schema: {type: string, minLength: 1, default: task}, description: "Any of task, agent, user, team, purse, payee, resource and day, with commas between."}
        - {$ref: "#/components/parameters/ReportFrom"}
        - {$ref: "#/components/parameters/ReportTo"}
        - {$ref: "#/components/parameters/ReportZone"}
        - {name: team, in: query, schema: {type: string, minLength: 1}}
        - {name: purse, in: query, schema: {type: string, minLength: 1}}
        - {name: format, in: query, schema: {enum: [json, csv], default: json}}
      responses:
        "200":
          description: The whole report.
          content:
            application/json:
              schema:
                type: object
                required: [rows, total]
                properties:
                  rows: {type: array, items: {$ref: "#/components/schemas/ReportRow"}}
                  total: {$ref: "#/components/schemas/ReportRow"}
            text/csv: {schema: {type: string}}
        default: {$ref: "#/components/responses/Error"}
  /v1/payee-requests:
    get:
      operationId: listPayeeRequests
      summary: The unlisted payees that agents paid or asked to pay
      description: A task adds at most 20, and a team 500. One leaves when the policy lists or denies it, or 14 days after its last attempt.
      x-roles: [operator, reader]
      parameters: [{name: team, in: query, schema: {type: string, minLength: 1}}]
      responses:
        "200":
          description: One for each address and origin, those with the most attempts first.
          content:
            application/json:
              schema:
                type: object
                required: [currency, requests]
                properties:
                  currency: {type: string}
                  requests: {type: array, items: {$ref: "#/components/schemas/PayeeRequest"}}
                  full: {type: boolean, description: "A task or a team has used up its share, so its further payees are left out."}
        default: {$ref: "#/components/responses/Error"}
  /v1/status:
    get:
      operationId: getStatus
      summary: Limits, purses, the approval queue and warnings
      description: A team's token gets only that team's, and the first of its purses in place of `main`.
      x-roles: [operator, reader]
      responses:
        "200":
          description: How the account stands.
          content: {application/json: {schema: {$ref: "#/components/schemas/Overview"}}}
        default: {$ref: "#/components/responses/Error"}
  /v1/stop:
    post:
      operationId: stop
      summary: Sign no more payments
      description: A team must be in the policy, and an agent there or in an open task. Any other name is a 400. A body with any other field stops all that the token may stop.
      x-roles: [operator]
      requestBody: {$ref: "#/components/requestBodies/Target"}
      responses:
        "200": {$ref: "#/components/responses/Stopped"}
        default: {$ref: "#/components/responses/Error"}
  /v1/resume:
    post:
      operationId: resume
      summary: Undo a stop
      description: It lifts the stop of exactly what is named. A team's token lifts only what that team's operators stopped.
      x-roles: [operator]
      requestBody: {$ref: "#/components/requestBodies/Target"}
      responses:
        "200": {$ref: "#/components/responses/Stopped"}
        default: {$ref: "#/components/responses/Error"}

  /metrics:
    get:
      operationId: getMetrics
      summary: Prometheus metrics
      x-roles: [operator, reader]
      responses:
        "200": {description: The text format., content: {text/plain: {}}}
        default: {$ref: "#/components/responses/Error"}
  /healthz:
    get:
      operationId: getHealth
      summary: Whether the process is up
      security: []
      responses:
        "200": {$ref: "#/components/responses/Health"}
        default: {$ref: "#/components/responses/Error"}
  /readyz:
    get:
      operationId: getReadiness
      summary: Whether the database takes writes, the chain answers, and the mandate is this home's
      description: With several purses, one that is ready is enough.
      security: []
      responses:
        "200": {$ref: "#/components/responses/Health"}
        default: {$ref: "#/components/responses/Error"}
  /openapi.yaml:
    get:
      operationId: getOpenAPI
      summary: This file
      security: []
      responses:
        "200": {description: This file., content: {application/yaml: {}}}
        default: {$ref: "#/components/responses/Error"}

components:
  securitySchemes:
    bearer: {type: http, scheme: bearer, description: "From `purser task open`, or `purser token create`."}
  parameters:
    Id: {name: id, in: path, required: true, schema: {type: string}}
    ReportFrom: {name: from, in: query, schema: {type: string, minLength: 1, examples: [2026-11]}, description: "The first month or day, or a time."}
    ReportTo: {name: to, in: query, schema: {type: string, minLength: 1, examples: [2026-11]}, description: "The last month or day, or a time, which is exclusive."}
    ReportZone: {name: zone, in: query, schema: {type: string, minLength: 1, default: UTC}, description: Where days and months begin.}
    Prefer:
      name: Prefer
      in: header
      description: "`wait=SECONDS`, from 0 to 60."
      schema: {type: string, examples: [wait=0]}
  requestBodies:
    Proposal:
      required: true
      content: {application/json: {schema: {$ref: "#/components/schemas/Proposal"}}}
    Target:
      description: With neither field it means the whole home, or to a team's token that team. With both, that agent in that team.
      content:
        application/json:
          schema:
            type: object
            properties:
              team: {type: string, minLength: 1}
              agent: {type: string, minLength: 1}
    Answer:
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              digest: {type: string, description: "The digest of the hold that was shown. If the hold has changed since, the answer is a 409."}
              note: {type: string, maxLength: 500, description: "For the audit log. A rejection's is also the reason that the agent is given."}
  responses:
    Decision:
      description: The decision, whatever it is.
      content: {application/json: {schema: {$ref: "#/components/schemas/Decision"}}}
    Task:
      description: The task.
      content: {application/json: {schema: {$ref: "#/components/schemas/Task"}}}
    Stopped:
      description: What the stop or the resume has left.
      content:
        application/json:
          schema:
            type: object
            required: [stopped]
            properties:
              stopped: {type: boolean, description: "Whether what was named is stopped, by a stop of its own or a wider one."}
              stops: {type: array, items: {$ref: "#/components/schemas/Stop"}}
    Health:
      description: All is well.
      content: {application/json: {schema: {type: object, required: [status], properties: {status: {const: ok}}}}}
    Error:
      description: |
        400, 401, 403, 404, 409, 413 and 429 mean that nothing was done. After a 5xx or no reply, a proposal may have
        been taken: send it again with the same `idempotencyKey`.
      headers:
        Retry-After: {description: "Seconds, on a 429 or 503.", schema: {type: integer}}
      content:
        application/json:
          schema:
            type: object
            required: [error, message]
            properties:
              error: {enum: [invalid_request, unauthorized, forbidden, not_found, conflict, too_large, rate_limited, internal, bad_gateway, unavailable]}
              message: {type: string}

  schemas:
    Minor: {type: string, pattern: "^[0-9]+$"}
    Value: {type: string, pattern: "^[0-9]+\\.[0-9]{2,}$"}
    Address: {type: string, pattern: "^0x[0-9a-fA-F]{40}$"}
    Time: {type: string, format: date-time}
    Status:
      description: "`held` waits for a person, `pending` may still land, `failed` never will, and `allowed` would be paid."
      enum: [paid, denied, held, clarify, pending, failed, allowed]
    PayeeRequest:
      type: object
      required: [address, origin, attempts, allowed, value, firstAt, lastAt, lastId]
      properties:
        address: {$ref: "#/components/schemas/Address"}
        origin: {type: string, description: Empty for a direct proposal. It may be only the agent's word.}
        attempts: {type: integer}
        allowed: {type: integer, description: The attempts that the allowance for unlisted payees took at once.}
        value: {$ref: "#/components/schemas/Value", description: Of all the attempts together.}
        teams: {type: array, items: {type: string}}
        lookalike: {type: boolean, description: The address could be mistaken for a listed payee's.}
        firstAt: {$ref: "#/components/schemas/Time"}
        lastAt: {$ref: "#/components/schemas/Time"}
        lastId: {type: string, description: The latest attempt's decision.}
    PaymentRow:
      type: object
      description: A refund has negative amounts. A row of gas has no id. Text that does not apply is empty.
      required: [kind, id, time, purse, chainId, team, user, agent, taskId, payee, payeeName, reference, resource, amount, token, amountMinor, value, currency, txHash, block, approvers, gas, gasValue, gasWei, l1FeeWei, prepaidGas, prepaidGasValue, purpose, paymentId]
      properties:
        kind: {enum: [payment, foreign, refund, gas]}
        id: {type: string}
        time: {$ref: "#/components/schemas/Time"}
        purse: {type: string}
        chainId: {type: integer}
        team: {type: string}
        user: {type: string}
        agent: {type: string}
        taskId: {type: string}
        payee: {type: string}
        payeeName: {type: string, description: "What the policy called the payee at the time."}
        reference: {type: string, description: "The agent's text, and untrusted."}
        resource: {type: string, description: "The agent's text, and untrusted."}
        amount: {type: string, description: "In tokens."}
        token: {type: string}
        amountMinor: {type: string}
        value: {type: string}
        currency: {type: string}
        txHash: {type: string}
        block: {type: integer}
        approvers: {type: array, items: {type: string}}
        gas: {type: string, description: "gasWei and l1FeeWei together, in ETH."}
        gasValue: {type: string, description: "Empty if any of the gas had no price."}
        gasWei: {$ref: "#/components/schemas/Minor"}
        l1FeeWei: {$ref: "#/components/schemas/Minor"}
        prepaidGas: {type: string, description: "What a purchase's slot cost to stock, in ETH. A row of gas counts it already."}
        prepaidGasValue: {type: string}
        purpose: {type: string, description: "What a row of gas was for."}
        paymentId: {type: string, description: "The payment that a refund or a row of gas is for, if that is certain."}
    ReportRow:
      type: object
      description: Refunds are not taken off the other sums.
      required: [group, payments, amountMinor, value, currency, foreignPayments, foreignMinor, foreignValue, gasWei, l1FeeWei, gasValue, refunds, refundMinor, refundValue, tokens, chains]
      properties:
        group: {type: object, additionalProperties: {type: string}}
        payments: {type: integer}
        amountMinor: {type: string, description: "Empty if the group has several tokens."}
        value: {$ref: "#/components/schemas/Value"}
        currency: {type: string}
        foreignPayments: {type: integer}
        foreignMinor: {type: string, description: "Empty if the group has several tokens."}
        foreignValue: {$ref: "#/components/schemas/Value"}
        gasWei: {type: string, description: "Empty if the group has several chains."}
        l1FeeWei: {type: string, description: "Empty if the group has several chains."}
        gasValue: {type: string, description: "Empty if any of the gas had no price."}
        refunds: {type: integer}
        refundMinor: {type: string, description: "Empty if the group has several tokens."}
        refundValue: {$ref: "#/components/schemas/Value"}
        tokens: {type: array, items: {$ref: "#/components/schemas/TokenSum"}}
        chains: {type: array, items: {$ref: "#/components/schemas/GasSum"}}
    TokenSum:
      type: object
      description: Amounts in whole tokens.
      required: [chainId, address, symbol, amount, foreign, refund]
      properties:
        chainId: {type: integer}
        address: {$ref: "#/components/schemas/Address"}
        symbol: {type: string}
        amount: {$ref: "#/components/schemas/Value"}
        foreign: {$ref: "#/components/schemas/Value"}
        refund: {$ref: "#/components/schemas/Value"}
    GasSum:
      type: object
      description: "`gas` is the other two together, in ETH."
      required: [chainId, gas, gasWei, l1FeeWei]
      properties:
        chainId: {type: integer}
        gas: {type: string}
        gasWei: {$ref: "#/components/schemas/Minor"}
        l1FeeWei: {$ref: "#/components/schemas/Minor"}
    Layer: {enum: [validator, task, passport, price, policy, simulation, approval, key, chain]}
    Proposal:
      type: object
      additionalProperties: false
      required: [to, amountMinor, token]
      properties:
        to: {type: string, description: "An address. A name gets `clarify`, with candidates."}
        amountMinor: {$ref: "#/components/schemas/Minor"}
        token: {type: string, description: The token's symbol or address.}
        reason: {type: string, description: "For people to read. The policy may require one, and what it says decides nothing."}
        purse: {type: string, description: "Needed only if several purses pay in the token, which otherwise gets `clarify`."}
        reference: {type: string, description: "Such as an invoice's number. It is stored and reported, and never judged."}
        taskId: {type: string, description: It defaults to the token's task.}
        idempotencyKey: {type: string, description: "Within a task, a repeated key returns the first payment."}
        confirmationCode: {type: string, description: If the agent's passport asks for one.}
    Decision:
      type: object
      required: [id, status, layer, rules, message, value, txHash, remaining, createdAt]
      properties:
        id: {type: string}
        status: {$ref: "#/components/schemas/Status"}
        layer: {$ref: "#/components/schemas/Layer"}
        rules: {type: array, items: {type: string}, description: Every rule of that layer that objected.}
        scopes: {type: array, items: {type: string}, description: "Whose limits objected, such as `account` or `team:research`."}
        message: {type: string}
        value: {oneOf: [{$ref: "#/components/schemas/Value"}, {type: "null"}]}
        txHash: {type: [string, "null"]}
        remaining: {oneOf: [{$ref: "#/components/schemas/Remaining"}, {type: "null"}]}
        retryAfterSeconds: {type: integer, description: "Set for a denial that time may lift, and for an approval that such an obstacle held up."}
        candidates: {type: array, items: {$ref: "#/components/schemas/Payee"}}
        taskId: {type: string}
        to: {$ref: "#/components/schemas/Address"}
        amountMinor: {$ref: "#/components/schemas/Minor"}
        purse: {type: string, description: "It, `token` and `amount` are missing if the proposal fitted no purse."}
        token: {type: string, description: The token's symbol.}
        amount: {$ref: "#/components/schemas/Value", description: In tokens.}
        reference: {type: string, description: The agent's own text. It is untrusted.}
        paidMinor: {$ref: "#/components/schemas/Minor", description: "What left the account, once it is booked. Under x402's `upto` it may be less than amountMinor."}
        createdAt: {$ref: "#/components/schemas/Time"}
        expiresAt: {$ref: "#/components/schemas/Time"}
        digest: {type: string, description: Identifies a hold exactly as it stands. A task's or an orchestrator's token is not shown it.}
        approvalsLeft: {type: integer, description: How many more people must approve a hold.}
        approvers: {type: array, items: {type: string}, description: "Who has approved it. A task's or an orchestrator's token is not shown this, or rejectedBy."}
        rejectedBy: {type: string}
        note: {type: string, description: The reason that came with a rejection.}
        noEffect: {type: string, description: "Only in the reply to an answer that changed nothing. It says why, as in \"Already approved by X. Your rejection did nothing.\""}
        freed: {type: array, items: {type: string}, description: "Only in the reply to the approval of a payee's first payment. The ids of the other holds that this let through."}
        freedLater: {type: array, items: {type: string}, description: "Only in that reply too. The ids of those that stay held until a wait is over, or until this purchase is made. The server then approves them."}
        resource: {type: string, description: The method and URL of a purchase. The agent chose it.}
        delivered: {type: boolean}
    Purchase:
      type: object
      required: [url]
      properties:
        url: {type: string}
        method: {type: string, description: "The default is GET, or POST if there is a body."}
        headers: {type: object, additionalProperties: {type: string}, description: "No payment header, and none that belongs to the connection."}
        body: {type: string}
        bodyEncoding: {const: base64}
        timeoutSeconds: {type: integer, minimum: 1, maximum: 110, default: 45}
        maxAmountMinor: {$ref: "#/components/schemas/Minor", description: "The most to pay. Under `upto`, the seller's highest price must fit it. Where it could mean several tokens, it must hold for each."}
        maxPrice: {type: string, description: "The most to pay, in the policy's currency."}
        purse: {type: string, description: "The only purse to pay from. By default, whichever fits the offer."}
        reference: {type: string, description: "Stored and reported, and never judged."}
        reason: {type: string}
        taskId: {type: string}
        idempotencyKey: {type: string, description: A repeat of the same request carries the same voucher.}
        confirmationCode: {type: string}
    Seller:
      type: object
      required: [url, method, price, amount, amountMinor, token, purse, network, scheme, payTo, untrusted]
      properties:
        url: {type: string, description: The seller chose it.}
        method: {type: string}
        price: {type: string, description: "In the policy's currency, as listed. The seller may ask for more."}
        amount: {type: string, description: In tokens.}
        amountMinor: {$ref: "#/components/schemas/Minor"}
        token: {type: string, description: Its symbol.}
        purse: {type: string}
        network: {type: string}
        scheme: {enum: [exact, upto]}
        payTo: {$ref: "#/components/schemas/Address"}
        needsApproval: {type: boolean}
        untrusted:
          type: object
          description: The seller's own words, cut short.
          properties:
            name: {type: string}
            description: {type: string}
            input: {type: string, description: "A request's parameters and body, as JSON text."}
    Fetched:
      type: object
      if: {required: [id]}
      then: {$ref: "#/components/schemas/Decision"}
      required: [httpStatus, body]
      properties:
        httpStatus: {type: integer, description: "Zero if no reply came, or no request was made."}
        headers: {type: object, additionalProperties: {type: string}, description: The seller's. They are untrusted.}
        body: {type: string, description: At most 2 MiB of the seller's. It is untrusted.}
        bodyEncoding: {const: base64, description: Set if the body is not text.}
        incomplete: {type: boolean, description: The body is only the start of the reply's.}
        trouble: {type: string, description: Why the reply is not what was asked for.}
    Review:
      description: A decision, with what only operators see.
      allOf: [{$ref: "#/components/schemas/Decision"}]
      required: [proposer, reason]
      properties:
        proposer: {type: string}
        agent: {type: string}
        user: {type: string}
        team: {type: string}
        payeeName: {type: string}
        reason: {type: string, description: The agent's own text. It is untrusted.}
        key: {$ref: "#/components/schemas/Address"}
    Explanation:
      allOf: [{$ref: "#/components/schemas/Review"}]
      required: [raw, verdicts, history]
      properties:
        raw: {type: string, description: The proposal as it came. It is untrusted.}
        policyHash: {type: string}
        price:
          type: object
          properties:
            price: {type: string}
            market: {type: string}
            currency: {type: string}
            source: {type: string}
            updatedAt: {$ref: "#/components/schemas/Time"}
        verdicts:
          type: array
          items:
            type: object
            required: [layer, result]
            properties:
              layer: {$ref: "#/components/schemas/Layer"}
              result: {enum: [pass, deny, clarify, hold]}
              rules: {type: array, items: {type: string}}
              message: {type: string}
        answeredBy: {type: string}
        block: {type: integer}
        gasWei: {$ref: "#/components/schemas/Minor"}
        l1FeeWei: {$ref: "#/components/schemas/Minor"}
        share:
          type: object
          description: This payment's part of that gas. `gas` and `prepaidGas` are in ETH, and a value is empty if ETH had no price.
          properties:
            gas: {type: string}
            gasValue: {type: string}
            gasWei: {type: string}
            l1FeeWei: {type: string}
            prepaidGas: {type: string, description: What a purchase's slot cost to stock.}
            prepaidGasValue: {type: string}
        balanceMinor: {$ref: "#/components/schemas/Minor", description: A team's token gets it only for a purse of its own.}
        history:
          type: array
          items:
            type: object
            required: [seq, at, kind, subject, body, hash]
            properties:
              seq: {type: integer}
              at: {$ref: "#/components/schemas/Time"}
              kind: {type: string}
              subject: {type: string}
              body: {type: object, additionalProperties: true}
              hash: {type: string}
    Remaining:
      type: object
      required: [task, day, keyMinor]
      properties:
        task: {$ref: "#/components/schemas/Value"}
        day: {$ref: "#/components/schemas/Value"}
        keyMinor: {$ref: "#/components/schemas/Minor"}
        ceilingMinor: {$ref: "#/components/schemas/Minor"}
    Payee:
      type: object
      required: [address]
      properties:
        address: {$ref: "#/components/schemas/Address"}
        name: {type: string}
    Budget:
      type: object
      required: [taskId, currency, budget, spent, reserved, maxPerTx, remaining, token, decimals, payees, expiresAt, limits, purses]
      properties:
        taskId: {type: string}
        team: {type: string}
        currency: {type: string}
        budget: {$ref: "#/components/schemas/Value"}
        spent: {$ref: "#/components/schemas/Value"}
        reserved: {$ref: "#/components/schemas/Value"}
        maxPerTx: {$ref: "#/components/schemas/Value"}
        remaining: {$ref: "#/components/schemas/Remaining"}
        token: {type: string}
        decimals: {type: integer}
        payees: {type: array, items: {$ref: "#/components/schemas/Payee"}}
        unlistedPayees:
          type: object
          description: Present if the policy lets the task pay other addresses too. `limits` has what is left of that allowance.
          required: [maxPerTx, maxPerPayee]
          properties:
            maxPerTx: {$ref: "#/components/schemas/Value"}
            maxPerPayee: {$ref: "#/components/schemas/Value", description: For one address in 24 hours.}
        expiresAt: {$ref: "#/components/schemas/Time"}
        limits: {type: array, items: {$ref: "#/components/schemas/Limit"}, description: The task's own comes first. A payment must fit each that covers it.}
        purses:
          type: array
          description: Those that the task may pay from.
          items:
            type: object
            required: [name, chainId, token, tokenAddress, decimals]
            properties:
              name: {type: string}
              chainId: {type: integer}
              token: {type: string, description: The symbol to put in proposals.}
              tokenAddress: {$ref: "#/components/schemas/Address"}
              decimals: {type: integer}
              keyLeft: {$ref: "#/components/schemas/Value", description: "In tokens. It is missing until the task has a key in the purse, which its first payment makes."}
              keyLeftMinor: {$ref: "#/components/schemas/Minor"}
    Limit:
      type: object
      description: Its amounts are in the policy's currency, or for maxCallsPerHour are numbers of payments.
      required: [scope, rule, limit]
      properties:
        scope: {type: string, examples: [account, task, "purse:main", "team:research", "user:ana", "agent:scout"]}
        rule: {type: string, description: Its key in the policy.}
        limit: {type: string}
        spent: {type: string}
        reserved: {type: string}
        remaining: {type: string}
        resetsAt: {$ref: "#/components/schemas/Time", description: "When the next month begins, for a monthly limit."}
        default: {type: boolean, description: 'In the status, the limit comes from the entry "*".'}
        shared:
          type: boolean
          description: In the budget of a team's task, other teams use it too. It then has no `spent` or `reserved`, and has `remaining` only when that could refuse the task.
    Stop:
      type: object
      required: [by, at]
      properties:
        team: {type: string}
        agent: {type: string}
        by: {type: string}
        byTeam: {type: boolean, description: "One of the team's own operators made it, and may lift it."}
        at: {$ref: "#/components/schemas/Time"}
    Task:
      type: object
      required: [taskId, state, budget, spent, reserved, remaining, key, capMinor, minted, openedAt, expiresAt]
      properties:
        taskId: {type: string}
        agent: {type: string}
        user: {type: string}
        team: {type: string}
        state: {enum: [open, expired, stopped, closed]}
        budget: {$ref: "#/components/schemas/Value"}
        spent: {$ref: "#/components/schemas/Value"}
        reserved: {$ref: "#/components/schemas/Value"}
        remaining: {$ref: "#/components/schemas/Remaining"}
        key: {$ref: "#/components/schemas/Address"}
        purse: {type: string, description: The one that `key` and its cap are in.}
        token: {type: string, description: That purse's symbol.}
        cap: {$ref: "#/components/schemas/Value", description: In tokens.}
        capLeft: {$ref: "#/components/schemas/Value", description: In tokens.}
        capMinor: {$ref: "#/components/schemas/Minor"}
        minted: {type: boolean}
        openedBy: {type: string}
        openedAt: {$ref: "#/components/schemas/Time"}
        expiresAt: {$ref: "#/components/schemas/Time"}
        accessToken: {type: string}
    Usage:
      type: object
      required: [limit, spent, reserved, remaining]
      properties:
        limit: {$ref: "#/components/schemas/Value"}
        spent: {$ref: "#/components/schemas/Value"}
        reserved: {$ref: "#/components/schemas/Value"}
        remaining: {$ref: "#/components/schemas/Value"}
    Onchain:
      description: Null if the chain could not be read, and to a team's token for a purse that others use too.
      type: [object, "null"]
      properties:
        block: {type: integer}
        balanceMinor: {$ref: "#/components/schemas/Minor"}
        mandate: {enum: [active, frozen, none]}
        mandateExpiresAt: {$ref: "#/components/schemas/Time"}
        ceilingMinor: {$ref: "#/components/schemas/Minor"}
        ceilingLeftMinor: {$ref: "#/components/schemas/Minor"}
        openAllowanceMinor: {$ref: "#/components/schemas/Minor", description: The mandate's allowance for unlisted payees. It and the next are missing if there is none.}
        openLeftMinor: {$ref: "#/components/schemas/Minor"}
        maxKeyCapMinor: {$ref: "#/components/schemas/Minor"}
        relayer: {$ref: "#/components/schemas/Address"}
        relayerBalanceWei: {$ref: "#/components/schemas/Minor"}
    Overview:
      type: object
      description: "`chainId`, `account`, `token`, `decimals` and `onchain` are those of the purse `main`."
      required: [chainId, account, token, decimals, currency, policyHash, day, callsLastHour, maxCallsPerHour, onchain, stopped, pending, holds, discrepancies, warnings]
      properties:
        chainId: {type: integer}
        account: {$ref: "#/components/schemas/Address"}
        token: {type: string}
        decimals: {type: integer}
        currency: {type: string}
        policyHash: {type: string}
        day: {$ref: "#/components/schemas/Usage"}
        agents: {type: object, additionalProperties: {$ref: "#/components/schemas/Usage"}}
        callsLastHour: {type: integer}
        maxCallsPerHour: {type: [integer, "null"]}
        onchain: {$ref: "#/components/schemas/Onchain"}
        team: {type: string, description: Set if all the rest is only that team's.}
        limits: {type: array, items: {$ref: "#/components/schemas/Limit"}}
        purses:
          type: array
          items:
            type: object
            required: [name, chainId, account, module, token, symbol, decimals, onchain, stopped, warnings]
            properties:
              name: {type: string}
              chainId: {type: integer}
              account: {$ref: "#/components/schemas/Address"}
              module: {$ref: "#/components/schemas/Address"}
              token: {$ref: "#/components/schemas/Address"}
              symbol: {type: string}
              decimals: {type: integer}
              onchain: {$ref: "#/components/schemas/Onchain"}
              stopped: {type: boolean, description: Reconciling has stopped this purse alone.}
              warnings: {type: array, items: {type: string}}
        stops: {type: array, items: {$ref: "#/components/schemas/Stop"}, description: Those of teams and agents.}
        stopped: {type: boolean}
        pending: {type: integer}
        backlog:
          type: object
          description: Work that waits for the chain, or for its turn.
          properties:
            unsigned: {type: integer}
            unconfirmed: {type: integer}
            transactions: {type: integer}
            revocations: {type: integer}
            mints: {type: integer}
            booksToOpen: {type: integer}
            booksToClose: {type: integer}
            unreadBlocks: {type: integer}
        holds: {type: array, items: {$ref: "#/components/schemas/Review"}, description: The oldest 200.}
        holdCount: {type: integer, description: How many there are in all.}
        discrepancies:
          type: array
          items:
            type: object
            required: [id, kind, message]
            properties:
              id: {type: string}
              purse: {type: string}
              kind: {type: string}
              message: {type: string}
              key: {$ref: "#/components/schemas/Address"}
              txHash: {type: string}
              amountMinor: {$ref: "#/components/schemas/Minor"}
              foundAt: {$ref: "#/components/schemas/Time"}
        warnings: {type: array, items: {type: string}}
