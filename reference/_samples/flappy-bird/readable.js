// FlappyBird by trying every safe flight and keeping the richest.

/** @type {Record<string, number>} */
const BONUSES = { "□": 0, "○": 100, "☆": 200, "◇": 500 };
const PIPE_COLUMN = 3;

/**
 * Finds the best way on to the gap. One that crashes is worth -Infinity.
 * @param {string[]} rows
 * @param {number} column
 * @param {number} row counted from 0 at the top
 * @param {number} falling how far the last action dropped the bird
 * @returns {{points: number, actions: string[]}}
 */
function bestFlight(rows, column, row, falling) {
  let best = { points: -Infinity, actions: ["TAP"] };
  if (column === PIPE_COLUMN) {
    return rows[row][column] === "□" ? { points: 0, actions: ["TAP"] } : best;
  }
  for (let taps = 0; taps <= 4; taps++) {
    const nextFalling = taps === 0 ? falling + 1 : 0;
    const nextRow = taps === 0 ? row + nextFalling : row - taps + 1;
    if (nextRow < 0 || nextRow >= rows.length) {
      continue;
    }
    const rest = bestFlight(rows, column + 1, nextRow, nextFalling);
    let points = rest.points;
    for (let passed = Math.min(row, nextRow); passed <= Math.max(row, nextRow); passed++) {
      points += BONUSES[rows[passed][column]];
    }
    if (points > best.points) {
      best = { points, actions: ["TAP".repeat(taps), ...rest.actions] };
    }
  }
  return best;
}

/**
 * Returns the four actions of the flight that scores the most.
 * @param {string[]} map
 * @param {number} hight
 * @returns {string[]}
 */
function gameframe(map, hight) {
  return bestFlight(map, 0, map.length - hight, 0).actions;
}
