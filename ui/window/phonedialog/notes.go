package phonedialog

import (
	"holoscreen/internal/lists"
	"holoscreen/ui/phones"
	"holoscreen/ui/window/kit"
)

const noteKey = "phones/note"

// showNotes opens what a player and the GM have written to each other. A note that is half typed is kept for the next time.
func (h *Host) showNotes(with seat) {
	viewer := with.Viewer
	h.desk.Stage.Show(kit.Dialog{
		Title: "Private notes: " + with.name, Manual: "phones.md", Width: 520, Focus: noteKey, Confirm: "Send", Stay: true,
		Do: func() error {
			err := h.server.Tell(viewer, h.drafts[viewer])
			if err == nil {
				delete(h.drafts, viewer)
			}
			return err
		},
		Body: func() kit.Node {
			now, _ := lists.Find(h.server.Seats(), func(s phones.Seat) bool { return s.Viewer == viewer })
			if now.Unread > 0 {
				_ = h.server.MarkRead(viewer) // at worst they are unread again after a restart
				h.desk.Stage.Post(func() {})  // the strip is drawn already
			}
			return kit.Column(kit.Gap, kit.Tall(260, conversation(with.name, now.Messages)),
				kit.Entry{Key: noteKey, Text: h.drafts[viewer], Hint: "Only this player sees it", Changed: func(text string) { h.drafts[viewer] = text }})
		},
	})
}

func conversation(player string, messages []phones.Message) kit.Node {
	if len(messages) == 0 {
		return kit.Note("Nothing yet. These notes stay out of the log and the campaign file.")
	}
	var lines []kit.Node
	for _, message := range messages {
		who := kit.Text(player).Bold().In(kit.Secret)
		if message.FromGM {
			who = kit.Text("You").Bold().In(kit.Muted)
		}
		lines = append(lines, kit.Wrap(who, kit.Long(message.Text)))
	}
	return kit.Card(kit.Scroll{Key: "phones/notes", Node: kit.Column(6, lines...), AtEnd: true})
}
