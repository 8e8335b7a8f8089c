package console

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

// answerWait lets a quick chain confirm before the page that follows an approval is shown.
const answerWait = 2 * time.Second

func (c *console) answer(approve bool) func(*gate.Request, url.Values) error {
	return func(r *gate.Request, fields url.Values) error {
		if fields.Get("digest") == "" {
			return gate.Refuse(http.StatusBadRequest, "the form does not say which hold was shown")
		}
		return c.give(r, engine.Reply{Answer: answerIn(fields, r.PathValue("id"), fields.Get("digest")), Approve: approve})
	}
}

// withdraw takes back the approval of a purchase, which has no digest.
func (c *console) withdraw(r *gate.Request, fields url.Values) error {
	return c.give(r, engine.Reply{Answer: answerIn(fields, r.PathValue("id"), "")})
}

func answerIn(fields url.Values, id, digest string) engine.Answer {
	// A browser counts a line break as one character, and sends two.
	return engine.Answer{ID: id, Digest: digest, Note: strings.ReplaceAll(fields.Get("note"), "\r\n", "\n")}
}

func (c *console) give(r *gate.Request, reply engine.Reply) error {
	d, err := r.Access.Answer(r.Context(), reply)
	if err != nil {
		return err
	}
	if d.Status == engine.StatusPending && d.NoEffect == "" {
		_, _ = r.Access.Wait(r.Context(), d.ID, answerWait) // The next page says how it stands.
	}
	return redirect(r, c.withNotice(home+"decisions/"+d.ID, outcome(d, reply)))
}

// outcome says what an answer did, which the decision's status alone does not.
func outcome(d engine.Decision, reply engine.Reply) notice {
	why := excerpt(plainly(d.Rules, d.Message)).Start
	switch {
	case d.NoEffect != "":
		return notice{Level: "bad", Headline: d.NoEffect}
	case !reply.Approve && reply.Digest == "":
		return notice{Level: "good", Headline: "You withdrew the approval, and nothing is paid"}
	case !reply.Approve:
		return notice{Level: "good", Headline: "You rejected it, and nothing is paid"}
	case d.Status == engine.StatusDenied || d.Status == engine.StatusClarify:
		return notice{Level: "bad", Headline: "Your approval did NOT pay it", Detail: why}
	case d.Status == engine.StatusHeld && d.Layer == engine.LayerApproval && len(d.Approvers) > 0:
		return notice{Level: "warn", Headline: "Yours is the first of two approvals", Detail: "nothing is paid until another person approves"}
	case d.Status == engine.StatusHeld:
		return notice{Level: "warn", Headline: "Your approval did NOT pay it, and it is still held", Detail: why}
	case len(d.FreedLater) > 0:
		return notice{Level: "good", Headline: "You approved it", Detail: fmt.Sprintf("that also approved %s that waited only because this payee was new, of which %d will go ahead later",
			count(len(d.Freed)+len(d.FreedLater), "other hold"), len(d.FreedLater))}
	case len(d.Freed) > 0:
		return notice{Level: "good", Headline: "You approved it", Detail: "that also let through " + count(len(d.Freed), "other hold") + " that waited only because this payee was new"}
	}
	return notice{Level: "good", Headline: "You approved it"}
}

// answered is a line of the page that follows several answers. Proposal has only an id if the answer was refused.
type answered struct {
	engine.Proposal
	Outcome notice
}

// answerSeveral answers the ticked holds. Each box carries its hold's id and digest.
func (c *console) answerSeveral(r *gate.Request, fields url.Values) error {
	approve := fields.Get("answer") == "approve"
	if !approve && fields.Get("answer") != "reject" {
		return gate.Refuse(http.StatusBadRequest, "the form says neither approve nor reject")
	}
	var replies []engine.Reply
	for _, ticked := range fields["hold"] {
		id, digest, _ := strings.Cut(ticked, ":")
		replies = append(replies, engine.Reply{Answer: answerIn(fields, id, digest), Approve: approve})
	}
	if len(replies) == 0 {
		return gate.Refuse(http.StatusBadRequest, "tick the holds that you want to answer")
	}
	results, err := r.Access.AnswerAll(r.Context(), replies)
	if err != nil {
		return err
	}
	lines := make([]answered, len(results))
	for i, result := range results {
		if lines[i] = (answered{engine.Proposal{Decision: result.Decision}, outcome(result.Decision, replies[i])}); result.Err != nil {
			lines[i].ID, lines[i].Outcome = replies[i].ID, notice{Level: "bad", Headline: "NOT answered", Detail: gate.RefusalOf(result.Err).Message}
		}
	}
	v, err := c.signedIn(r, "overview", "Your answers")
	if err != nil {
		return err
	}
	v.Here, v.Page = home, lines
	return c.render(r, http.StatusOK, "answers", v)
}
