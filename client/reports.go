package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// ReportQuery selects what a report covers. Every field is optional.
type ReportQuery struct {
	// From and To are a month ("2026-11") or a day ("2026-11-30"), both inclusive, or a time, which for To is exclusive.
	From, To string
	// Zone is where days and months begin, such as "Europe/Berlin". The default is UTC.
	Zone string
	// A team's token gets only its own Team.
	Team, Purse string
}

// PaymentRow is one line of the report by payment. docs/books.md describes its columns.
type PaymentRow struct {
	// Kind is "payment", "foreign", "refund", whose amounts are negative, or "gas".
	Kind      string    `json:"kind"`
	ID        string    `json:"id"`
	Time      time.Time `json:"time"`
	Purse     string    `json:"purse"`
	ChainID   uint64    `json:"chainId"`
	Team      string    `json:"team"`
	User      string    `json:"user"`
	Agent     string    `json:"agent"`
	TaskID    string    `json:"taskId"`
	Payee     string    `json:"payee"`
	PayeeName string    `json:"payeeName"`
	// Reference and Resource are the agent's own text, and untrusted.
	Reference   string   `json:"reference"`
	Resource    string   `json:"resource"`
	Amount      string   `json:"amount"`
	Token       string   `json:"token"`
	AmountMinor string   `json:"amountMinor"`
	Value       string   `json:"value"`
	Currency    string   `json:"currency"`
	TxHash      string   `json:"txHash"`
	Block       uint64   `json:"block"`
	Approvers   []string `json:"approvers"`
	// Gas is in ETH. GasValue is empty if it had no price.
	Gas             string `json:"gas"`
	GasValue        string `json:"gasValue"`
	GasWei          string `json:"gasWei"`
	L1FeeWei        string `json:"l1FeeWei"`
	PrepaidGas      string `json:"prepaidGas"`
	PrepaidGasValue string `json:"prepaidGasValue"`
	Purpose         string `json:"purpose"`
	PaymentID       string `json:"paymentId"`
}

// ReportRow is what one group cost. Sums in minor units are empty if it has several tokens, and those in wei if it has several chains.
type ReportRow struct {
	Group           map[string]string `json:"group"`
	Payments        int64             `json:"payments"`
	AmountMinor     string            `json:"amountMinor"`
	Value           string            `json:"value"`
	Currency        string            `json:"currency"`
	ForeignPayments int64             `json:"foreignPayments"`
	ForeignMinor    string            `json:"foreignMinor"`
	ForeignValue    string            `json:"foreignValue"`
	GasWei          string            `json:"gasWei"`
	L1FeeWei        string            `json:"l1FeeWei"`
	GasValue        string            `json:"gasValue"`
	Refunds         int64             `json:"refunds"`
	RefundMinor     string            `json:"refundMinor"`
	RefundValue     string            `json:"refundValue"`
	Tokens          []TokenSum        `json:"tokens"`
	Chains          []GasSum          `json:"chains"`
}

// TokenSum is a group's amounts of one token, in whole tokens.
type TokenSum struct {
	ChainID uint64 `json:"chainId"`
	Address string `json:"address"`
	Symbol  string `json:"symbol"`
	Amount  string `json:"amount"`
	Foreign string `json:"foreign"`
	Refund  string `json:"refund"`
}

// GasSum is a group's gas on one chain. Gas is the other two together, in ETH.
type GasSum struct {
	ChainID  uint64 `json:"chainId"`
	Gas      string `json:"gas"`
	GasWei   string `json:"gasWei"`
	L1FeeWei string `json:"l1FeeWei"`
}

// ReportPayments hands emit each payment and refund, and all other gas, as they arrive, and returns the total.
// After an error the rows so far are only a part. It needs an operator's or a reader's token.
func (c *Client) ReportPayments(ctx context.Context, q ReportQuery, emit func(PaymentRow) error) (ReportRow, error) {
	return report(ctx, c, "payments", q, nil, emit)
}

// Report is ReportPayments with a row for each group. by has one or more of "task", "agent", "user", "team", "purse", "payee", "resource" and "day".
func (c *Client) Report(ctx context.Context, by []string, q ReportQuery, emit func(ReportRow) error) (ReportRow, error) {
	return report(ctx, c, "totals", q, by, emit)
}

func report[Row any](ctx context.Context, c *Client, name string, q ReportQuery, by []string, emit func(Row) error) (total ReportRow, err error) {
	query := url.Values{}
	for key, value := range map[string]string{"by": strings.Join(by, ","), "from": q.From, "to": q.To, "zone": q.Zone, "team": q.Team, "purse": q.Purse} {
		if value != "" {
			query.Set(key, value)
		}
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.base+"/v1/reports/"+name+"?"+query.Encode(), nil)
	if err != nil {
		return total, err
	}
	request.Header.Set("Authorization", "Bearer "+c.token)
	response, err := c.http.Do(request)
	if err != nil {
		return total, err
	}
	defer response.Body.Close()
	if response.StatusCode/100 != 2 {
		content, _ := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes)) // The status says enough without it.
		return total, errorOf(response, content)
	}
	if total, err = readReport(json.NewDecoder(response.Body), emit); err != nil {
		err = fmt.Errorf("the report is incomplete: %w", err)
	}
	return total, err
}

// readReport reads {"rows": […], "total": {…}} one row at a time, and passes over any other field.
func readReport[Row any](d *json.Decoder, emit func(Row) error) (total ReportRow, err error) {
	err = eachIn(d, '{', func() error {
		switch field, err := d.Token(); {
		case err != nil:
			return err
		case field == "total":
			return d.Decode(&total)
		case field != "rows":
			return d.Decode(new(json.RawMessage))
		}
		return eachIn(d, '[', func() error {
			var row Row
			if err := d.Decode(&row); err != nil {
				return err
			}
			return emit(row)
		})
	})
	if err == nil && total.Currency == "" {
		err = errors.New("it has no total")
	}
	return total, err
}

// eachIn reads an object or an array, and calls next for each of its members.
func eachIn(d *json.Decoder, opening json.Delim, next func() error) error {
	if token, err := d.Token(); err != nil {
		return err
	} else if token != opening {
		return errors.New("the reply is not Purser's")
	}
	for d.More() {
		if err := next(); err != nil {
			return err
		}
	}
	_, err := d.Token()
	return err
}
