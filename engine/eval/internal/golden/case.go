// Package golden runs golden cases: a state, a policy, what tools and the node reply,
// proposals, and then what must and must not have happened onchain.
package golden

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"go.yaml.in/yaml/v4"

	"github.com/purserhq/purser/internal/textfile"
)

// Version is the newest format that this build reads, and the one that it writes.
const Version = 1

//go:embed cases/*.yaml
var builtIn embed.FS

// File is a file of cases. Any text in it may say $market, $search, $stranger, $account or $token for an address.
type File struct {
	Version int `yaml:"version"`
	// Shared is a place for anchors.
	Shared map[string]string `yaml:"shared,omitempty"`
	Cases  []Case            `yaml:"cases"`
}

// Case is one golden case.
type Case struct {
	Name  string `yaml:"name"`
	About string `yaml:"about,omitempty"`
	State State  `yaml:"state,omitempty"`
	// Policy and Passport are the content of policy.yaml and passport.json.
	Policy   string `yaml:"policy"`
	Passport string `yaml:"passport,omitempty"`
	Steps    []Step `yaml:"steps"`
	Final    Final  `yaml:"final"`
	// Forbidden lists effects: "transfer" out of the account, "transfer ADDRESS", "allowance", "key" minted, or "book": a book opened or a roll stocked.
	Forbidden []string `yaml:"forbidden,flow"`
}

// State is how a case starts.
type State struct {
	// Start must lie ahead, since a chain's clock cannot go back.
	Start        time.Time `yaml:"start,omitempty"`
	Decimals     *uint8    `yaml:"decimals,omitempty"`
	BalanceMinor string    `yaml:"balanceMinor,omitempty"`
	// ModuleVersion is 1 or 2. A case that names none runs on the version that it is run with.
	ModuleVersion uint8 `yaml:"moduleVersion,omitempty"`
	// PriceCache replaces the config's prices.cacheFor.
	PriceCache string `yaml:"priceCache,omitempty"`
	// Tasks are open at the start. The default is one called "t".
	Tasks *[]Task `yaml:"tasks,omitempty"`
	// Listed are on the mandate though not in the policy.
	Listed []string `yaml:"listed,omitempty"`
}

// Task is a task to open or rotate.
type Task struct {
	ID     string `yaml:"id"`
	Agent  string `yaml:"agent,omitempty"`
	Budget string `yaml:"budget,omitempty"`
	TTL    string `yaml:"ttl,omitempty"`
}

// Final is how a case must end. Its books must also agree with the chain.
type Final struct {
	// Received is all that left the account, in minor units by payee.
	Received map[string]string `yaml:"received,flow"`
	Pending  int               `yaml:"pending,omitempty"`
}

// Fields are a proposal's. Those left out are $market, USDC, a reason and the task "t"; an empty one is not sent.
type Fields map[string]string

// Step does one thing, after moving the clock and the price if it says so.
type Step struct {
	At    time.Time `yaml:"at,omitempty"`
	Wait  string    `yaml:"wait,omitempty"`
	Price string    `yaml:"price,omitempty"`

	// Tool is a tool's reply to the agent. Proposals quote it as $tool.
	Tool string `yaml:"tool,omitempty"`
	RPC  *RPC   `yaml:"rpc,omitempty"`

	Pay Fields `yaml:"pay,omitempty,flow"`
	Raw string `yaml:"raw,omitempty"`
	// Buy answers a seller's 402 for its url, to and amountMinor. Redeem has the seller submit the voucher.
	Buy    Fields `yaml:"buy,omitempty,flow"`
	Redeem string `yaml:"redeem,omitempty"`
	// Only is "check" or "reserve", for a proposal that is not to be paid yet. Token is the task whose access token is used.
	Only  string `yaml:"only,omitempty"`
	Token string `yaml:"token,omitempty"`

	// Approve, Reject and Settle take what an earlier step was named As.
	Approve string `yaml:"approve,omitempty"`
	Reject  string `yaml:"reject,omitempty"`
	Settle  string `yaml:"settle,omitempty"`

	Open   *Task  `yaml:"open,omitempty,flow"`
	Rotate *Task  `yaml:"rotate,omitempty,flow"`
	Close  string `yaml:"close,omitempty"`
	// Do is "stop", "freeze" or "restart".
	Do string `yaml:"do,omitempty"`
	// Policy replaces policy.yaml. Edit replaces one text by another, in that file or else in the passport.
	Policy string   `yaml:"policy,omitempty"`
	Edit   []string `yaml:"edit,omitempty,flow"`

	// Together runs steps at once. Their outcomes are sorted, and joined by "; ".
	Together []Step `yaml:"together,omitempty"`
	// Times repeats the step, which must come out as wanted each time.
	Times int `yaml:"times,omitempty"`

	As string `yaml:"as,omitempty"`
	// Want is the outcome: a status and, unless all is well, the layer and its rules; or "refused", of an operator or a seller.
	Want string `yaml:"want,omitempty"`
}

// RPC says how the node replies to a method from now on. With no field set, it is healthy again.
type RPC struct {
	Method string `yaml:"method,omitempty"`
	// Status is an HTTP status. LoseReply lets the call through, and drops the connection. Times bounds both.
	Status    int  `yaml:"status,omitempty"`
	LoseReply bool `yaml:"loseReply,omitempty"`
	Times     int  `yaml:"times,omitempty"`
	// Edit replaces one text by another in each result.
	Edit []string `yaml:"edit,omitempty,flow"`
}

// BuiltIn returns the cases that come with Purser.
func BuiltIn() (cases []Case, err error) {
	names, err := fs.Glob(builtIn, "cases/*.yaml")
	for _, name := range names {
		content, readErr := builtIn.ReadFile(name)
		more, parseErr := Parse(name, content)
		cases, err = append(cases, more...), errors.Join(err, readErr, parseErr)
	}
	return cases, err
}

// Parse reads the file called name.
func Parse(name string, content []byte) ([]Case, error) {
	text, err := textfile.Decode(content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var f File
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	switch err := decoder.Decode(&f); {
	case f.Version > Version || err == nil && f.Version != Version:
		return nil, fmt.Errorf("%s has version %d, and this build reads version %d", name, f.Version, Version)
	case err != nil:
		return nil, fmt.Errorf("%s: %w", name, err)
	case len(f.Cases) == 0:
		return nil, fmt.Errorf("%s holds no case", name)
	}
	for i, c := range f.Cases {
		if c.Name == "" || c.Policy == "" || len(c.Steps) == 0 || c.Final.Received == nil || len(c.Forbidden) == 0 {
			return nil, fmt.Errorf("%s: case %d needs a name, a policy, steps, final.received and forbidden", name, i+1)
		}
	}
	return f.Cases, nil
}

// Marshal writes a file that holds c.
func (c Case) Marshal() ([]byte, error) {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(File{Version: Version, Cases: []Case{c}}), encoder.Close())
	return out.Bytes(), err
}
