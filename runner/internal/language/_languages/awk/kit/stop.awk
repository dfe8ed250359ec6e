# Put before a program, this lets awk parse it and run none of it.
BEGIN { exit }
END { exit }
