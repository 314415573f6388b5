//go:build !windows

package filedialog

import (
	"context"
	"runtime"
)

// Find returns this desktop's dialogs, which last until ctx ends. It does not wait.
func Find(ctx context.Context) System {
	if runtime.GOOS == "darwin" {
		return panels{ctx}
	}
	return findPortal(ctx)
}
