s='s=%s;print(s%%s)';print(s%s)
