// Package atomicfile writes a file whole or not at all.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"holoscreen/internal/filename"
)

// Write puts content in the file at path. If it fails, a file that was there is left as it was.
// A file that is replaced keeps its permissions, and a link to it stays a link.
func Write(path string, content io.Reader) error { return write(path, content, fs.ModePerm) }

// WritePrivate is Write for a file that only its owner may read.
func WritePrivate(path string, content io.Reader) error { return write(path, content, 0o600) }

func write(path string, content io.Reader, most fs.FileMode) error {
	err := replace(path, content, most)
	if err == nil {
		return nil
	}
	// The system's errors name the temporary file, which would mean nothing to the reader.
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	} else if cause, ok := errors.AsType[*os.LinkError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

// Copy is Write with the content of the file at source.
func Copy(path, source string) error {
	file, err := os.Open(source)
	if err != nil {
		return err
	}
	return errors.Join(Write(path, file), file.Close())
}

// Rename is os.Rename, after which the new name outlasts a power cut.
func Rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	SyncFolder(filepath.Dir(to))
	return nil
}

// SyncFolder waits until the disk has the names in a folder. Windows and some disks cannot do that, which is no failure.
func SyncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
}

func replace(path string, content io.Reader, most fs.FileMode) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !filename.IsFile(old):
		return errors.New("it is not an ordinary file")
	case old.Mode().Perm()&0o200 == 0:
		return errors.New("it is read-only")
	}
	// os.CreateTemp would make a file that only its owner can read.
	temp, err := os.OpenFile(filepath.Join(filepath.Dir(path), "."+rand.Text()+".tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, most&0o666)
	if err != nil {
		return err
	}
	if old != nil {
		_ = temp.Chmod(old.Mode().Perm() & most) // a memory stick may have no permissions to set
	}
	if err = errors.Join(fill(temp, content), temp.Close()); err == nil {
		err = Rename(temp.Name(), path)
		// Windows will not replace a file that is open, as a PDF is in its viewer, and says only that access is denied.
		if err != nil && old != nil && runtime.GOOS == "windows" {
			err = errors.New("it is protected, or open in another program. Close it there, or choose another name")
		}
	}
	if err != nil {
		_ = os.Remove(temp.Name()) // err is what the caller needs to hear
	}
	return err
}

func fill(file *os.File, content io.Reader) error {
	if _, err := io.Copy(file, content); err != nil {
		return err
	}
	return file.Sync()
}
