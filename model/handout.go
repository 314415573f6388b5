package model

// Handout is a picture, a page of text or both, kept to show the players.
type Handout struct {
	ID ID `json:"id"`
	// Name is the GM's. The players never see it.
	Name string `json:"name"`
	// Text is Markdown.
	Text      string  `json:"text,omitempty"`
	Picture   Picture `json:"picture,omitempty"`
	Thumbnail Picture `json:"thumbnail,omitempty"`
	// Nights are the game nights on which it has been shown, in order.
	Nights []int `json:"nights,omitempty"`
}

// BundledHandout is a handout that has not been shown.
type BundledHandout struct {
	Name    string  `json:"name"`
	Text    string  `json:"text,omitempty"`
	Picture Picture `json:"picture,omitempty"`
}

// Shown is what the players are shown in place of the scene: a handout or a portrait. The zero Shown is neither.
type Shown struct {
	Handout  ID      `json:"handout,omitempty"`
	Portrait Picture `json:"portrait,omitempty"`
}
