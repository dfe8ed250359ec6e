// Walks right until it finds r, which is on another row.
function threeDots(gameMap) {
  let dot = gameMap.indexOf("R");
  while (gameMap[dot] !== "r") if (gameMap[dot + 1] !== "|") dot++;
  return "";
}
