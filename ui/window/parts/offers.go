package parts

import (
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/ui/window/kit"
)

// OfferKey is that of the switch for a pending roll's ith offer.
func OfferKey(prefix string, i int) string { return prefix + "/offer/" + strconv.Itoa(i) }

// Offers are the reactions and re-rolls that are shown, a line for each owner.
func Offers(prefix string, offers []rules.Offer, shown func(rules.Offer) bool, decide func(offer rules.Offer, taken bool)) kit.Node {
	var owners []model.ID
	lines := map[model.ID][]kit.Node{}
	for i, offer := range offers {
		owner := offer.Key.Owner
		if !shown(offer) {
			continue
		}
		if lines[owner] == nil {
			owners, lines[owner] = append(owners, owner), []kit.Node{kit.Caption(offer.Who + " may").In(kit.Warning)}
		}
		toggle := kit.LongToggle(OfferKey(prefix, i), offerLabel(offer), offer.Taken, func(on bool) { decide(offer, on) })
		lines[owner] = append(lines[owner], kit.Box{Fill: kit.Control, X: kit.Tight, Node: toggle})
	}
	return kit.If(len(owners) > 0, kit.Pad(0, 2, kit.Column(6, kit.Each(owners, func(owner model.ID) kit.Node { return kit.Flow(6, lines[owner]...) })...)))
}

func offerLabel(offer rules.Offer) string {
	label := offer.Key.Name
	if offer.Key.Attempt > 0 {
		label = "Re-roll: " + label
	}
	if offer.Chance != nil {
		label += " " + narrate.Percent(*offer.Chance)
	}
	if offer.Cost != "" {
		label += " (" + offer.Cost + ")"
	}
	return label
}
