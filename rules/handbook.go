package rules

// PowerCard is a power as its user needs to know it.
type PowerCard struct {
	Name string
	// Facts without a text are left out.
	Facts []Fact
	// Text is paragraphs.
	Text []string
}

// Fact is a short answer, such as a range.
type Fact struct{ Label, Text string }

// Crib is what the GM looks up during play. It should fit one page.
type Crib struct {
	Tables []RuleTable
	Topics []Option
	// Harms are the conditions to tick off in a game without health.
	Harms []string
}

// RuleTable is a small table of the rules.
type RuleTable struct {
	Title string
	Head  []string
	Rows  [][]string
}
