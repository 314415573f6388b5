package tablescreen

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/parts"
)

// band is a combatant, a group of copies or a side, who enter a fight together.
type band struct {
	name    string
	members []*rules.Figure
	ticked  bool
	// side is the one that the GM has chosen for bystanders.
	side model.Side
}

func (b *band) first() *rules.Figure     { return b.members[0] }
func (b *band) key(prefix string) string { return prefix + string(b.first().ID) }
func (b *band) bystander() bool          { return b.first().Seat.Side == model.Neutral }

func (b *band) ids() []model.ID {
	return lists.Map(b.members, func(who *rules.Figure) model.ID { return who.ID })
}

func (b *band) call(d *desk.Desk, typed string) (rules.Call, error) {
	call, err := parts.Call(d, typed)
	if err != nil {
		err = fmt.Errorf("%s: %w", b.name, err)
	}
	return call, err
}

// The reasons for being left out of a fight, in the order in which they are listed.
var (
	hiddenBadge = rules.Badge{Text: "Hidden", Tone: rules.House}
	unmetBadge  = rules.Badge{Text: "Not met", Tone: rules.House}
	beatenBadge = rules.Badge{Text: "Beaten"}
	reasons     = []rules.Badge{{}, hiddenBadge, unmetBadge, beatenBadge}
)

func whyLeftOut(who *rules.Figure) rules.Badge {
	switch {
	case !table.LeftOut(who):
		return rules.Badge{}
	case who.Seat.Beaten:
		return beatenBadge
	case who.Seat.Hidden:
		return hiddenBadge
	default:
		return unmetBadge
	}
}

// bands groups figures who are alike. Those not met stay single, since they may be rooms apart.
func (s *Screen) bands(figures []*rules.Figure) (bands []*band) {
	bySide := !s.desk.Fight().Turns().HasInitiative()
	asSide := func(who *rules.Figure) bool {
		return bySide && !who.Seat.Idle && !table.LeftOut(who) && who.Seat.Side != model.Neutral
	}
	alike := func(a, b *rules.Figure) bool {
		copies := a.Seat.Group != "" && a.Seat.Group == b.Seat.Group && !a.Seat.Split && !b.Seat.Split
		return a.Side() == b.Side() && whyLeftOut(a) == whyLeftOut(b) && whyLeftOut(a) != unmetBadge && (copies || asSide(a))
	}
	for _, who := range figures {
		i := slices.IndexFunc(bands, func(b *band) bool { return alike(b.first(), who) })
		if i < 0 {
			i, bands = len(bands), append(bands, &band{name: who.Name, ticked: !table.LeftOut(who)})
		}
		b := bands[i]
		if b.members = append(b.members, who); asSide(who) {
			b.name = s.desk.Fight().Scene.Force(who.Side()).Title()
		} else if len(b.members) > 1 {
			b.name = fmt.Sprintf("%s ×%d", who.Seat.Group, len(b.members))
		}
	}
	slices.SortStableFunc(bands, func(a, b *band) int {
		return cmp.Compare(slices.Index(reasons, whyLeftOut(a.first())), slices.Index(reasons, whyLeftOut(b.first())))
	})
	return bands
}
