package console

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/purserhq/purser/engine/server/internal/gate"
)

// The routes of the forms that act.
const (
	approveForm  = "POST /console/decisions/{id}/approve"
	rejectForm   = "POST /console/decisions/{id}/reject"
	withdrawForm = "POST /console/decisions/{id}/withdraw"
	severalForm  = "POST /console/answers"
	closeForm    = "POST /console/tasks/{id}/close"
	rotateForm   = "POST /console/tasks/{id}/rotate"
	stopForm     = "POST /console/stop"
	resumeForm   = "POST /console/resume"
)

// undone says for each of them what did not happen if it is refused, and where to try again.
var undone = map[string]struct{ headline, page string }{
	approveForm:  {"The payment was NOT approved", "decisions/{id}"},
	rejectForm:   {"The payment was NOT rejected", "decisions/{id}"},
	withdrawForm: {"The approval was NOT withdrawn", "decisions/{id}"},
	severalForm:  {"The holds were NOT answered", ""},
	closeForm:    {"The task was NOT closed", "tasks?id={id}"},
	rotateForm:   {"The key was NOT rotated", "tasks?id={id}"},
	stopForm:     {"Payments were NOT stopped", ""},
	resumeForm:   {"Payments were NOT resumed", ""},
}

const (
	noticeField    = "notice"
	noticeLifetime = time.Hour
)

// notice says what came of a form, on the page that follows it. It travels
// sealed in that page's address, so any replica can show it, and no link can forge one.
type notice struct {
	// Level is "good", "warn" or "bad".
	Level    string    `json:"l"`
	Headline string    `json:"h"`
	Detail   string    `json:"d,omitempty"`
	At       time.Time `json:"t"`
}

// withNotice returns the address of a page that shows n.
func (s sessions) withNotice(page string, n notice) string {
	n.At = s.now()
	content, _ := json.Marshal(n) // It always encodes.
	separator := "?"
	if strings.Contains(page, "?") {
		separator = "&"
	}
	return page + separator + noticeField + "=" + base64.RawURLEncoding.EncodeToString(s.seal.Seal(nil, nil, content, []byte(noticeField)))
}

// noticeIn returns the notice in an address, or nil.
func (s sessions) noticeIn(u *url.URL) *notice {
	sealed, _ := base64.RawURLEncoding.DecodeString(u.Query().Get(noticeField)) // What is garbled does not open.
	content, err := s.seal.Open(nil, nil, sealed, []byte(noticeField))
	var n notice
	if err != nil || json.Unmarshal(content, &n) != nil || s.now().Sub(n.At) > noticeLifetime {
		return nil
	}
	return &n
}

// Refuse sends a visitor without a session to sign in, and shows any other refusal as a page. Either way, it says what was not done.
func (c *console) Refuse(r *gate.Request, refusal *gate.Refusal) {
	action, acts := undone[r.Pattern]
	again := home + strings.Replace(action.page, "{id}", url.QueryEscape(r.PathValue("id")), 1)
	page := struct{ Message, Back string }{refusal.Message, again}
	title := http.StatusText(refusal.Status)
	switch signedOut := refusal.Status == http.StatusUnauthorized; {
	case signedOut && acts:
		_ = redirect(r, loginURL(c.withNotice(again, notice{Level: "bad", Headline: action.headline, Detail: "you were no longer signed in. Once you are, do it again"})))
		return
	case signedOut:
		_ = redirect(r, loginURL(linkWith(r.URL)))
		return
	case acts && refusal.Status >= http.StatusInternalServerError:
		title = strings.NewReplacer("was NOT", "may NOT have been", "were NOT", "may NOT have been").Replace(action.headline)
	case acts:
		title = action.headline
	}
	if refusal.Status == http.StatusNotFound {
		page.Back = home
	}
	if c.render(r, refusal.Status, "refusal", view{Title: title, Page: page}) != nil {
		http.Error(r.Reply, refusal.Message, refusal.Status)
	}
}
