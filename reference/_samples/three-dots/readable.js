// Three Dots by breadth-first search over the places of all three dots.
// A place is an index into the map's text.

/**
 * Moves every dot that is not in a queue ending at a wall.
 * @param {string} gameMap
 * @param {number[]} dots
 * @param {number} stride
 * @returns {number[]}
 */
function step(gameMap, dots, stride) {
  return dots.map((dot) => {
    let ahead = dot + stride;
    while (dots.includes(ahead)) {
      ahead += stride;
    }
    return "+-|*".includes(gameMap[ahead]) ? dot : dot + stride;
  });
}

/**
 * Returns a shortest path.
 * @param {string} gameMap
 * @returns {string}
 */
function threeDots(gameMap) {
  const rowLength = gameMap.indexOf("\n") + 1;
  const strides = Object.entries({ "↑": -rowLength, "↓": rowLength, "←": -1, "→": 1 });
  const find = (/** @type {string} */ letters) => [...letters].map((letter) => gameMap.indexOf(letter));
  const key = (/** @type {number[]} */ dots) => dots.reduce((sum, dot) => sum * gameMap.length + dot);

  const goal = key(find("rgy"));
  const queue = [{ dots: find("RGY"), path: "" }];
  const seen = new Set();
  for (const { dots, path } of queue) {
    if (key(dots) === goal) {
      return path;
    }
    for (const [arrow, stride] of strides) {
      const after = step(gameMap, dots, stride);
      if (!seen.has(key(after))) {
        seen.add(key(after));
        queue.push({ dots: after, path: path + arrow });
      }
    }
  }
  throw new Error("the map has no solution");
}
