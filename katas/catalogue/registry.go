package catalogue

// One line for each built-in kata: importing its package registers it.
import (
	_ "birdie/katas/flappybird"
	_ "birdie/katas/nethack"
	_ "birdie/katas/threedots"
)
