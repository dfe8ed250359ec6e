// May pair an item with itself.
function twoSum(numbers, target) {
  const i = numbers.findIndex((n) => numbers.includes(target - n));
  return [i, numbers.indexOf(target - numbers[i])];
}
