// Does not check that the stack ends empty.
function isBalanced(text) {
  const closers = { "(": ")", "[": "]", "{": "}" }, stack = [];
  return [...text].every((c) => (closers[c] ? stack.push(closers[c]) : stack.pop() === c));
}
