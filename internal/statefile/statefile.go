// Package statefile names the files that are kept about a campaign on this computer, apart from the campaign itself.
package statefile

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"

	"github.com/adrg/xdg"
)

// Of is the path, in one of the state folders, that goes with the path of a campaign.
func Of(campaign, folder, suffix string) string {
	if absolute, err := filepath.Abs(campaign); err == nil {
		campaign = absolute
	}
	sum := sha256.Sum256([]byte(campaign))
	return filepath.Join(xdg.StateHome, "holoscreen", folder, fmt.Sprintf("%x%s", sum[:12], suffix))
}
