package d20

import (
	"cmp"
	"fmt"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// snippets are the rulebook's status block, for play by chat.
func (p profile) snippets() []rules.Snippet {
	block := fmt.Sprintf("LVL: %d\nHP: %d/%d\n", p.level(), p.hp(), p.maxHP.Value())
	for _, s := range stats {
		block += fmt.Sprintf("%s: %d\n", s.label, p.score(s).Value())
	}
	block += "LOC: " + cmp.Or(p.c.Choices.Text(keyLocation), "unknown")
	powers := book.Map(p.c.Learned, func(l model.Learned) string { return l.Name })
	return []rules.Snippet{
		{Label: "Status", Text: block},
		{Label: "Status with EQUIP and POW", Text: block + "\nEQUIP: " + listOrNone(p.equipment()) + "\nPOW: " + listOrNone(powers)},
	}
}

func listOrNone(names []string) string { return cmp.Or(strings.Join(names, ", "), "none") }

// equipment is what is in hand or worn, with its dice or its DR.
func (p profile) equipment() (items []string) {
	if name := p.statLineWeaponName(); name != "" && p.c.Item(name) == nil {
		items = append(items, fmt.Sprintf("%s (%s)", name, p.statLineWeapon().Damage))
	}
	for _, item := range p.c.Gear {
		switch w, suit := p.weapons[item.Name], p.armors[item.Name]; {
		case item.Stowed:
		case w != nil:
			items = append(items, fmt.Sprintf("%s (%s)", item.Name, w.Damage))
		case suit != nil:
			items = append(items, fmt.Sprintf("%s (%d DR)", item.Name, suit.Bonus.Sum(keyDR)))
		default:
			items = append(items, item.Name)
		}
	}
	return items
}
