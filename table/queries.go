package table

// The table's queries are grouped by subject, as in t.Log().Search(query). None of them changes anything.
type (
	// Roster has the queries of who is in the campaign.
	Roster struct{ table *Table }
	// Characters has the queries of what a character could be or become.
	Characters struct{ table *Table }
	// Actions has the queries of what a character might do.
	Actions struct{ table *Table }
	// Scenes has the queries of the scenes and their fights.
	Scenes struct{ table *Table }
	// Maps has the queries of the maps, their marks and their fog.
	Maps struct{ table *Table }
	// Pages has the queries of the GM's notes.
	Pages struct{ table *Table }
	// Handouts has the queries of what the GM keeps to show the players.
	Handouts struct{ table *Table }
	// Warbands has the queries of the lists of models that can be fielded.
	Warbands struct{ table *Table }
	// Log has the queries of the log.
	Log struct{ table *Table }
	// Bundles has the queries of what an export holds, and an import would add.
	Bundles struct{ table *Table }
)

// Roster returns the queries of the roster.
func (t *Table) Roster() Roster { return Roster{t} }

// Characters returns the queries of the characters.
func (t *Table) Characters() Characters { return Characters{t} }

// Actions returns the queries of the actions.
func (t *Table) Actions() Actions { return Actions{t} }

// Scenes returns the queries of the scenes.
func (t *Table) Scenes() Scenes { return Scenes{t} }

// Maps returns the queries of the maps.
func (t *Table) Maps() Maps { return Maps{t} }

// Pages returns the queries of the pages.
func (t *Table) Pages() Pages { return Pages{t} }

// Handouts returns the queries of the handouts.
func (t *Table) Handouts() Handouts { return Handouts{t} }

// Warbands returns the queries of the warbands.
func (t *Table) Warbands() Warbands { return Warbands{t} }

// Log returns the queries of the log.
func (t *Table) Log() Log { return Log{t} }

// Bundles returns the queries of the exports and imports.
func (t *Table) Bundles() Bundles { return Bundles{t} }
