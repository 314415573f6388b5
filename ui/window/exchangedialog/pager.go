package exchangedialog

import (
	"fmt"

	"holoscreen/ui/window/kit"
)

// pager shows the start of a list that may have thousands of rows, and more of it on request.
type pager struct{ extra int }

// nodes returns the rows to show, and a button if there are more.
func (p *pager) nodes(key string, count int, row func(int) kit.Node) (rows []kit.Node, more kit.Node) {
	const page = 48
	for i := range min(count, page+p.extra) {
		rows = append(rows, row(i))
	}
	if rest := count - len(rows); rest > 0 {
		more = kit.Row(0, kit.Button{Key: key, Label: fmt.Sprintf("Show more (%d left)", rest), Do: func() { p.extra += page }})
	}
	return rows, more
}
