package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"holoscreen/internal/charset"
)

// encodingFlag is --encoding.
type encodingFlag struct{ charset.Encoding }

func (f *encodingFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().Var(f, "encoding", "how text without a byte-order mark was saved, such as windows-1252")
}

func (f *encodingFlag) Type() string { return "NAME" }

func (f *encodingFlag) Set(name string) (err error) {
	f.Encoding, err = charset.Find(name)
	return err
}

// withEncodingHint adds to a line that is not text what can be done about it.
func withEncodingHint(err error) error {
	if errors.As(err, new(*charset.Error)) {
		return fmt.Errorf("%w. Save it as UTF-8, or say how it was saved with --encoding NAME, such as windows-1252 (Western) or windows-1251 (Cyrillic)", err)
	}
	return err
}
