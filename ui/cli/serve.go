package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"holoscreen/internal/charset"
	"holoscreen/internal/crash"
	"holoscreen/table"
	"holoscreen/table/script"
	"holoscreen/ui/leftrolls"
	"holoscreen/ui/phones"
)

func serveCommand() *cobra.Command {
	var listen string
	var asJSON bool
	cmd := &cobra.Command{
		Use: "serve FILE", Short: "Serve the players' pages, and run table commands from standard input", Args: argCount(1, 1),
		Long: "Serve the players' pages without a window. It prints their links, and then runs table commands from standard input until that closes.\n" +
			"With --json the links are {\"screen\": URL, \"seats\": {NAME: URL}, \"join\": URL}. News from the phones goes to standard error.\n" +
			"A line that fails is reported, with --json as {\"command\", \"error\"}, and serving goes on. It also takes:\n" + hostUsage(),
		RunE: func(cmd *cobra.Command, args []string) error {
			options, err := listenOptions(listen)
			if err != nil {
				return err
			}
			options.Invitation = phones.InvitationTo(args[0], "serve")
			return changeCampaign(cmd, args[0], func(t *table.Table) error {
				return serve(cmd.Context(), &host{table: t, out: cmd.OutOrStdout(), news: cmd.ErrOrStderr(), asJSON: asJSON}, options, cmd.InOrStdin())
			})
		},
	}
	cmd.Flags().StringVar(&listen, "listen", phones.Loopback, "the `ADDRESS` to listen on, as HOST or HOST:PORT")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object a line")
	return cmd
}

func listenOptions(address string) (options phones.Options, err error) {
	name, port, err := net.SplitHostPort(address)
	if err != nil {
		name, port = cmp.Or(address, phones.Loopback), "0"
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil {
		return options, fmt.Errorf("--listen takes HOST or HOST:PORT, not %q", address)
	}
	return phones.Options{Host: name, Port: int(number)}, nil
}

// serve makes its goroutine the table's: the lines of input and the phones' requests take turns on it.
func serve(ctx context.Context, h *host, options phones.Options, input io.Reader) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	work, ended := make(chan func()), make(chan error, 1)
	post := func(job func()) {
		select {
		case work <- job:
		case <-ctx.Done():
		}
	}
	options.Post = post
	if h.server, err = phones.Start(h.table, options); err != nil {
		return err
	}
	defer h.server.Close()
	if err := h.printLinks(); err != nil {
		return err
	}
	h.resumeRolls()
	defer func() { err = errors.Join(err, leftrolls.Keep(h.table)) }()
	crash.Go(func() {
		scanner := bufio.NewScanner(charset.Encoding{}.Reader(input))
		scanner.Buffer(nil, script.MaxLineBytes)
		for scanner.Scan() {
			if line := strings.TrimSpace(scanner.Text()); line != "" && !strings.HasPrefix(line, "#") {
				post(func() { h.run(line) })
			}
		}
		ended <- scanner.Err()
	})
	for {
		select {
		case job := <-work:
			job()
			h.report()
		case err := <-ended:
			return err
		}
	}
}
