package x402test

import (
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"

	"github.com/purserhq/purser/internal/harness/testkit"
)

// bazaarPage is the most that a Bazaar gives at once, whatever is asked for.
const bazaarPage = 20

// Bazaar lists sellers on loopback, as a facilitator's /discovery/resources does.
type Bazaar struct {
	// URL is for config.yaml.
	URL string

	t        testkit.T
	mu       sync.Mutex
	items    []json.RawMessage
	requests int
}

// StartBazaar starts an empty Bazaar that lasts as long as t.
func StartBazaar(t testkit.T) *Bazaar {
	b, mux := &Bazaar{t: t, items: []json.RawMessage{}}, http.NewServeMux()
	mux.HandleFunc("GET /discovery/resources", b.serve)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	b.URL = server.URL
	return b
}

// List asks a seller for its 402, and lists what that offers.
func (b *Bazaar) List(url, description string) {
	b.t.Helper()
	b.ListAs(url, url, description)
}

// ListAs is List for a seller that buyers know by another URL.
func (b *Bazaar) ListAs(resource, url, description string) {
	b.t.Helper()
	resp, err := http.Get(url)
	testkit.Check(b.t, err)
	defer resp.Body.Close()
	content, err := io.ReadAll(resp.Body)
	if header := resp.Header.Get("Payment-Required"); header != "" {
		content, err = base64.StdEncoding.DecodeString(header)
	}
	testkit.Check(b.t, err)
	var item struct {
		Resource    string          `json:"resource"`
		Type        string          `json:"type"`
		Description string          `json:"description"`
		Version     int             `json:"x402Version"`
		Accepts     json.RawMessage `json:"accepts"`
	}
	required := struct {
		Version *int             `json:"x402Version"`
		Accepts *json.RawMessage `json:"accepts"`
	}{&item.Version, &item.Accepts}
	testkit.Check(b.t, json.Unmarshal(content, &required))
	item.Resource, item.Type, item.Description = resource, "http", description
	b.Add(item)
}

// Add lists the JSON of item as it is.
func (b *Bazaar) Add(item any) {
	content, err := json.Marshal(item)
	testkit.Check(b.t, err)
	b.mu.Lock()
	defer b.mu.Unlock()
	b.items = append(b.items, content)
}

// Requests counts the pages that were asked for.
func (b *Bazaar) Requests() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.requests
}

func (b *Bazaar) serve(w http.ResponseWriter, r *http.Request) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.requests++
	offset, _ := strconv.Atoi(r.FormValue("offset"))
	rest := b.items[min(max(offset, 0), len(b.items)):]
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(map[string]any{
		"x402Version": 2, "items": rest[:min(len(rest), bazaarPage)],
		"pagination": map[string]int{"limit": bazaarPage, "offset": offset, "total": len(b.items)},
	})
}
