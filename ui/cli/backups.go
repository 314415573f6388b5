package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"holoscreen/storage"
	"holoscreen/storage/backup"
	"holoscreen/table"
)

// changeCampaign opens a campaign to change, and backs it up first. A backup that fails is only warned of.
func changeCampaign(cmd *cobra.Command, path string, work func(*table.Table) error) error {
	return withCampaign(func(path string) (*table.Table, error) { return backup.Open(path, table.Open) }, path, func(t *table.Table) error {
		if err := t.File().Verify(); err != nil {
			return err
		}
		store := backup.StoreOfOpen(t.File())
		if _, err := store.Take(cmd.Context(), t.File()); err != nil {
			cmd.PrintErrln("holoscreen:", err)
		}
		err := work(t)
		if trouble := t.File().CheckFile(); errors.Is(trouble, storage.ErrMoved) {
			return rescue(cmd.Context(), t, store, cmp.Or(err, trouble))
		}
		return err
	})
}

// rescue saves a campaign that lives on only in the open handle, in the temporary folder if its own is gone.
func rescue(ctx context.Context, t *table.Table, store backup.Store, cause error) error {
	kept, _ := store.Take(ctx, t.File()) // there is another place to try
	if kept == "" {
		folder, err := os.MkdirTemp("", "holoscreen-")
		if err == nil {
			kept = filepath.Join(folder, filepath.Base(t.Path()))
			err = t.File().CopyTo(ctx, kept)
		}
		if err != nil {
			return fmt.Errorf("%w. No copy could be made either: %w", cause, err)
		}
	}
	return fmt.Errorf("%w. All that was printed is in %s", cause, kept)
}

// withRemedy adds to an error of the campaign at path which command fixes it.
func withRemedy(path string, err error) error {
	if errors.Is(err, storage.ErrUnwritable) || errors.Is(err, backup.ErrIsBackup) {
		return fmt.Errorf("%w: holoscreen copy FILE NEW", err)
	}
	if !backup.CanFix(err) {
		return err
	}
	all := backup.StoreOf(path).List()
	if good := backup.NewestGood(all); good >= 0 {
		return fmt.Errorf("%w. The newest good backup is from %s. To put it back: holoscreen restore FILE %d", err, all[good].When(), good+1)
	}
	return err
}

func backupCommand() *cobra.Command {
	const secondFlag = "second-folder"
	var second string
	cmd := &cobra.Command{
		Use: "backup FILE", Short: "Back a campaign up now, unless its newest backup equals it", Args: argCount(1, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if backup.IsBackup(args[0]) {
				return fmt.Errorf("%s is a backup itself", args[0])
			}
			file, err := storage.OpenToCopy(args[0])
			if err != nil {
				return withRemedy(args[0], err)
			}
			defer func() { err = errors.Join(err, file.Close()) }()
			store := backup.StoreOfOpen(file)
			if cmd.Flags().Changed(secondFlag) {
				if err := store.SetSecond(second); err != nil {
					return err
				}
			}
			path, err := store.Take(cmd.Context(), file)
			if path == "" {
				return err
			}
			return errors.Join(err, writeLines(cmd.OutOrStdout(), "Backed up in "+path))
		},
	}
	cmd.Flags().StringVar(&second, secondFlag, "", `from now on, copy each backup to this folder too; "" to stop`)
	return cmd
}

func restoreCommand() *cobra.Command {
	return &cobra.Command{
		Use: "restore FILE [NUMBER]", Short: "List a campaign's backups, or put one back; the current file is kept", Args: argCount(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			store := backup.StoreOf(args[0])
			all := store.List()
			if len(all) == 0 {
				return fmt.Errorf("there are no backups in %s", store.Folder())
			}
			if len(args) == 1 {
				return writeLines(cmd.OutOrStdout(), backupLines(all)...)
			}
			number, err := strconv.Atoi(args[1])
			if err != nil || number < 1 || number > len(all) {
				return fmt.Errorf("the backup's number must be from 1 to %d, not %q. Without one, the backups are listed", len(all), args[1])
			}
			aside, err := store.Restore(all[number-1])
			if err != nil {
				return err
			}
			lines := []string{"Restored the backup of " + all[number-1].When()}
			if aside != "" {
				lines = append(lines, "The file that was there is now "+aside)
			}
			return writeLines(cmd.OutOrStdout(), lines...)
		},
	}
}

func backupLines(all []backup.Backup) (lines []string) {
	for i, b := range all {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%-3d %-24s %8s  %s", i+1, b.When(), b.SizeText(), b.Remark())))
	}
	return lines
}

func copyCommand() *cobra.Command {
	return &cobra.Command{
		Use: "copy FILE NEW", Short: "Save a checked copy of a campaign, even one that is open; never overwrites", Args: argCount(2, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := backup.CopyFile(cmd.Context(), args[0], args[1]); err != nil {
				return withRemedy(args[0], err)
			}
			return writeLines(cmd.OutOrStdout(), "Saved "+args[1])
		},
	}
}
