// Package bird flies FlappyBird for the highest score.
package bird

import "birdie/katas/flappybird"

// Best returns a plan that scores the most, or false if every plan crashes.
// Frames are independent, so the best of each makes the best stage.
func Best(frame flappybird.Frame) (flappybird.Plan, bool) {
	var best flappybird.Plan
	most := 0
	for plan := range flappybird.Plans() {
		if score := frame.Score(plan); score > most {
			best, most = plan, score
		}
	}
	return best, most > 0
}
