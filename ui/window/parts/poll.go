package parts

import (
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// Poll is a dialog's way to have the players roll on their phones. Nobody is asked until its button is pressed, and nobody twice.
type Poll struct {
	desk    *desk.Desk
	polls   []*table.Poll
	asked   []model.ID
	failure error
}

// NewPoll returns one that has asked nobody.
func NewPoll(d *desk.Desk) *Poll { return &Poll{desk: d} }

// unasked are those of ids who are on a phone, and still to be asked.
func (p *Poll) unasked(ids []model.ID) []model.ID {
	return slices.DeleteFunc(slices.Clone(ids), func(id model.ID) bool { return slices.Contains(p.asked, id) || !p.desk.Table.OnPhone(id) })
}

// Ask puts their rolls in a command to some characters' phones, under a title.
func (p *Poll) Ask(title string, command table.Command, ids []model.ID) error {
	ids = p.unasked(ids)
	poll, err := p.desk.Table.Poll(title, command, ids)
	if err == nil {
		p.polls, p.asked = append(p.polls, poll), append(p.asked, ids...)
	}
	return err
}

// With gives a command the dice that have come in.
func (p *Poll) With(command table.Command) table.Command {
	for _, poll := range p.polls {
		command = poll.With(command)
	}
	return command
}

// Close takes the question off the phones, and forgets the answers.
func (p *Poll) Close() {
	for _, poll := range p.polls {
		poll.Close()
	}
	*p = Poll{desk: p.desk}
}

// Node is the button that asks those of ids who have a phone, or nil if none has.
func (p *Poll) Node(key string, ids []model.ID, ask func() error) kit.Node {
	button := kit.Button{Key: key, Label: "Ask the phones", Color: kit.Accent}
	if len(p.unasked(ids)) > 0 {
		button.Do = func() { p.failure = ask() }
	} else if len(p.asked) == 0 {
		return nil
	}
	return kit.Column(kit.Tight, kit.Row(kit.Gap, button, kit.Grow(kit.Caption("What you type outranks a phone’s roll."))), kit.Problem(p.failure))
}

// Answer shows what the phones of some characters have rolled. typed is what the GM has in their box.
func (p *Poll) Answer(typed string, ids ...model.ID) kit.Node {
	var spans []kit.Label
	for _, poll := range p.polls {
		for _, id := range ids {
			rolled, asked := poll.Answer(id)
			for _, roll := range rolled {
				label := kit.Text(roll).Small().In(kit.Good)
				if strings.TrimSpace(typed) != "" {
					label = label.In(kit.Muted).Struck()
				}
				spans = append(spans, label)
			}
			if asked {
				spans = append(spans, kit.Caption("asked…").In(kit.Warning))
			}
		}
	}
	return kit.Wrap(spans...).AtMost(1)
}

// Asked says whose phones a roll is waiting for, or is nil.
func Asked(d *desk.Desk, roll *table.PendingRoll) kit.Node {
	ids := roll.Asked()
	if len(ids) == 0 {
		return nil
	}
	names := lists.Map(ids, d.NameOf)
	return kit.Wrap(kit.Long("Waiting for " + match.And(names) + " to answer by phone. You can answer here instead.").Small().In(kit.Warning))
}
