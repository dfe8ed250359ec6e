// Lets a dot step onto one that is blocked.
function threeDots(gameMap) {
  const row = gameMap.indexOf("\n") + 1;
  const find = (letters) => [...letters].map((letter) => gameMap.indexOf(letter));
  const key = ([r, g, y]) => (r << 16) | (g << 8) | y;
  const goal = key(find("rgy")), queue = [[find("RGY"), ""]], seen = new Set();
  for (const [dots, path] of queue) {
    if (key(dots) === goal) return path;
    [-row, row, -1, 1].forEach((stride, i) => {
      const after = dots.map((dot) => ("-|*".includes(gameMap[dot + stride]) ? dot : dot + stride));
      if (seen.has(key(after))) return;
      seen.add(key(after));
      queue.push([after, path + "↑↓←→"[i]]);
    });
  }
  return "";
}
