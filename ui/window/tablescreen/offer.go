package tablescreen

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/table"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
)

// offer is the initiative that is held out to those who are met in mid-fight.
type offer struct {
	// due says, of each who is idle, whether they get the offer once met.
	due   map[model.ID]bool
	typed map[model.ID]string
}

// follow notes who has yet to be met. A bystander who was in view all along is offered nothing.
func (o *offer) follow(f *fight.Fight) {
	if o.due == nil {
		o.due, o.typed = map[model.ID]bool{}, map[model.ID]string{}
	}
	for _, who := range f.Idlers() {
		if _, noted := o.due[who.ID]; !noted || who.Unknown() {
			o.due[who.ID] = who.Unknown() || who.Side() != model.Neutral
		}
	}
}

// leaveOut spares the GM an offer for those who are known and idle as things stand.
func (o *offer) leaveOut(f *fight.Fight) {
	o.follow(f)
	for _, who := range f.Idlers() {
		o.due[who.ID] = who.Unknown()
	}
}

func (s *Screen) newlyMet() []*band {
	f := s.desk.Fight()
	return s.bands(slices.DeleteFunc(f.Idlers(), func(who *rules.Figure) bool {
		return !s.offer.due[who.ID] || table.LeftOut(who) || who.Concealed() || f.Out(who)
	}))
}

// Offering reports whether anyone who was met in mid-fight waits for an initiative.
func (s *Screen) Offering() bool { return len(s.newlyMet()) > 0 }

// TakeOffer brings them all into the fight.
func (s *Screen) TakeOffer() {
	var together table.Together
	for _, b := range s.newlyMet() {
		call, err := b.call(s.desk, s.offer.typed[b.first().ID])
		if !s.desk.Check(err) {
			return
		}
		together.Commands = append(together.Commands, table.Enter{IDs: b.ids(), Call: call})
	}
	if s.desk.Run(together) {
		clear(s.offer.typed)
	}
}

// offerCard never takes the keyboard, since a roll may be half typed.
func (s *Screen) offerCard() kit.Node {
	const most = 3
	bands := s.newlyMet()
	if len(bands) == 0 {
		return nil
	}
	rows := kit.Each(bands[:min(most, len(bands))], s.offerRow)
	if len(bands) > most {
		rows = append(rows, kit.Caption(fmt.Sprintf("and %d more", len(bands)-most)))
	}
	return kit.Box{Fill: kit.Warning.Tint(), Border: kit.Warning, X: 6, Y: 6, Node: kit.Column(kit.Tight,
		kit.Row(6, kit.Grow(kit.Heading("Just met").In(kit.Warning)), kit.ChipButton("play/offer-no", "Not now", kit.Foreground, func() { s.offer.leaveOut(s.desk.Fight()) })),
		kit.Column(kit.Tight, rows...),
		kit.Button{Key: "play/offer-yes", Label: "Join the fight", Hint: s.desk.Stage.Keys.Name(keys.JoinFight), Color: kit.Warning, Do: s.TakeOffer})}
}

func (s *Screen) offerRow(b *band) kit.Node {
	id := b.first().ID
	die, _ := s.desk.Table.Rules().Initiative(b.first())
	box := kit.Entry{
		Key: b.key("play/met/"), Text: s.offer.typed[id], Hint: "roll", Width: 56, Short: true,
		Changed: func(text string) { s.offer.typed[id] = text }, Keys: kit.OnKey(fyne.KeyReturn, s.TakeOffer),
	}
	return kit.Row(6, kit.Grow(kit.Text(b.name).Bold()), kit.If(!s.bySide() && !die.IsZero(), box))
}
