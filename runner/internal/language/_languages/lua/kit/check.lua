-- Reports a program's syntax error without running it.
local chunk, complaint = loadfile(arg[1])
if not chunk then
  io.stderr:write(complaint, "\n")
  os.exit(1)
end
