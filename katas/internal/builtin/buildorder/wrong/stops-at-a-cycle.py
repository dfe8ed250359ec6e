# Returns the tasks that it could place.
def build_order(count, rules):
    order = []
    for task in list(range(count)) * count:
        if task not in order and all(a in order for a, b in rules if b == task):
            order.append(task)
    return order
