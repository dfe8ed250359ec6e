# Returns indexes into the sorted list.
def two_sum(numbers, target):
    numbers.sort()
    low, high = 0, len(numbers) - 1
    while (total := numbers[low] + numbers[high]) != target:
        low, high = (low + 1, high) if total < target else (low, high - 1)
    return [low, high]
