// Minimal NetHack. Type w, a, s or d, then Enter.
const readline = require("node:readline");

const HEIGHT = 5;
const WIDTH = 16;

/**
 * Squares are numbered row by row, from 0.
 * @param {number} player
 * @param {number} amulet
 */
function show(player, amulet) {
  let picture = "";
  for (let square = 0; square < HEIGHT * WIDTH; square++) {
    picture += square === player ? "@" : square === amulet ? '"' : ".";
    if (square % WIDTH === WIDTH - 1) {
      picture += "\n";
    }
  }
  console.log(picture);
}

/**
 * Returns where a key leads. The edges stop the player.
 * @param {number} square
 * @param {string} key
 * @returns {number}
 */
function step(square, key) {
  const row = Math.floor(square / WIDTH);
  const column = square % WIDTH;
  if (key === "w" && row > 0) return square - WIDTH;
  if (key === "a" && column > 0) return square - 1;
  if (key === "s" && row < HEIGHT - 1) return square + WIDTH;
  if (key === "d" && column < WIDTH - 1) return square + 1;
  return square;
}

// The player has the first square, and the amulet any other.
let player = 0;
const amulet = 1 + Math.floor(Math.random() * (HEIGHT * WIDTH - 1));

show(player, amulet);
readline.createInterface({ input: process.stdin }).on("line", (key) => {
  player = step(player, key);
  show(player, amulet);
  if (player === amulet) {
    process.exit();
  }
});
