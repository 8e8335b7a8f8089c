package console

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

const (
	sessionLifetime = 7 * 24 * time.Hour
	plainCookie     = "purser_session"
	// Browsers let only this very host set a cookie with this prefix, and only over TLS.
	secureCookie = "__Host-" + plainCookie
)

// consolePage matches where signing in may lead, so that it never leads off the server.
var consolePage = regexp.MustCompile(`^/console/(tasks|budgets|payees|decisions(/[0-9a-fA-Fx]+)?)?(\?[!-~]*)?$`)

// sessions keeps the operator's token in a sealed cookie. So any replica
// can read a session, the token is checked on every request, and revoking it ends them all.
type sessions struct {
	seal    cipher.AEAD
	csrfKey [32]byte
	now     func() time.Time
}

func newSessions(e *engine.Engine, clock engine.Clock) (s sessions, err error) {
	s.now = clock.Now
	if s.csrfKey, err = e.Secret("console forms v1"); err != nil {
		return s, err
	}
	key, err := e.Secret("console sessions v1")
	if err != nil {
		return s, err
	}
	block, err := aes.NewCipher(key[:])
	if err == nil {
		s.seal, err = cipher.NewGCMWithRandomNonce(block)
	}
	return s, err
}

func cookieOf(r *gate.Request) *http.Cookie {
	// Lax, so that a link in a notice opens signed in.
	cookie := &http.Cookie{Name: plainCookie, Path: "/console", HttpOnly: true, SameSite: http.SameSiteLaxMode}
	if r.Secure() {
		cookie.Name, cookie.Path, cookie.Secure = secureCookie, "/", true
	}
	return cookie
}

func sessionOf(r *gate.Request) string {
	cookie, err := r.Cookie(cookieOf(r).Name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (s sessions) begin(r *gate.Request, token string) {
	content := append(binary.BigEndian.AppendUint64(nil, uint64(s.now().Add(sessionLifetime).Unix())), token...)
	cookie := cookieOf(r)
	cookie.Value, cookie.MaxAge = base64.RawURLEncoding.EncodeToString(s.seal.Seal(nil, nil, content, nil)), int(sessionLifetime/time.Second)
	http.SetCookie(r.Reply, cookie)
}

// Token returns the token in the request's session, or nothing.
func (s sessions) Token(r *gate.Request) string {
	sealed, err := base64.RawURLEncoding.DecodeString(sessionOf(r))
	if err != nil {
		return ""
	}
	content, err := s.seal.Open(nil, nil, sealed, nil)
	if err != nil || s.now().Unix() >= int64(binary.BigEndian.Uint64(content)) {
		return ""
	}
	return string(content[8:])
}

// csrf is what this session's forms carry.
func (s sessions) csrf(r *gate.Request) string {
	mac := hmac.New(sha256.New, s.csrfKey[:])
	mac.Write([]byte(sessionOf(r)))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}

// form passes on only a form that one of this session's pages made.
func (s sessions) form(handle func(*gate.Request, url.Values) error) func(*gate.Request) error {
	return func(r *gate.Request) error {
		fields, err := url.ParseQuery(string(r.Content))
		if err != nil || !hmac.Equal([]byte(fields.Get("csrf")), []byte(s.csrf(r))) {
			return gate.Refuse(http.StatusForbidden, "that form is not from this session, so nothing was done: load the page again")
		}
		return handle(r, fields)
	}
}

type loginForm struct{ Next, Trouble string }

// loginURL leads on to next, if that is a page.
func loginURL(next string) string {
	if next == home || !consolePage.MatchString(next) {
		return home + "login"
	}
	return home + "login?next=" + url.QueryEscape(next)
}

func (c *console) loginPage(r *gate.Request) error {
	return c.askForToken(r, http.StatusOK, loginForm{Next: r.URL.Query().Get("next")})
}

// askForToken shows at once any notice that the next page will.
func (c *console) askForToken(r *gate.Request, status int, form loginForm) error {
	v := view{Title: "Sign in", Page: form}
	if next, err := url.Parse(form.Next); err == nil {
		v.Notice = c.noticeIn(next)
	}
	return c.render(r, status, "login", v)
}

func (c *console) login(r *gate.Request) error {
	fields, _ := url.ParseQuery(string(r.Content)) // What cannot be read has no token.
	token, next := strings.TrimSpace(fields.Get("token")), fields.Get("next")
	again := func(status int, trouble string) error {
		return c.askForToken(r, status, loginForm{next, trouble})
	}
	if token == "" {
		return again(http.StatusBadRequest, "Paste a token first.")
	}
	switch err := r.SignIn(token); {
	case errors.Is(err, engine.ErrUnauthorized):
		return again(http.StatusUnauthorized, sentence(err.Error()))
	case err != nil:
		return err
	case !slices.Contains(visitors, r.Who.Role):
		return again(http.StatusForbidden, "The console needs an operator's, an approver's or a reader's token.")
	}
	c.begin(r, token)
	if !consolePage.MatchString(next) {
		next = home
	}
	return redirect(r, next)
}

func (c *console) logout(r *gate.Request, _ url.Values) error {
	cookie := cookieOf(r)
	cookie.MaxAge = -1
	http.SetCookie(r.Reply, cookie)
	return redirect(r, home+"login")
}
