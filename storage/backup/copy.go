package backup

import (
	"context"
	"errors"
	"fmt"
	"os"

	"holoscreen/storage"
)

// SaveCopy writes an open campaign to a new file of the GM's choosing.
func SaveCopy(ctx context.Context, source Source, path string) error {
	if err := checkFree(path); err != nil {
		return err
	}
	return source.CopyTo(ctx, path)
}

// CopyFile is SaveCopy for a campaign file that this program does not have open.
func CopyFile(ctx context.Context, from, path string) error {
	if err := checkFree(path); err != nil {
		return err
	}
	file, err := storage.OpenToCopy(from)
	if err != nil {
		return err
	}
	return errors.Join(file.CopyTo(ctx, path), file.Close())
}

func checkFree(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists, and was left alone. Choose another name", path)
	}
	if Holds(path) {
		return fmt.Errorf("%s would be taken for a backup, and removed in time. Choose another folder", path)
	}
	return nil
}
