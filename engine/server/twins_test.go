package server

import (
	"encoding"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/engine/server/internal/gate"
	"github.com/purserhq/purser/engine/x402"
)

// jsonFields lists a struct's fields by their names in JSON, with those of the structs that it embeds.
func jsonFields(of reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	for _, field := range reflect.VisibleFields(of) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			fields[name] = field.Type
		}
	}
	return fields
}

// jsonKind tells apart the types that JSON does.
func jsonKind(of reflect.Type) string {
	switch {
	case of.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return "string"
	case of.Kind() == reflect.Pointer:
		return jsonKind(of.Elem())
	case of.Kind() == reflect.Slice:
		return "[]" + jsonKind(of.Elem())
	}
	return of.Kind().String()
}

// twins wants Ours to have the fields of Theirs, except for those that it leaves out on purpose.
func twins[Ours, Theirs any](t *testing.T, leftOut ...string) {
	t.Helper()
	name := reflect.TypeFor[Ours]()
	ours, theirs := jsonFields(name), jsonFields(reflect.TypeFor[Theirs]())
	for _, field := range leftOut {
		if theirs[field] == nil {
			t.Errorf("%s cannot leave out %s, which the server does not have", name, field)
		}
		delete(theirs, field)
	}
	if got, want := slices.Sorted(maps.Keys(ours)), slices.Sorted(maps.Keys(theirs)); len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("%s has\n%v, and the server\n%v", name, got, want)
		return
	}
	for field := range ours {
		if got, want := jsonKind(ours[field]), jsonKind(theirs[field]); got != want {
			t.Errorf("%s has %s as %s, and the server as %s", name, field, got, want)
		}
	}
}

// The client has types of its own so that it need not import the engine. The server uses those that are not listed here as they are.
func TestTheClientsTypesHaveTheFieldsOfTheServers(t *testing.T) {
	twins[client.Proposal, proposal.Proposal](t)
	twins[client.Decision, engine.Decision](t)
	twins[client.Remaining, engine.Remaining](t)
	twins[client.Payee, policy.Payee](t)
	twins[client.Page, engine.Page](t)
	twins[client.Task, engine.Task](t, "token", "cap", "capLeft", "minted", "openedBy", "openedAt")
	twins[client.Answered, answered](t)
	twins[client.Error, gate.Refusal](t)
	twins[client.PayeeRequests, engine.PayeeRequests](t)
	twins[client.PayeeRequest, engine.PayeeRequest](t)
	twins[client.PaymentRow, engine.PaymentRow](t)
	twins[client.ReportRow, engine.ReportRow](t)
	twins[client.TokenSum, engine.TokenSum](t)
	twins[client.GasSum, engine.GasSum](t)
	twins[client.Payment, x402.Payment](t)
	twins[client.Sellers, x402.Sellers](t)
	twins[client.Seller, x402.Seller](t)
	twins[client.SellerText, x402.SellerText](t)
}
