// Package deploy sets Purser up on a chain and looks after the mandate: it makes homes, deploys the module,
// writes the calls that an account's owner signs, freezes, and checks health. It never sees an owner's key,
// except for the throwaway one that InitDev makes.
package deploy

// The keys that InitDev leaves in a home's keystore folder, and that a real home never holds.
const (
	DevOwnerFile    = "owner.json"
	DevGuardianFile = "guardian.json"
)
