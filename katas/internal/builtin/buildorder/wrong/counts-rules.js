// Sorts the tasks by how many must come directly before them.
function buildOrder(count, rules) {
  const waits = (task) => rules.filter(([, after]) => after === task).length;
  return [...Array(count).keys()].sort((a, b) => waits(a) - waits(b));
}
