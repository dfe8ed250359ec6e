// Reaches every gap, by way of the sky if need be.
function gameframe(map, hight) {
  const gap = 12 - map.findIndex((row) => row[3] === "□");
  const fly = (height, falling, actions) => {
    if (actions.length === 3) return height === gap ? [...actions, "TAP"] : null;
    for (let taps = 4; taps >= 0; taps--) {
      const next = taps ? height + taps - 1 : height - falling - 1;
      const found = fly(next, taps ? 0 : falling + 1, [...actions, "TAP".repeat(taps)]);
      if (found) return found;
    }
  };
  return fly(hight, 0, []);
}
