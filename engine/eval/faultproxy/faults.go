package faultproxy

import (
	"context"
	"net"
	"net/http"
	"strconv"
	"time"
)

// Fault is one way for a request to go wrong. Except with LoseReply, the request never reaches the upstream.
type Fault struct{ strike func(*exchange) }

// Throttle answers 429 with a Retry-After header, in whole seconds.
func Throttle(retryAfter time.Duration) Fault {
	header := http.Header{"Retry-After": {strconv.Itoa(int(retryAfter / time.Second))}}
	return Fault{func(x *exchange) { x.write(response{status: http.StatusTooManyRequests, header: header}) }}
}

// Status answers with an HTTP status, such as 500 or 503, and no body.
func Status(status int) Fault { return Respond(status, "") }

// Respond answers with an HTTP status and a body.
func Respond(status int, body string) Fault {
	return Fault{func(x *exchange) { x.write(response{status: status, body: []byte(body)}) }}
}

// WrongShape answers 200 with JSON that answers nothing.
func WrongShape() Fault { return Respond(http.StatusOK, `{"status":"ok"}`) }

// RPCError answers each call with a JSON-RPC error.
func RPCError(code int, message string) Fault {
	return Fault{func(x *exchange) {
		resp, _ := x.answerEach(func(call) (answer, error) { return refuse(code, message), nil })
		x.write(resp)
	}}
}

// Hang says nothing until the client gives up.
func Hang() Fault { return Fault{func(x *exchange) { <-x.r.Context().Done() }} }

// Reset resets the connection.
func Reset() Fault { return Fault{(*exchange).reset} }

// LoseReply lets the request take its effect upstream, then resets the connection.
func LoseReply() Fault {
	return Fault{func(x *exchange) {
		x.forward(context.WithoutCancel(x.r.Context()))
		x.reset()
	}}
}

func (x *exchange) reset() {
	conn, _, err := http.NewResponseController(x.w).Hijack()
	if err != nil {
		panic(http.ErrAbortHandler)
	}
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetLinger(0) // Close then sends a reset in place of an orderly end.
	}
	_ = conn.Close()
}
