package shell

import (
	"strings"

	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/guide"
	"holoscreen/ui/window/kit"
)

// Build implements kit.Content.
func (c *campaign) Build() kit.Node {
	c.followLive()
	c.followPhones()
	c.keepSitting()
	content, banner := c.screen().Build(), c.banner()
	c.desk.Table.Point(c.gesture())
	card, pointer := c.guidance()
	// A notice lies over the command bar while that is idle, where it hides no button.
	const barHeight = 28
	floating := kit.Column(6, kit.Spring(), kit.Row(0, kit.Wide(640, kit.Column(6, c.notice(), c.bar.Popup()))), kit.If(c.bar.InUse(), kit.Space(0, barHeight+2)))
	body := kit.Pad(kit.Gap, kit.Gap, kit.Layers(kit.Column(kit.Gap, card, kit.Grow(content), c.foot()), pointer, floating))
	aside := c.desk.Preparing() && c.desk.Table.Scenes().Live() != ""
	border := kit.If(aside, kit.Pad(2, 2, kit.Box{Border: kit.Warning, Node: kit.Space(0, 0)}))
	return kit.Column(0, c.topBar(), kit.Rule(), banner, c.phoneStrip(), kit.Grow(kit.Layers(body, border)))
}

// foot has a thumbnail of the player screen on the tabs that have no room for more.
func (c *campaign) foot() kit.Node {
	var thumbnail kit.Node
	if c.tab != tableTab && c.tab != mapTab && c.tab != scenesTab {
		thumbnail = kit.Wide(49, c.smallPicture())
	}
	return kit.Row(12, kit.Grow(c.bar.Entry()), kit.AtMost(610, c.liveStatus()), c.phones.InviteButton(), thumbnail)
}

func (c *campaign) notice() kit.Node {
	notice, border, ink := c.desk.Notice, kit.Accent, kit.Foreground
	if notice.Text == "" {
		return nil
	}
	if notice.Failed {
		border, ink = kit.Danger, kit.Danger
	}
	dismiss := kit.Glyph("notice/close", "×", func() { c.desk.Notice = desk.Notice{} })
	return kit.Floating("notice", border, kit.Row(kit.Gap, kit.Grow(kit.Pad(6, 2, kit.Wrap(kit.Long(notice.Text).In(ink)).AtMost(8))), kit.Caption("Esc"), dismiss))
}

func (c *campaign) topBar() kit.Node {
	const height = 40
	name, ruleSet := c.desk.Table.Campaign().Name, c.desk.Table.Rules().About().Name
	nodes := []kit.Node{kit.AtMost(200, kit.Text(name).Size(15).Bold()), kit.If(!strings.HasPrefix(name, ruleSet), kit.Chip(ruleSet, kit.Foreground)), kit.Space(kit.Tight, 0)}
	for _, tab := range tabs {
		label, underline := kit.Text(tab).In(kit.Muted), kit.Space(0, 2)
		if tab == c.tab {
			label, underline = kit.Text(tab).Bold(), kit.Strip(1, 2, kit.Accent)
		}
		nodes = append(nodes, kit.Press{Key: "tab/" + tab, MouseOnly: true, Do: func() { c.visit(tab) }, Node: kit.Column(0, kit.Tall(height-2, kit.Pad(9, 0, label)), underline)})
	}
	// Redo is always there and always as wide, so that it never comes under a second click on Undo.
	undo, redo := c.window.undoRedo()
	nodes = append(nodes, kit.Grow(c.saveState()), kit.Shrink(kit.AtMost(230, kit.Button{Key: guide.UndoKey, Label: undo.label(), Do: undo.runnable()})),
		kit.Button{Key: "top/redo", Label: redo.name, Do: redo.runnable()},
		kit.Button{Label: "Print…", Do: func() { c.PrintInView() }}, c.playerScreenButton(), kit.Button{Key: "top/menu", Label: "Menu", Do: c.window.pickMenu})
	return kit.Tall(height, kit.Pad(12, 0, kit.Row(6, nodes...)))
}
