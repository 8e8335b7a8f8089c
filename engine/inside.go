package engine

import (
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/inside"
)

// insider has the methods that are for this module's other packages, and not for users.
type insider struct{ *Engine }

func init() {
	inside.Of = func(e interface{ Config() *config.Config }) inside.Engine { return insider{e.(*Engine)} }
}
