// Compares the words in place, and never shifts one.
function editDistance(a, b) {
  let edits = 0;
  for (let i = 0; i < Math.max(a.length, b.length); i++) edits += a[i] !== b[i];
  return edits;
}
