package tablescreen

import (
	"holoscreen/rules"
	"holoscreen/ui/window/kit"
)

// ShowRule opens an entry of the reference beside the fight. more goes on to the whole reference.
func (s *Screen) ShowRule(entry rules.Option, more func()) { s.rule = &openRule{entry, more} }

type openRule struct {
	rules.Option
	more func()
}

// ruleCard is nothing while no rule is open. It takes no keys but Esc, so the turn can go on beside it.
func (s *Screen) ruleCard() kit.Node {
	if s.rule == nil {
		return nil
	}
	head := kit.Row(6, kit.Grow(kit.Text(s.rule.Name).Size(15).Bold()), kit.Button{Key: "play/rule/close", Label: "Close", Hint: "Esc", Do: func() { s.rule = nil }})
	foot := kit.Row(6, kit.Shrink(kit.Caption(s.rule.Group)), kit.Spring(), kit.ChipButton("play/rule/more", "All the rules", kit.Accent, s.rule.more))
	text := kit.Scroll{Key: "play/rule/" + s.rule.Name, Node: kit.Wrap(kit.Long(s.rule.Summary))}
	return kit.Floating("play/rule/card", kit.Accent, kit.Pad(kit.Tight, 0, kit.Column(6, head, kit.Shrink(text), foot)))
}

// withRule lays the open rule over the top of something that the turn can do without.
func (s *Screen) withRule(under kit.Node) kit.Node {
	const widest = 420
	if s.rule == nil {
		return under
	}
	return kit.Layers(under, kit.Column(0, kit.Shrink(kit.Row(0, kit.Spring(), kit.Shrink(kit.AtMost(widest, s.ruleCard())))), kit.Spring()))
}
