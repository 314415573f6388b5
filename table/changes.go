package table

import "slices"

// Change says what subscribers have to look at again.
type Change int

const (
	// CampaignChanged follows a command that changed something, an undo or a redo.
	CampaignChanged Change = iota
	// RollChanged follows when a pending roll has begun, has been resolved again or has ended.
	RollChanged
	// Pinged follows a ping.
	Pinged
	// PointingChanged follows the end of a ping, or a new gesture.
	PointingChanged
)

// Revision goes up whenever the campaign changes, by undo too. A pending roll does not count.
func (t *Table) Revision() uint64 { return t.revision }

// Subscribe has changed called after each change, on the goroutine that made it. It may read the table, but not change it.
func (t *Table) Subscribe(changed func(Change)) (cancel func()) {
	t.subscribers = append(t.subscribers, &changed)
	return func() {
		t.subscribers = slices.DeleteFunc(t.subscribers, func(other *func(Change)) bool { return other == &changed })
	}
}

func (t *Table) notify(change Change) {
	for _, changed := range slices.Clone(t.subscribers) {
		(*changed)(change)
	}
}

// campaignChanged brings the pending rolls up to date, and then tells the subscribers.
func (t *Table) campaignChanged() {
	t.revision++
	rolls := slices.Clone(t.pending)
	for _, roll := range rolls {
		roll.followCampaign()
	}
	t.notify(CampaignChanged)
	if len(rolls) > 0 {
		t.notify(RollChanged)
	}
}

// MoveTo goes on in the file of a table just opened on an exact copy of the campaign, which is not to be used again.
// The pending rolls and the subscribers stay. The old file must have been closed.
func (t *Table) MoveTo(opened *Table) {
	t.moving.Lock()
	t.file, t.records = opened.file, opened.records
	t.moving.Unlock()
	t.campaignChanged()
}
