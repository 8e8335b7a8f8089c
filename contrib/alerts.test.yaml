# Run with `promtool test rules alerts.test.yaml`.
rule_files: [alerts.yaml]
tests:
  - name: a healthy server raises nothing
    interval: 1m
    input_series:
      - {series: 'up{job="purser",instance="a"}', values: 1+0x90}
      - {series: 'purser_discrepancies{job="purser",instance="a"}', values: 0+0x90}
      - {series: 'purser_backlog{job="purser",instance="a",kind="revocations"}', values: 0+0x90}
      - {series: 'purser_lane_held_up_seconds{job="purser",instance="a",purse="main",lane="revoke"}', values: 0+0x90}
      - {series: 'purser_lane_held_up_seconds{job="purser",instance="a",purse="main",lane="refunds"}', values: 0+0x90}
      - {series: 'purser_database_up{job="purser",instance="a"}', values: 1+0x90}
      - {series: 'purser_purse_chain_up{job="purser",instance="a",purse="main"}', values: 1+0x90}
      - {series: 'purser_purse_price_up{job="purser",instance="a",purse="main"}', values: 1+0x90}
      - {series: 'purser_oldest_pending_seconds{job="purser",instance="a"}', values: 1500+0x90}
      - {series: 'purser_rpc_calls_total{job="purser",instance="a",chain="1",node="1",method="eth_call",result="answered"}', values: 0+10x90}
      - {series: 'purser_rpc_calls_total{job="purser",instance="a",chain="1",node="1",method="eth_call",result="failed"}', values: 0+1x90}
      - {series: 'purser_http_requests_total{job="purser",instance="a",route="POST /v1/proposals",code="200"}', values: 0+10x90}
      - {series: 'purser_http_requests_total{job="purser",instance="a",route="GET /readyz",code="503"}', values: 0+10x90}
      - {series: 'purser_purse_mandate_active{job="purser",instance="a",purse="main"}', values: 1+0x90}
      - {series: 'purser_purse_mandate_expiry_timestamp_seconds{job="purser",instance="a",purse="main"}', values: 2592000+0x90}
      - {series: 'purser_purse_relayer_low{job="purser",instance="a",purse="main"}', values: 0+0x90}
      - {series: 'purser_purse_balance{job="purser",instance="a",purse="main",token="USDC"}', values: 1000+0x90}
      - {series: 'purser_purse_ceiling_left{job="purser",instance="a",purse="main",token="USDC"}', values: 50+0x90}
      - {series: 'purser_budget_remaining{job="purser",instance="a",scope="account",rule="maxPerDay"}', values: 20+0x90}
      - {series: 'purser_budget_limit{job="purser",instance="a",scope="account",rule="maxPerDay"}', values: 50+0x90}
      - {series: 'purser_stopped{job="purser",instance="a"}', values: 0+0x90}
      - {series: 'purser_policy_broken{job="purser",instance="a"}', values: 0+0x90}
      - {series: 'purser_holds{job="purser",instance="a"}', values: 0+0x90}
      - {series: 'purser_webhook_attempts_total{job="purser",instance="a",result="abandoned"}', values: 0+0x90}
      - {series: 'purser_warnings{job="purser",instance="a"}', values: 0+0x90}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 80m
        exp_samples: []
  - name: each fault raises its alert
    interval: 1m
    input_series:
      - {series: 'up{job="purser",instance="a"}', values: 0+0x90}
      - {series: 'purser_discrepancies{job="purser",instance="a"}', values: 1+0x90}
      - {series: 'purser_backlog{job="purser",instance="a",kind="revocations"}', values: 2+0x90}
      - {series: 'purser_lane_held_up_seconds{job="purser",instance="a",purse="main",lane="revoke"}', values: 400+0x90}
      - {series: 'purser_lane_held_up_seconds{job="purser",instance="a",purse="main",lane="refunds"}', values: 4000+0x90}
      - {series: 'purser_database_up{job="purser",instance="a"}', values: 0+0x90}
      - {series: 'purser_purse_chain_up{job="purser",instance="a",purse="main"}', values: 0+0x90}
      - {series: 'purser_purse_price_up{job="purser",instance="a",purse="main"}', values: 0+0x90}
      - {series: 'purser_oldest_pending_seconds{job="purser",instance="a"}', values: 4000+0x90}
      - {series: 'purser_rpc_calls_total{job="purser",instance="a",chain="1",node="1",method="eth_call",result="answered"}', values: 0+10x90}
      - {series: 'purser_rpc_calls_total{job="purser",instance="a",chain="1",node="1",method="eth_call",result="failed"}', values: 0+10x90}
      - {series: 'purser_http_requests_total{job="purser",instance="a",route="POST /v1/proposals",code="200"}', values: 0+10x90}
      - {series: 'purser_http_requests_total{job="purser",instance="a",route="POST /v1/proposals",code="503"}', values: 0+10x90}
      - {series: 'purser_purse_mandate_active{job="purser",instance="a",purse="main"}', values: 0+0x90}
      - {series: 'purser_purse_mandate_expiry_timestamp_seconds{job="purser",instance="a",purse="main"}', values: 86400+0x90}
      - {series: 'purser_purse_relayer_low{job="purser",instance="a",purse="main"}', values: 1+0x90}
      - {series: 'purser_purse_balance{job="purser",instance="a",purse="main",token="USDC"}', values: 10+0x90}
      - {series: 'purser_purse_ceiling_left{job="purser",instance="a",purse="main",token="USDC"}', values: 50+0x90}
      - {series: 'purser_budget_remaining{job="purser",instance="a",scope="account",rule="maxPerDay"}', values: 1+0x90}
      - {series: 'purser_budget_limit{job="purser",instance="a",scope="account",rule="maxPerDay"}', values: 50+0x90}
      - {series: 'purser_stopped{job="purser",instance="a"}', values: 1+0x90}
      - {series: 'purser_policy_broken{job="purser",instance="a"}', values: 1+0x90}
      - {series: 'purser_holds{job="purser",instance="a"}', values: 1+0x90}
      - {series: 'purser_webhook_attempts_total{job="purser",instance="a",result="abandoned"}', values: 0+1x90}
      - {series: 'purser_warnings{job="purser",instance="a"}', values: 1+0x90}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 80m
        exp_samples:
          - {labels: '{alertname="PurserUnknownSpending"}', value: 1}
          - {labels: '{alertname="PurserRevocationsWaiting"}', value: 1}
          - {labels: '{alertname="PurserReplicaDown"}', value: 1}
          - {labels: '{alertname="PurserDown"}', value: 1}
          - {labels: '{alertname="PurserDatabaseDown"}', value: 1}
          - {labels: '{alertname="PurserChainUnreadable"}', value: 1}
          - {labels: '{alertname="PurserNoPrice"}', value: 1}
          - {labels: '{alertname="PurserWorkHeldUp"}', value: 1}
          - {labels: '{alertname="PurserRefundsUnread"}', value: 1}
          - {labels: '{alertname="PurserPaymentStuck"}', value: 1}
          - {labels: '{alertname="PurserRPCFailing"}', value: 1}
          - {labels: '{alertname="PurserServerErrors"}', value: 1}
          - {labels: '{alertname="PurserMandateInactive"}', value: 1}
          - {labels: '{alertname="PurserMandateExpiring"}', value: 1}
          - {labels: '{alertname="PurserRelayerLow"}', value: 1}
          - {labels: '{alertname="PurserBalanceLow"}', value: 1}
          - {labels: '{alertname="PurserBudgetNearlySpent"}', value: 1}
          - {labels: '{alertname="PurserStopped"}', value: 1}
          - {labels: '{alertname="PurserPolicyBroken"}', value: 1}
          - {labels: '{alertname="PurserHoldsWaiting"}', value: 1}
          - {labels: '{alertname="PurserWebhookAbandoned"}', value: 1}
          - {labels: '{alertname="PurserWarnings"}', value: 1}
  - name: one replica of two is down, and both report one theft
    interval: 1m
    input_series:
      - {series: 'up{job="purser",instance="a"}', values: 0+0x90}
      - {series: 'purser_discrepancies{job="purser",instance="a"}', values: 1+0x90}
      - {series: 'up{job="purser",instance="b"}', values: 1+0x90}
      - {series: 'purser_discrepancies{job="purser",instance="b"}', values: 1+0x90}
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 80m
        exp_samples:
          - {labels: '{alertname="PurserReplicaDown"}', value: 1}
          - {labels: '{alertname="PurserUnknownSpending"}', value: 1}
