// Thinks that the bird rises or falls first, and then moves forward.
function gameframe(map, hight) {
  const gap = 12 - map.findIndex((row) => row[3] === "□");
  const fly = (height, falling, actions) => {
    if (height < 1 || height > 12) return null;
    if (actions.length === 4) return height === gap ? actions : null;
    for (let taps = 0; taps <= 4; taps++) {
      const next = taps ? height + taps - 1 : height - falling - 1;
      const found = fly(next, taps ? 0 : falling + 1, [...actions, "TAP".repeat(taps)]);
      if (found) return found;
    }
  };
  return fly(hight, 0, []);
}
