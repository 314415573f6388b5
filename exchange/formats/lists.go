package formats

import (
	"regexp"
	"strconv"
	"strings"

	"holoscreen/model"
)

// listed is one entry of a list in a cell. A name in quotation marks is taken as it is, and rest is what follows it.
type listed struct {
	name, rest string
}

// splitList parts a list at semicolons, commas and line ends, but not inside brackets or quotation marks.
func splitList(text string) (entries []listed) {
	for {
		if text = strings.TrimLeft(text, ",; \t\n"); text == "" {
			return entries
		}
		var entry listed
		if quoted, err := strconv.QuotedPrefix(text); err == nil && text[0] == '"' {
			entry.name, _ = strconv.Unquote(quoted) // QuotedPrefix has checked it
			text = text[len(quoted):]
		}
		depth := 0
		end := strings.IndexFunc(text+"\n", func(r rune) bool {
			switch r {
			case '(':
				depth++
			case ')':
				depth--
			}
			return r == '\n' || (depth <= 0 && (r == ',' || r == ';'))
		})
		if entry.rest, text = strings.TrimRight(text[:end], " \t"), text[end:]; !placeholder(entry.rest) {
			entries = append(entries, entry)
		}
	}
}

var (
	// itemForm is "Medpac", "Medpac x3", "3x Medpac" or "Medpac ×3 (stowed)".
	itemForm = regexp.MustCompile(`(?is)^(?:(\d{1,7}) ?[x×] )?(.*?)(?:(?: x| ?×) ?(\d{1,7}))?( ?\(stowed\))?$`)
	rankForm = regexp.MustCompile(`^(.*?) \(?(\d{1,3})\)?$`)
)

func (l listed) item() model.Item {
	parts := itemForm.FindStringSubmatch(l.rest)
	item := model.Item{Name: l.name + parts[2], Quantity: 1, Stowed: parts[4] != ""}
	for _, count := range []string{parts[1], parts[3]} {
		if n, err := strconv.Atoi(count); err == nil {
			item.Quantity = n
		}
	}
	return item
}

// listName quotes a name that would not come back as it is.
func listName(name string) string {
	if strings.ContainsAny(name, `,;"`) || strings.Count(name, "(") != strings.Count(name, ")") || placeholder(name) || (listed{rest: name}).item().Name != name {
		return strconv.Quote(name)
	}
	return name
}

func listItem(item model.Item) string {
	text := listName(item.Name)
	if item.Quantity != 1 {
		text += " x" + strconv.Itoa(item.Quantity)
	}
	if item.Stowed {
		text += " (stowed)"
	}
	return text
}

func listLearned(learned model.Learned) string {
	if learned.Rank == 0 {
		return listName(learned.Name)
	}
	return listName(learned.Name) + " " + strconv.Itoa(learned.Rank)
}

func joinList[T any](entries []T, text func(T) string) string {
	texts := make([]string, len(entries))
	for i, entry := range entries {
		texts[i] = text(entry)
	}
	return strings.Join(texts, "; ")
}
