package cli

import "github.com/spf13/cobra"

func printCommand() *cobra.Command { return &cobra.Command{Use: "print"} }
