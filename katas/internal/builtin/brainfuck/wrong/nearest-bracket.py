# Skips a loop by looking for the next ], whatever lies between.
program, text = input(), list(input().encode())
cells, pointer, at, loops = [0] * 100, 0, 0, []
while at < len(program):
    command = program[at]
    pointer += (command == ">") - (command == "<")
    cells[pointer] = (cells[pointer] + (command == "+") - (command == "-")) % 256
    if command == ".":
        print(end=chr(cells[pointer]))
    elif command == ",":
        cells[pointer] = text.pop(0) if text else 0
    elif command == "[" and cells[pointer]:
        loops.append(at)
    elif command == "[":
        at = program.index("]", at)
    elif command == "]":
        at = loops.pop() - 1
    at += 1
