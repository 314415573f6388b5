package parts

import (
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// dicePrompt carries out a command, but first asks for the real dice of the rolls that it calls for.
type dicePrompt struct {
	desk  *desk.Desk
	title string
	ask   table.Ask
	// previewed, if set, has the dice that the GM has been shown, for the rolls that are not typed.
	previewed *rules.Cup
	// offering also stops for reactions, and shows the outcome before it is applied.
	offering bool
	roll     *table.PendingRoll
}

// RunAsking is Desk.Run for a command that may call for a player's roll.
func RunAsking(d *desk.Desk, title string, command table.Command) bool {
	prompt := &dicePrompt{desk: d, title: title, ask: table.AskPlayers}
	defer prompt.show()
	return d.Check(prompt.begin(command))
}

// RunOffering carries out a command at once if it calls for no roll and no reaction, and otherwise asks for those.
func RunOffering(d *desk.Desk, title string, command table.Command) error {
	prompt := &dicePrompt{desk: d, title: title, ask: table.AskAll, offering: true}
	defer prompt.show()
	return prompt.begin(command)
}

// begin carries the command out, unless it has to wait for show.
func (p *dicePrompt) begin(command table.Command) (err error) {
	p.roll, err = p.desk.Table.Begin(command, table.RollOptions{Ask: p.ask, Previewed: p.previewed})
	if err != nil || p.roll.State().Awaited != nil || len(p.roll.Asked()) > 0 || (p.offering && len(p.roll.State().Offers) > 0) {
		return err
	}
	defer p.roll.Discard()
	return p.desk.Apply(p.roll)
}

// show opens the dialog if the command is waiting for a roll. Closing it calls the command off.
func (p *dicePrompt) show() {
	const key = "prompt/die"
	if p.roll == nil || !p.roll.Pending() {
		return
	}
	var dismiss func()
	var failure error
	box := NewDieBox(p.desk, key, p.roll)
	answer := func() {
		if box.Asking() {
			if box.Answer(); p.offering {
				return
			}
		}
		if box.Asking() {
			return
		}
		if failure = p.desk.Apply(p.roll); failure == nil {
			dismiss()
		}
	}
	focus := key
	if !box.Asking() {
		focus = OfferKey("prompt", 0)
	}
	decide := func(offer rules.Offer, taken bool) {
		failure = p.roll.Decide(offer.Key, taken)
		p.desk.Stage.Focus(key)
	}
	dismiss = p.desk.Stage.Show(kit.Dialog{
		Title: p.title, Width: 520, Focus: focus, Confirm: "Go on", Stay: true, Cancels: true, Closed: p.roll.Discard,
		Do: func() error {
			if !p.desk.Lull.Holds() {
				answer()
			}
			return nil
		},
		Body: func() kit.Node {
			box.Follow()
			log := p.roll.State().Log
			offers := Offers("prompt", p.roll.State().Offers, func(o rules.Offer) bool { return p.offering || p.desk.Table.OnPhone(o.Key.Owner) }, decide)
			return kit.Column(kit.Gap, kit.If(len(log) > 0, kit.Card(Entries(log))), offers, Asked(p.desk, p.roll), box.Node(answer), kit.Problem(failure),
				kit.Row(kit.Gap, kit.Grow(kit.Caption("An empty box is rolled.")), TotalsSwitch(p.desk, "prompt/totals")))
		},
	})
}
