package layout

import (
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
)

// sceneCast is what a pack says of those in a scene: cards, and a line that names the others.
type sceneCast struct {
	cards  []card
	others []cell
}

// role is an NPC's part in one scene, or that of the copies of one name.
type role struct {
	figures []*rules.Figure
	face    npcFace
	fights  bool
	// same is equal for roles that one card can serve.
	same  string
	scene string
}

// casts gives each NPC one card: in the first scene in which they fight, or else the first that they are in, or else under the page.
func (d *Document) casts(pack Pack) (onPage []card, casts []sceneCast) {
	roles := lists.Map(pack.Scenes, func(scene Scene) []*role { return d.roles(pack, scene) })
	homes := map[string]*role{}
	for _, r := range slices.Concat(roles...) {
		if home := homes[r.same]; home == nil || (r.fights && !home.fights) {
			homes[r.same] = r
		}
	}
	for _, c := range pack.NPCs {
		face := d.packFace(pack, c.Name, []*model.Character{c})
		if homes[string(c.ID)] == nil && homes[face.likeness()] == nil {
			onPage = append(onPage, face.card())
		}
	}
	for i, scene := range pack.Scenes {
		casts = append(casts, castOf(scene, roles[i], homes))
	}
	return onPage, casts
}

func castOf(scene Scene, roles []*role, homes map[string]*role) (cast sceneCast) {
	var party, elsewhere []string
	for _, who := range scene.Combatants() {
		if who.Kind == model.PC && !scene.Hostile() { // or the turn order has them
			party = append(party, who.Name)
		}
	}
	for _, r := range roles {
		face, who := r.face, r.figures[0]
		switch home := homes[r.same]; {
		case home != r && r.fights && who.Kind == model.Copy: // these copies take harm of their own
			face.tiles, face.portrait, face.entries = nil, nil, []entry{{"See", home.scene}}
		case home != r:
			elsewhere = append(elsewhere, fmt.Sprintf("%s (%s)", face.title, join(", ", seatNote(scene.Situation, who), "see "+home.scene)))
			continue
		case !r.fights:
			face.summary = join(" · ", face.summary, seatNote(scene.Situation, who))
			face.tiles, face.harm, face.entries = nil, nil, []entry{{"Notes", who.Notes}, gmEntry(who.Character)}
		}
		cast.cards = append(cast.cards, face.card())
	}
	for _, e := range []entry{{"Party", strings.Join(party, ", ")}, {"Also here", strings.Join(elsewhere, ", ")}} {
		if e.words != "" {
			cast.others = append(cast.others, cell{e.name + " ", strongStyle}, cell{e.words + "\n", bodyStyle})
		}
	}
	return cast
}

func (d *Document) roles(pack Pack, scene Scene) []*role {
	return lists.Map(npcGroups(scene.Situation), func(group []*rules.Figure) *role {
		who, name := group[0], group[0].Name
		if len(group) > 1 {
			name = who.Seat.Group
		}
		r := &role{figures: group, same: string(who.ID), scene: scene.Scene.Name}
		r.face = d.packFace(pack, name, lists.Map(group, func(who *rules.Figure) *model.Character { return who.Character }))
		r.fights = scene.Hostile() && slices.ContainsFunc(group, func(who *rules.Figure) bool { return who.Seat.Side != model.Neutral })
		if who.Kind == model.Copy {
			r.same = d.packFace(pack, fight.CommonName(who), []*model.Character{who.Fresh()}).likeness()
		}
		return r
	})
}

// packFace is a stat block with the portrait and the GM's notes.
func (d *Document) packFace(pack Pack, name string, alike []*model.Character) npcFace {
	face := d.statBlock(name, alike)
	face.portrait, face.entries = pack.Portraits[alike[0].Portrait], append(face.entries, gmEntry(alike[0]))
	return face
}

// gmEntry has the GM's notes on a character and on their gear.
func gmEntry(c *model.Character) entry {
	return entry{"GM", join(" · ", append([]string{c.Secrets}, narrate.Secrets(c.Stacks())...)...)}
}

// likeness is equal for faces that read the same, their boxes apart.
func (n npcFace) likeness() string {
	return fmt.Sprint(n.name, n.summary, lists.Map(n.tiles, rules.Stat.Text), n.entries)
}

// npcGroups groups all but the player characters, copies under their common name.
func npcGroups(situation *rules.Situation) (groups [][]*rules.Figure) {
	for _, group := range (&fight.Fight{Situation: situation}).Contingents() {
		common := group[0].Seat.Group
		at := slices.IndexFunc(groups, func(other []*rules.Figure) bool { return common != "" && other[0].Seat.Group == common })
		if at >= 0 {
			groups[at] = append(groups[at], group...)
		} else if group[0].Kind != model.PC {
			groups = append(groups, group)
		}
	}
	return groups
}
