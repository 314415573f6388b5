package keys

// Action names something that a key can do. The settings store it, so a new name forgets the GM's key for it.
type Action string

// The actions that are named outside their table.
const (
	NextTurn     Action = "next-turn"
	JoinFight    Action = "join-fight"
	SuggestMove  Action = "suggest-move"
	WorkMap      Action = "work-map"
	ShowHandout  Action = "show-handout"
	NextScene    Action = "next-scene"
	BackToLive   Action = "back-to-live"
	ShowScene    Action = "show-scene"
	SceneEarlier Action = "scene-earlier"
	SceneLater   Action = "scene-later"
	Undo         Action = "undo"
	Redo         Action = "redo"
	Quit         Action = "quit"
	Look         Action = "look"
	CommandBar   Action = "command-bar"
	PlayerScreen Action = "player-screen"
	Blank        Action = "blank"
	TakeUp       Action = "take-up"
	Open         Action = "open"
	Menu         Action = "menu"
	Manual       Action = "manual"
	List         Action = "keys"
)

// Screen is the action that goes to a screen.
func Screen(name string) Action { return Action("screen-" + name) }
