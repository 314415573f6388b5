package assets

import _ "embed" // for the fonts

// RegularFont is Noto Sans, for printed pages.
//
//go:embed fonts/NotoSans-Regular.ttf
var RegularFont []byte

// BoldFont is Noto Sans Bold, for printed pages.
//
//go:embed fonts/NotoSans-Bold.ttf
var BoldFont []byte

// ItalicFont is Noto Sans Italic, for printed pages.
//
//go:embed fonts/NotoSans-Italic.ttf
var ItalicFont []byte

// EastAsianFont is Droid Sans Fallback: Chinese, Japanese and Korean, for the window and for printed pages.
//
//go:embed fonts/DroidSansFallback.ttf
var EastAsianFont []byte

// SignsFont has the minus, the arrows and the inequalities that Noto Sans lacks, for the window. fonts/signs.py draws it.
//
//go:embed fonts/Signs.ttf
var SignsFont []byte
